"""What is said, and logged, when the app itself goes wrong."""

import traceback
from collections.abc import Callable
from typing import Any

from kivy.base import ExceptionHandler, ExceptionManager
from kivy.clock import Clock

from tutor.i18n import _
from tutor.storage.error_log import ErrorLog
from tutor.text.prose import literal


class SafetyNet(ExceptionHandler):
    """Catches whatever reaches Kivy's loop."""

    def __init__(self, app: Any, window: Any, log: ErrorLog, tell: Callable[[str], None]) -> None:
        self._app, self._window = app, window
        self._log, self._tell = log, tell
        self._last_resort: Any = None

    def handle_exception(self, error: BaseException) -> Any:
        if not isinstance(error, Exception):
            return ExceptionManager.RAISE
        text = _("Algo falló, y no fue por nada que hicieras. Tu avance está a salvo.")
        traceback.print_exception(error)  # on Android, into the system's log
        details = _("Anoté los detalles en {path}") if self._log.note_crash(error) else ""
        if not self._last_resort:
            try:
                self._tell(f"{text} {details.format(path=literal(str(self._log.path)))}".strip())
            except Exception as second:
                self._log.note_crash(second)
                self._say_plainly(f"{text} {details.format(path=self._log.path)}")
        return ExceptionManager.PASS

    def _say_plainly(self, text: str) -> None:
        """With none of our layout, fonts or sizes, since any of them may be what failed."""
        from kivy.uix.button import Button

        def fit(notice: Any, size: tuple[float, float]) -> None:
            notice.font_size = min(size) / 20
            notice.text_size = 0.9 * size[0], None

        way_out = _("Toca la pantalla para cerrar la aplicación, y ábrela otra vez.")
        self._last_resort = Button(text=f"{text}\n\n{way_out}", halign="center")
        self._last_resort.bind(size=fit, on_release=self._app.stop)
        # In the next frame, so that it lies over the app's own widget, which may not be there yet.
        Clock.schedule_once(lambda _elapsed: self._window.add_widget(self._last_resort))
        fit(self._last_resort, self._window.size)
