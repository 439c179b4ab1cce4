"""The database file: one table of rows with a checksum each, and a seal over them all.

SQLite notices a broken page, but not a changed byte inside a row. The checksum notices that, and
the seal, which holds the sum of the checksums, notices a row that has vanished.
"""

import json
import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any, NamedTuple
from urllib.parse import quote
from zlib import crc32

FORMAT = 2
DEVICE = 0  # in place of a profile, for what all of them share

# With no rowid there is no separate index that could disagree with the rows.
_SCHEMA = (
    "CREATE TABLE record (profile INTEGER NOT NULL, type TEXT NOT NULL, name TEXT NOT NULL, "
    "body TEXT NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (profile, type, name)) "
    "WITHOUT ROWID"
)
_OF_KEY = "WHERE profile = ? AND type = ? AND name = ?"
# Each row but the seal as `_checksum` joins it. Decoding a class's rows would slow the start.
_AS_SUMMED = (
    "SELECT CAST(profile || x'00' || type || x'00' || name || x'00' || body AS BLOB), checksum "
    "FROM record WHERE (profile, type, name) != (?, ?, ?) AND (typeof(profile), typeof(type), "
    "typeof(name), typeof(body)) = ('integer', 'text', 'text', 'text')"
)
_SECONDS_TO_WAIT_FOR_A_LOCK = 3


class Key(NamedTuple):
    profile: int
    type: str
    name: str = ""


class Seal(NamedTuple):
    format: int
    identity: str  # a database shares it with its backups
    saves: int
    total: int


class Damaged(sqlite3.DatabaseError):
    """What was read is not what was written."""


_SEAL = Key(DEVICE, "seal")


def is_damage(error: BaseException) -> bool:
    """As against a file that is sound, but is locked, out of reach or on a full disk."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    is_garbled = isinstance(error, Damaged | UnicodeDecodeError)
    return is_garbled or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def uri_of(path: PurePath) -> str:
    """`as_uri` would put a network share's server in the authority, which SQLite refuses."""
    rooted = path.as_posix() if path.as_posix().startswith("/") else f"/{path.as_posix()}"
    return f"file://{quote(os.fsencode(rooted), safe='/:')}"


def connect(path: Path | None, options: str = "mode=ro") -> sqlite3.Connection:
    """With no `path`, to a new database in memory."""
    address = f"{uri_of(path.absolute())}?{options}" if path else ":memory:"
    connection = sqlite3.connect(address, timeout=_SECONDS_TO_WAIT_FOR_A_LOCK, uri=True)
    # A garbled text must reach its checksum, and not stop the rows after it.
    connection.text_factory = lambda stored: stored.decode(errors="replace")
    return connection


def create(bodies: Mapping[Key, str]) -> sqlite3.Connection:
    """A new database, in memory."""
    connection = connect(None)
    with connection:
        connection.execute(_SCHEMA)
        connection.execute(f"PRAGMA user_version = {FORMAT}")
        _put(connection, _SEAL, json.dumps(Seal(FORMAT, os.urandom(8).hex(), 0, 0)))
        write(connection, bodies)
    return connection


def read(connection: sqlite3.Connection, key: Key) -> str | None:
    row = connection.execute(f"SELECT * FROM record {_OF_KEY}", key).fetchone()
    return row and _checked(row)[1]


def read_all(connection: sqlite3.Connection, profile: int, type_name: str) -> dict[Key, str]:
    query = "SELECT * FROM record WHERE profile = ? AND type = ?"
    return dict(map(_checked, connection.execute(query, (profile, type_name))))


def write(connection: sqlite3.Connection, bodies: Mapping[Key, str | None]) -> None:
    """Within the caller's transaction. A body of None deletes its row."""
    seal = seal_of(connection)
    total = seal.total
    for key, body in bodies.items():
        if old := connection.execute(f"SELECT * FROM record {_OF_KEY}", key).fetchone():
            _checked(old)
            total -= old[-1]
        if body is None:
            connection.execute(f"DELETE FROM record {_OF_KEY}", key)
        else:
            total += _put(connection, key, body)
    _put(connection, _SEAL, json.dumps(seal._replace(saves=seal.saves + 1, total=total)))


def seal_of(connection: sqlite3.Connection) -> Seal:
    if connection.execute("SELECT sql FROM sqlite_master").fetchall() != [(_SCHEMA,)]:
        raise Damaged("the table is not ours")
    if (body := read(connection, _SEAL)) is None:
        raise Damaged("the seal is missing")
    return Seal(*json.loads(body))


def verify(connection: sqlite3.Connection) -> Seal:
    """Reads every row, and raises unless all are there as they were written."""
    with connection:
        connection.execute("BEGIN")  # one view of it, though another window may be saving
        seal = seal_of(connection)
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Damaged("a page is broken")
        rows = connection.execute(_AS_SUMMED, _SEAL)
        if sum(checksum for row, checksum in rows if crc32(row) == checksum) != seal.total:
            raise Damaged("a row is missing, or fails its checksum")
    return seal


def sound_rows(connection: sqlite3.Connection) -> Iterator[tuple[Key, str]]:
    """What can be trusted of a damaged file, from both ends since a broken page ends a pass."""
    for order in ("ASC", "DESC"):
        query = f"SELECT * FROM record ORDER BY profile {order}, type {order}, name {order}"
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
            for row in connection.execute(query):
                with suppress(Damaged):
                    if (found := _checked(row))[0] != _SEAL:
                        yield found


def _put(connection: sqlite3.Connection, key: Key, body: str) -> int:
    checksum = _checksum(*key, body)
    connection.execute("REPLACE INTO record VALUES (?, ?, ?, ?, ?)", (*key, body, checksum))
    return checksum


def _checked(row: tuple[Any, ...]) -> tuple[Key, str]:
    profile, type_name, name, body, checksum = row
    if checksum != _checksum(profile, type_name, name, body):
        raise Damaged(f"a row of type {type_name!r:.40} fails its checksum")
    return Key(profile, type_name, name), body


def _checksum(profile: int, type_name: str, name: str, body: str) -> int:
    return crc32(f"{profile}\0{type_name}\0{name}\0{body}".encode())
