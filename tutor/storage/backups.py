"""The last good copy of the database, and what is done with a damaged one."""

import shutil
import sqlite3
import threading
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from tutor.storage.schema import format_of

FILE_NAME = "rummy.sqlite3"
BACKUP_NAME = "respaldo.sqlite3"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_one_at_a_time = threading.Lock()


def connect(path: Path, options: str = "mode=ro") -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?{options}", uri=True)


def sound_format(path: Path) -> int | None:
    """0 if there is no such file, and None if it is damaged. Other errors are raised."""
    if not path.exists():
        return 0
    # Only a connection that may write can undo what a crash left half done.
    mode = "mode=rw" if Path(f"{path}-journal").exists() else "mode=ro"
    try:
        with closing(connect(path, mode)) as connection:
            is_sound = connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
            return format_of(connection) if is_sound else None
    except UnicodeDecodeError:
        return None
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE:
            return None
        raise


def has_backup(folder: Path) -> bool:
    return (folder / BACKUP_NAME).exists()


def back_up(folder: Path) -> None:
    """The old backup stays until a new one is whole and sound."""
    partial = folder / f"{BACKUP_NAME}.parcial"
    with _one_at_a_time, suppress(OSError, sqlite3.Error):
        try:
            with (
                closing(connect(folder / FILE_NAME)) as source,
                closing(sqlite3.connect(partial)) as copy,
            ):
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            if sound_format(partial):
                partial.replace(folder / BACKUP_NAME)
        finally:
            partial.unlink(missing_ok=True)


def recover(folder: Path) -> bool:
    """Sets the damaged database aside, and says whether a backup took its place."""
    database, backup = folder / FILE_NAME, folder / BACKUP_NAME
    _set_aside(database)
    if not sound_format(backup):
        _set_aside(backup)
        return False
    partial = folder / f"{FILE_NAME}.parcial"
    shutil.copyfile(backup, partial)
    partial.replace(database)
    return True


def _set_aside(path: Path) -> None:
    names = (path.with_name(f"danado-{number}.sqlite3") for number in count(1))
    target = next(name for name in names if not any(path.parent.glob(f"{name.name}*")))
    for suffix in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{target}{suffix}")
