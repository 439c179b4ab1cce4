"""What is said, and logged, when the data or the app itself goes wrong."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from kivy.base import ExceptionHandler, ExceptionManager

from tutor.coach.prose import literal
from tutor.i18n import _
from tutor.storage.database import Trouble

LOG_NAME = "errores.log"
_LARGEST_LOG = 1_000_000  # bytes; then it starts again, and one older log is kept


def explain_trouble(trouble: Trouble) -> str:
    return {
        Trouble.CANNOT_SAVE: _(
            "No pude guardar tu avance. Revisa que quede espacio en el aparato y que su carpeta "
            "no sea de solo lectura. Mientras tanto, puedes seguir jugando."
        ),
        Trouble.NEWER_VERSION: _(
            "Tu avance se guardó con una versión más nueva de Aprende Rummy. Sigue ahí, intacto: "
            "actualiza para verlo. Puedes jugar, pero lo de hoy no se guardará."
        ),
        Trouble.RESTORED: _(
            "El archivo de tu avance estaba dañado, así que recuperé el último respaldo. Puede "
            "faltar lo más reciente. El archivo dañado quedó guardado aparte."
        ),
        Trouble.DAMAGED: _(
            "El archivo de tu avance estaba dañado y no encontré un respaldo. Lo guardé aparte, "
            "sin borrarlo, y empezamos de nuevo."
        ),
    }[trouble]


class SafetyNet(ExceptionHandler):
    """Catches whatever reaches Kivy's loop."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._log, self._tell = folder / LOG_NAME, tell

    def handle_exception(self, error: BaseException) -> Any:
        if not isinstance(error, Exception):
            return ExceptionManager.RAISE
        text = _("Algo falló, y no fue por nada que hicieras. Tu avance está a salvo.")
        with suppress(OSError):
            self._write(error)
            text += " " + _("Anoté los detalles en {path}").format(path=literal(str(self._log)))
        self._tell(text)
        return ExceptionManager.PASS

    def _write(self, error: Exception) -> None:
        if self._log.exists() and self._log.stat().st_size > _LARGEST_LOG:
            self._log.replace(self._log.with_suffix(".anterior.log"))
        with self._log.open("a", encoding="utf-8", errors="replace") as log:
            print(datetime.now().isoformat(timespec="seconds"), file=log)
            traceback.print_exception(error, file=log)
