"""The open database. A change that the disk will not take is kept, and read back, until it will."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from platformdirs import user_data_path

from tutor.storage import backups, sealed
from tutor.storage.error_log import ErrorLog
from tutor.storage.opening import FAILURES, Opened, open_folder
from tutor.storage.sealed import Key
from tutor.storage.trouble import Trouble

T = TypeVar("T")
_Changes = dict[Key, str | None]  # None deletes


def default_folder() -> Path:
    # python-for-android names the app's own folder here. It unpacks the code there too.
    if private := os.environ.get("ANDROID_PRIVATE"):
        return Path(private, "datos")
    return user_data_path("aprende-rummy", appauthor=False)


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.log = ErrorLog(folder)
        self.on_trouble: Callable[[Trouble], None] = lambda _trouble: None  # after opening
        self._changing: _Changes | None = None
        self._unsaved: _Changes = {}
        self._saved: _Changes = {}  # in this run, to be saved again over a restored backup
        self._is_suspect = False
        try:
            self._opened = open_folder(folder, self.log)
        except FAILURES as error:
            self.log.note("cannot read the database", error)
            self._opened = Opened(sealed.create({}), Trouble.CANNOT_READ)
        self._file_id = self._id_of_file()
        self._has_warned = not self._opened.is_on_disk

    @property
    def troubles(self) -> list[Trouble]:
        """Those met on opening."""
        _connection, trouble, is_on_disk = self._opened
        is_explained = is_on_disk or trouble in (Trouble.CANNOT_READ, Trouble.NEWER_VERSION)
        return [*filter(None, [trouble, None if is_explained else Trouble.CANNOT_SAVE])]

    @property
    def has_unsaved_work(self) -> bool:
        return bool(self._unsaved)

    def read(self, key: Key) -> str | None:
        for changes in (self._changing or {}, self._unsaved):
            if key in changes:
                return changes[key]
        return self._from_file(lambda connection: sealed.read(connection, key))

    def read_all(self, profile: int, type_name: str) -> dict[Key, str]:
        """In the order of their names."""
        stored = self._from_file(lambda connection: sealed.read_all(connection, profile, type_name))
        changes = self._unsaved | (self._changing or {})
        own = {key: body for key, body in changes.items() if key[:2] == (profile, type_name)}
        return {key: body for key, body in sorted((stored | own).items()) if body is not None}

    def write(self, key: Key, body: str | None) -> None:
        with self.changing() as changes:
            changes[key] = body

    @contextmanager
    def changing(self, is_explicit: bool = False) -> Iterator[_Changes]:
        """All that is written inside is kept, or none, and no other window writes meanwhile.

        A failure to save is told once, but each time if the user asked for the change.
        """
        if self._changing is not None:
            yield self._changing
            return
        self._follow_the_file(may_be_slow=is_explicit)
        is_locked = self._try_to(self._lock)
        self._changing = {}
        try:
            yield self._changing
            self._unsaved |= self._changing
            if is_locked:
                self._try_to(self._save)
        finally:
            self._changing = None
            with suppress(sqlite3.Error):
                self._opened.connection.rollback()
        self._warn_if_unsaved(is_explicit)

    def catch_up(self) -> None:
        """Saves what is waiting, if it now can."""
        if self._unsaved or self._is_suspect:
            self._follow_the_file(may_be_slow=True)
            with self.changing():
                pass
        self.log.flush()

    def back_up(self) -> None:
        """Any thread may call it."""
        if self._opened.is_on_disk:
            try:
                backups.back_up(self.folder)
            except FAILURES as error:
                self.log.note("cannot back up", error)
                self._is_suspect |= sealed.is_damage(error)

    def close(self) -> None:
        self.catch_up()
        self._opened.connection.close()

    def _lock(self) -> None:
        if not self._opened.connection.in_transaction:
            self._opened.connection.execute("BEGIN IMMEDIATE")

    def _save(self) -> None:
        if self._unsaved:
            self._lock()  # a read may have had to open the file again
            sealed.write(self._opened.connection, self._unsaved)
            self._opened.connection.commit()
            self._saved |= self._unsaved
            self._unsaved, self._has_warned = {}, False

    def _try_to(self, action: Callable[[], None]) -> bool:
        if not self._opened.is_on_disk:
            return False
        try:
            action()
        except FAILURES as error:
            self.log.note("cannot save", error)
            self._is_suspect |= sealed.is_damage(error)
            return False
        return True

    def _warn_if_unsaved(self, is_explicit: bool) -> None:
        if self._is_suspect or not self._unsaved:
            return  # recovering from the damage will save it, or say that it could not
        if is_explicit:
            is_newer = self._opened.trouble is Trouble.NEWER_VERSION
            self.on_trouble(Trouble.NEWER_VERSION if is_newer else Trouble.NOT_SAVED)
        elif not self._has_warned:
            self.on_trouble(Trouble.CANNOT_SAVE)
        self._has_warned = True

    def _from_file(self, read: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return read(self._opened.connection)
        except FAILURES as error:
            self.log.note("cannot read", error)
        self._open_again()
        return read(self._opened.connection)

    def _follow_the_file(self, may_be_slow: bool) -> None:
        """Another window may have replaced it, or it may have come within reach."""
        if self._opened.is_on_disk:
            is_due = self._is_suspect or self._file_id != self._id_of_file()
        else:
            is_due = may_be_slow and self._opened.trouble is not Trouble.NEWER_VERSION
        if is_due:
            try:
                self._open_again()
            except FAILURES as error:
                self.log.note("cannot read the database", error)

    def _open_again(self) -> None:
        before, is_replaced = self._opened, self._file_id != self._id_of_file()
        self._is_suspect = False
        if before.is_on_disk:
            before.connection.close()  # or Windows could not set a damaged file aside
        self._opened = open_folder(self.folder, self.log)
        before.connection.close()
        self._file_id, trouble = self._id_of_file(), self._opened.trouble
        if is_replaced or (trouble and trouble.replaces_data):
            self._unsaved = self._saved | self._unsaved
        if trouble and (before.is_on_disk or trouble is not before.trouble):
            self.on_trouble(trouble)

    def _id_of_file(self) -> int | None:
        with suppress(OSError):
            return (self.folder / backups.FILE_NAME).stat().st_ino
        return None
