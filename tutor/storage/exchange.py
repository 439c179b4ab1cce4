"""A profile as a file: JSON Lines, so that no line of it is large. docs/data.md describes it."""

import json
import sqlite3
from collections.abc import Iterator
from itertools import count
from typing import Any

from tutor.coach.refusals import LONGEST_NAME, Refused, checked_name
from tutor.course.source import decode_text
from tutor.i18n import _
from tutor.storage.database import Database
from tutor.storage.drafts import UNREADABLE
from tutor.storage.profiles import Profiles

FORMAT = 1
SUFFIX = ".rummy"
LARGEST_FILE = 100_000_000  # bytes; ten years of daily use take a third of this
_LONGEST_LINE = 1_000_000
_MARK = "aprende-rummy"
_NUMBER = (int, float)
_TEXT_OR_NONE = (str, type(None))
# The file's own names for tables and columns. They stay, whatever the database comes to call them.
_TABLES: dict[str, dict[str, type | tuple[type, ...]]] = {
    "setting": {"key": str, "value": str},
    "lesson": {
        "lesson": str,
        "step": _TEXT_OR_NONE,
        "draft": _TEXT_OR_NONE,
        "hints": int,
        "finished": int,
    },
    "solved_step": {"lesson": str, "step": str, "unaided": int},
    "match": {"number": int, "revision": int, "seats": str, "guided": int, "drafts": str},
    "game": {"match": int, "number": int, "record": str},
    "attempt": {"day": str, "technique": str, "level": int, "solved": int},
    "skill": {"technique": str, "rating": _NUMBER, "attempts": int},
    "comeback": {"exercise": str, "due": str},
}
_LARGEST_NUMBER = 10**12


def export_profile(database: Database, profile: int) -> bytes:
    name = Profiles(database).name_of(profile)
    lines: list[object] = [{_MARK: "perfil", "formato": FORMAT, "nombre": name}]
    for table, columns in _TABLES.items():
        query = f"SELECT {', '.join(columns)} FROM {table} WHERE profile = ? ORDER BY rowid"
        lines += [[table, *row] for row in database.read(query, profile)]
    lines.append({"fin": len(lines) - 1})
    return "".join(json.dumps(line) + "\n" for line in lines).encode()


def is_profile(content: bytes) -> bool:
    return f'"{_MARK}"' in decode_text(content[:64])


def import_profile(database: Database, content: bytes) -> int:
    """Always as a new profile, whose id it returns; all of the file is taken, or none."""
    if len(content) > LARGEST_FILE:
        raise Refused(_("El archivo pesa más de 100 MB: es demasiado para un perfil."))
    if not content.strip():
        raise Refused(_("El archivo está vacío."))
    if not is_profile(content):
        raise Refused(_("Ese archivo no es un perfil exportado de Aprende Rummy."))
    lines = _lines(decode_text(content))
    name = _free_name(_name_in(next(lines)[1]), Profiles(database))
    try:
        with database.connection as connection:
            added = connection.execute("INSERT INTO profile (name) VALUES (?)", (name,))
            profile = added.lastrowid or 0
            _insert_rows(connection, profile, lines)
    except sqlite3.Error as error:
        raise Refused(_("No pude guardar el perfil. Revisa que quede espacio.")) from error
    return profile


def _lines(text: str) -> Iterator[tuple[int, Any]]:
    start, text = 0, text.rstrip() + "\n"
    for number in count(1):
        end = text.find("\n", start, start + _LONGEST_LINE)
        if start == len(text):
            return
        try:
            line = json.loads(text[start:end] if end > 0 else "")
        except UNREADABLE as error:
            raise _damaged(number) from error
        yield number, line
        start = end + 1


def _name_in(header: Any) -> str:
    version = header.get("formato") if isinstance(header, dict) else None
    if type(version) is not int or not isinstance(header.get("nombre"), str):
        raise _damaged(1)
    if version > FORMAT:
        raise Refused(_("Ese perfil viene de una versión más nueva. Actualiza Aprende Rummy."))
    try:
        return checked_name(header["nombre"] or _("Importado"))
    except Refused as error:
        raise Refused(_("El nombre del perfil no sirve. {why}").format(why=error)) from error


def _free_name(name: str, profiles: Profiles) -> str:
    taken = {profile.name.casefold() for profile in profiles.all()}
    names = (name if n == 1 else f"{name[: LONGEST_NAME - 5]} {n}" for n in count(1))
    return next(each for each in names if each.casefold() not in taken)


def _insert_rows(
    connection: sqlite3.Connection, profile: int, lines: Iterator[tuple[int, Any]]
) -> None:
    for number, line in lines:
        if line == {"fin": number - 2}:
            return
        try:
            table, *values = line
            columns = _TABLES[table]
            if not all(_fits(*pair) for pair in zip(values, columns.values(), strict=True)):
                raise TypeError(values)
            names, marks = ", ".join(columns), ", ?" * len(columns)
            statement = f"INSERT INTO {table} (profile, {names}) VALUES (?{marks})"
            connection.execute(statement, (profile, *values))
        except (*UNREADABLE, sqlite3.IntegrityError) as error:
            raise _damaged(number) from error
    raise Refused(_("El perfil está incompleto. Expórtalo y cópialo otra vez."))


def _fits(value: object, kind: type | tuple[type, ...]) -> bool:
    is_wild = isinstance(value, _NUMBER) and not abs(value) < _LARGEST_NUMBER
    return isinstance(value, kind) and not is_wild


def _damaged(line: int) -> Refused:
    text = _("El perfil está dañado en la línea {line}. Expórtalo y cópialo otra vez.")
    return Refused(text.format(line=line))
