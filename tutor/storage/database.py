"""Opens the database. Whatever state it is found in, nothing is overwritten and play goes on."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from tutor.storage import backups
from tutor.storage.backups import FILE_NAME
from tutor.storage.schema import FORMAT, format_of, migrate

_TRIES_WHILE_BUSY = 20


class Trouble(Enum):
    CANNOT_SAVE = auto()
    NEWER_VERSION = auto()
    RESTORED = auto()
    DAMAGED = auto()  # and there was no good backup


def default_folder() -> Path:
    # python-for-android names the app's own folder here. It unpacks the code there too.
    if private := os.environ.get("ANDROID_PRIVATE"):
        return Path(private, "datos")
    return user_data_path("aprende-rummy", appauthor=False)


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.trouble: Trouble | None = None  # met on opening
        # A failed write must not end the game; whoever shows the data says so instead.
        self.on_failure: Callable[[], None] = lambda: None
        try:
            self.connection = self._open(folder / FILE_NAME)
        except (OSError, sqlite3.Error):
            self.trouble = Trouble.CANNOT_SAVE
            self.connection = _in_memory(folder / FILE_NAME)
        self.connection.execute("PRAGMA foreign_keys = ON")

    def read(self, query: str, *values: object) -> list[Any]:
        return self.connection.execute(query, values).fetchall()

    def write(self, statement: str, *values: object) -> None:
        with self.transaction() as connection:
            connection.execute(statement, values)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of it is saved, or none. It must begin with a write, which takes the lock."""
        try:
            with self.connection:
                yield self.connection
        except sqlite3.Error:
            self.on_failure()

    def back_up(self) -> None:
        """Any thread may call it."""
        if self.trouble not in (Trouble.CANNOT_SAVE, Trouble.NEWER_VERSION):
            backups.back_up(self.folder)

    def close(self) -> None:
        self.connection.close()

    def _open(self, path: Path) -> sqlite3.Connection:
        self.folder.mkdir(parents=True, exist_ok=True)
        version = backups.sound_format(path)
        if version is not None and version > FORMAT:
            self.trouble = Trouble.NEWER_VERSION
            return _in_memory(path)
        # An empty or missing file is a first start, unless a backup says otherwise.
        if version is None or (version == 0 and backups.has_backup(self.folder)):
            self.trouble = Trouble.RESTORED if backups.recover(self.folder) else Trouble.DAMAGED
        connection = sqlite3.connect(path)
        try:
            migrate(connection)
            _use_write_ahead_log(connection)
        except sqlite3.Error:
            connection.close()
            raise
        return connection


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """Saving at every move must not wait for the disk; the log keeps that safe from a crash."""
    for _try in range(_TRIES_WHILE_BUSY):
        # SQLite does not wait by itself for a window that is making the same change.
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            return
        time.sleep(0.02)


def _in_memory(original: Path) -> sqlite3.Connection:
    """A copy to play on, of as much as can be read."""
    # Reading the log needs the right to write beside it; an immutable file is read without it.
    for options in ("mode=ro", "mode=ro&immutable=1"):
        copy = sqlite3.connect(":memory:")
        with suppress(sqlite3.Error), closing(backups.connect(original, options)) as source:
            if format_of(source) <= FORMAT:
                source.backup(copy)
                migrate(copy)
                return copy
        copy.close()
    empty = sqlite3.connect(":memory:")
    migrate(empty)
    return empty
