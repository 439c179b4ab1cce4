"""Opens a data folder in whatever state it is found. No file that holds data is overwritten."""

import sqlite3
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tutor.storage import backups, sealed
from tutor.storage.backups import BACKUP_NAME, FILE_NAME
from tutor.storage.error_log import ErrorLog
from tutor.storage.examining import State, examine, is_behind, reading, seal_on
from tutor.storage.trouble import Trouble

if TYPE_CHECKING:
    from tutor.storage.format_1 import Migrated

FAILURES = (OSError, sqlite3.Error, UnicodeDecodeError)
_TRIES_WHILE_BUSY = 20


class Opened(NamedTuple):
    connection: sqlite3.Connection
    trouble: Trouble | None = None
    is_on_disk: bool = False  # else it is a copy in memory


def open_folder(folder: Path, log: ErrorLog) -> Opened:
    """Raises one of `FAILURES` only if there is a database that cannot even be read."""
    path = folder / FILE_NAME
    if _is_ready(folder):
        try:
            return Opened(_connect_to_save(path), is_on_disk=True)
        except FAILURES as error:
            log.note("cannot open the database to save", error)
            return Opened(_copy_in_memory(path))
    if examine(path) is State.NEWER:
        return Opened(sealed.create({}), Trouble.NEWER_VERSION)
    with ExitStack() as lock:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            lock.enter_context(backups.alone_in(folder))
        except OSError as error:
            log.note("cannot write in the folder", error)
            return _best_contents(folder)
        return _install(_best_contents(folder), path, log)


def _is_ready(folder: Path) -> bool:
    # In this order, or another window's backup could come between and seem to be ahead.
    backup, path = folder / BACKUP_NAME, folder / FILE_NAME
    backups_seal = seal_on(backup)
    if examine(path) is not State.WHOLE:
        return False
    return not (is_behind(seal_on(path), backups_seal) and examine(backup) is State.WHOLE)


def _best_contents(folder: Path) -> Opened:
    """What the database should hold, in memory."""
    path, backup = folder / FILE_NAME, folder / BACKUP_NAME
    if _is_ready(folder):  # another window has just seen to it
        return Opened(_copy_in_memory(path))
    state, backups_state = examine(path), examine(backup)
    if state is backups_state is State.EMPTY:
        return Opened(sealed.create({}))
    own = _migrated(path) if state is State.FORMAT_1 else None
    if own and not own.damage and backups_state is not State.FORMAT_1:
        return Opened(sealed.create(own.bodies))
    if backups_state is State.WHOLE:
        return Opened(_copy_in_memory(backup), Trouble.RESTORED)
    older = _migrated(backup) if backups_state is State.FORMAT_1 else None
    if older and older.is_usable and (own is None or own.is_worse_than(older)):
        return Opened(sealed.create(older.bodies), Trouble.RESTORED)
    if own and not own.damage:
        return Opened(sealed.create(own.bodies))
    bodies = own.bodies if own else _salvaged(backup) | _salvaged(path)
    return Opened(sealed.create(bodies), Trouble.SALVAGED if bodies else Trouble.DAMAGED)


def _migrated(path: Path) -> "Migrated":
    from tutor.storage.format_1 import migrate  # a usual start does without

    with reading(path) as connection:
        return migrate(connection)


def _salvaged(path: Path) -> dict[sealed.Key, str]:
    with suppress(*FAILURES):
        with reading(path) as connection:
            bodies = dict(sealed.sound_rows(connection))
        return bodies or _migrated(path).bodies
    return {}


def _install(contents: Opened, path: Path, log: ErrorLog) -> Opened:
    """Puts the contents on the disk. Where that fails, the disk is as it was."""
    if contents.trouble:
        log.note(f"the database is damaged: {contents.trouble.name.lower()}")
    try:
        if contents.trouble or not path.exists():
            with backups.copy_of(contents.connection, path) as copy:
                backups.set_aside(path, "danado")
                copy.replace(path)
        elif examine(path) is not State.WHOLE:
            with closing(sealed.connect(path, "mode=rw")) as old:
                backups.copy_into(contents.connection, old)
        connection = _connect_to_save(path)
    except FAILURES as error:
        log.note("cannot write the database", error)
        return contents
    contents.connection.close()
    return Opened(connection, contents.trouble, is_on_disk=True)


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    copy = sealed.connect(None)
    with reading(path) as source:
        backups.copy_into(source, copy)
    return copy


def _connect_to_save(path: Path) -> sqlite3.Connection:
    with ExitStack() as on_failure:
        connection = on_failure.enter_context(closing(sealed.connect(path, "mode=rw")))
        _use_write_ahead_log(connection)
        # SQLite opens a read-only file without complaint, until a write is begun.
        connection.execute("DELETE FROM record WHERE 0")
        connection.rollback()
        on_failure.pop_all()
    return connection


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """Saving at every move must not wait for the disk; the log keeps that safe from a crash."""
    for _try in range(_TRIES_WHILE_BUSY):
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
        except sqlite3.OperationalError as error:
            # SQLite does not wait by itself for a window that is making the same change.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            time.sleep(0.02)
        else:
            return
