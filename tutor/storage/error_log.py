"""`errores.log`. What cannot be written, as on a full disk, waits in memory for the next try."""

import traceback
from collections import deque
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from threading import Lock

LOG_NAME = "errores.log"
_LARGEST_LOG = 1_000_000  # bytes; then it starts again, and one older log is kept
_MOST_WAITING = 1000


class ErrorLog:
    """Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / LOG_NAME
        self._waiting: deque[str] = deque(maxlen=_MOST_WAITING)
        self._lock = Lock()

    def note(self, what: str, error: BaseException | None = None) -> None:
        self._add(f"{what}: {error!r}\n" if error else f"{what}\n")

    def note_crash(self, error: BaseException) -> bool:
        """Whether it reached the file."""
        self._add("".join(traceback.format_exception(error)))
        return not self._waiting

    def flush(self) -> None:
        with self._lock, suppress(OSError):
            if not self._waiting:
                return
            if self.path.exists() and self.path.stat().st_size > _LARGEST_LOG:
                self.path.replace(self.path.with_suffix(".anterior.log"))
            with self.path.open("a", encoding="utf-8", errors="replace") as log:
                log.write("".join(self._waiting))
            self._waiting.clear()

    def _add(self, text: str) -> None:
        with self._lock:
            self._waiting.append(f"{datetime.now().isoformat(timespec='seconds')} {text}")
        self.flush()
