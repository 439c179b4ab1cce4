"""What is said, and logged, when the app itself goes wrong."""

import traceback
from collections.abc import Callable
from typing import Any

from kivy.base import ExceptionHandler, ExceptionManager

from tutor.i18n import _
from tutor.storage.error_log import ErrorLog
from tutor.text.prose import literal


class SafetyNet(ExceptionHandler):
    """Catches whatever reaches Kivy's loop."""

    def __init__(self, log: ErrorLog, tell: Callable[[str], None]) -> None:
        self._log, self._tell = log, tell

    def handle_exception(self, error: BaseException) -> Any:
        if not isinstance(error, Exception):
            return ExceptionManager.RAISE
        text = _("Algo falló, y no fue por nada que hicieras. Tu avance está a salvo.")
        traceback.print_exception(error)  # on Android, into the system's log
        if self._log.note_crash(error):
            where = literal(str(self._log.path))
            text += " " + _("Anoté los detalles en {path}").format(path=where)
        self._tell(text)
        return ExceptionManager.PASS
