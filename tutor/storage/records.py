"""Typed access to the database: each type of record says how it is written and read."""

import json
import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from tutor.storage.error_log import ErrorLog
from tutor.storage.sealed import Key
from tutor.storage.values import UNREADABLE, text

T = TypeVar("T")


class Keeper(Protocol):
    """All that records know of the database that holds them."""

    log: ErrorLog

    def read(self, key: Key) -> str | None: ...
    def read_all(self, profile: int, type_name: str) -> dict[Key, str]: ...
    def write(self, key: Key, body: str | None) -> None: ...
    def changing(self, is_explicit: bool = False) -> AbstractContextManager[object]: ...


@dataclass(frozen=True)
class RecordType(Generic[T]):
    name: str  # stored and exported: never rename one
    write: Callable[[T], Any]
    read: Callable[[Any], T]  # raises one of `UNREADABLE` for all that the app could not use
    check_name: Callable[[str], object] = text


class Records(Generic[T]):
    """One profile's records of one type, by name. Where there is only one, its name is empty."""

    def __init__(self, database: Keeper, profile: int, record_type: RecordType[T]) -> None:
        self.database = database
        self._profile = profile
        self._type = record_type

    def get(self, name: str = "") -> T | None:
        body = self.database.read(self._key(name))
        return None if body is None else self._decoded(body)

    def all(self) -> dict[str, T]:
        bodies = self.database.read_all(self._profile, self._type.name)
        decoded = ((key.name, self._decoded(body)) for key, body in bodies.items())
        return {name: value for name, value in decoded if value is not None}

    def names(self) -> list[str]:
        return [key.name for key in self.database.read_all(self._profile, self._type.name)]

    def put(self, value: T, name: str = "") -> None:
        self.database.write(self._key(name), json.dumps(self._type.write(value)))

    def change(self, change: Callable[[T], T], default: T, name: str = "") -> T:
        """Starts from what is stored now, which another window may have written."""
        with self.database.changing():
            stored = self.get(name)
            changed = change(default if stored is None else stored)
            if changed != stored:
                self.put(changed, name)
        return changed

    def delete(self, name: str = "") -> None:
        self.database.write(self._key(name), None)

    def _key(self, name: str) -> Key:
        return Key(self._profile, self._type.name, name)

    def _decoded(self, body: str) -> T | None:
        try:
            return self._type.read(json.loads(body))
        except UNREADABLE as error:
            # It has passed its checksum, so this is the app's own fault. The row is left as it is.
            self.database.log.note(f"cannot use a record of type {self._type.name}", error)
            return None


def next_number(taken: Iterable[int] = ()) -> int:
    """Above all that are taken, and from the clock, so that two windows never pick the same."""
    return max(time.time_ns() // 1000, max(taken, default=0) + 1)
