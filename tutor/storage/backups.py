"""The files of a data folder: the last good copy, and those that are set aside."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from tutor.storage import sealed
from tutor.storage.examining import State, examine, is_behind, reading, seal_on

FILE_NAME = "rummy.sqlite3"
BACKUP_NAME = "respaldo.sqlite3"


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Two windows must not replace the folder's files at once."""
    from filelock import FileLock  # slow to import, and a usual start does without it

    with FileLock(folder / "candado"):
        yield


def back_up(folder: Path) -> None:
    """The old backup stays until a new one is known to be whole, and no older than it."""
    backup = folder / BACKUP_NAME
    with alone_in(folder), reading(folder / FILE_NAME) as source, copy_of(source, backup) as copy:
        new, old = seal_on(copy), seal_on(backup)
        if examine(copy) is not State.WHOLE or new is None:
            raise sealed.Damaged("the copy for the backup is not whole")
        if is_behind(new, old) and examine(backup) is State.WHOLE:
            raise sealed.Damaged("the backup has saves that the database has lost")
        if old is None or old.identity != new.identity:
            set_aside(backup, "danado" if examine(backup) is State.DAMAGED else "anterior")
        copy.replace(backup)


@contextmanager
def copy_of(source: sqlite3.Connection, beside: Path) -> Iterator[Path]:
    """A file that is deleted on leaving, unless it has been moved into place."""
    path = Path(f"{beside}.parcial")
    _delete(path)
    try:
        with closing(sealed.connect(path, "mode=rwc")) as target:
            copy_into(source, target)
            target.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
        yield path
    finally:
        _delete(path)


def copy_into(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """In one transaction of the target's."""

    def give_up_if_locked(status: int, _left: int, _total: int) -> None:
        if status == sqlite3.SQLITE_BUSY:  # Python would try again for ever
            raise sqlite3.OperationalError("database is locked")

    source.backup(target, progress=give_up_if_locked)


def set_aside(path: Path, stem: str) -> None:
    names = (path.with_name(f"{stem}-{number}.sqlite3") for number in count(1))
    target = next(name for name in names if not any(path.parent.glob(f"{name.name}*")))
    for old, new in zip(_with_companions(path), _with_companions(target), strict=True):
        with suppress(FileNotFoundError):
            old.rename(new)


def _delete(path: Path) -> None:
    for file in _with_companions(path):
        file.unlink(missing_ok=True)


def _with_companions(path: Path) -> list[Path]:
    return [Path(f"{path}{suffix}") for suffix in ("-wal", "-shm", "-journal", "")]
