"""What state a database file is in, found without changing it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path

from tutor.storage import sealed
from tutor.storage.sealed import FORMAT, Damaged, Seal

# SQLite's own marks in the header, by offset, and the most that each can be. Past it, SQLite
# reports a read-only or unsupported file, and not a damaged one.
_HEADER_LIMITS = {18: 2, 19: 2, 44: 0, 45: 0, 46: 0, 47: 4}


class State(Enum):
    EMPTY = auto()  # or missing
    FORMAT_1 = auto()  # its pages are sound; of its rows, only reading them tells
    WHOLE = auto()
    NEWER = auto()
    DAMAGED = auto()


def examine(path: Path) -> State:
    """Raises if the file is out of reach, which says nothing of its state."""
    if not path.exists():
        return State.EMPTY
    try:
        _check_header(path)
        with reading(path) as connection:
            return _state_of(connection)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if sealed.is_damage(error):
            return State.DAMAGED
        raise


def seal_on(path: Path) -> Seal | None:
    """What the file says of itself, without checking the rest of it."""
    with suppress(sqlite3.Error, UnicodeDecodeError), reading(path) as connection:
        return sealed.seal_of(connection)
    return None


def is_behind(seal: Seal | None, other: Seal | None) -> bool:
    """Whether it is an earlier state of the same database."""
    return bool(seal and other and seal.identity == other.identity and seal.saves < other.saves)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(_connect_to_read(path)) as connection:
        yield connection


def _connect_to_read(path: Path) -> sqlite3.Connection:
    # Only a connection that may write can undo what a crash left half done.
    usual = "mode=rw" if Path(f"{path}-journal").exists() else "mode=ro"
    # Reading the log takes a file beside it. On a full disk, locking the database does instead.
    for options, locking in ((usual, "NORMAL"), ("mode=rw", "EXCLUSIVE")):
        connection = sealed.connect(path, options)
        try:
            connection.execute(f"PRAGMA locking_mode = {locking}")
            connection.execute("PRAGMA user_version")
        except sqlite3.Error as error:
            connection.close()
            if sealed.is_damage(error) or error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise
        else:
            return connection
    return sealed.connect(path, "mode=ro&immutable=1")  # in a read-only folder


def _check_header(path: Path) -> None:
    with path.open("rb") as file:
        header = file.read(max(_HEADER_LIMITS) + 1)
    if any(byte > _HEADER_LIMITS.get(offset, 255) for offset, byte in enumerate(header)):
        raise Damaged("the header is garbled")


def _state_of(connection: sqlite3.Connection) -> State:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > FORMAT and not _is_a_flipped_bit(version, connection):
        return State.NEWER
    if version == FORMAT:
        sealed.verify(connection)
        return State.WHOLE
    if version == 1 and connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",):
        return State.FORMAT_1
    return State.EMPTY if version == 0 and not _tables(connection) else State.DAMAGED


def _is_a_flipped_bit(version: int, connection: sqlite3.Connection) -> bool:
    """Whether the contents are of a format one bit away. The very next format is believed."""
    written = 1 if "solved_step" in _tables(connection) else None
    with suppress(Damaged):
        written = sealed.seal_of(connection).format
    return written is not None and (version ^ written).bit_count() == 1 and version > FORMAT + 1


def _tables(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
