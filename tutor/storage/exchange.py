"""A profile as a file: JSON Lines, so that no line of it is large. docs/data.md describes it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from zlib import crc32

from tutor.i18n import _
from tutor.solver.task import Progress, untold
from tutor.storage.database import Database
from tutor.storage.profiles import Profiles
from tutor.storage.sealed import FORMAT, Key
from tutor.storage.store import PROFILE_TYPES
from tutor.storage.values import UNREADABLE, text
from tutor.text.files import decode_text, encoding_of, first_free
from tutor.text.refusals import LONGEST_NAME, Refused, checked_name

SUFFIX = ".rummy"
LARGEST_FILE = 100_000_000  # bytes; ten years of daily use take a third of this
_LONGEST_LINE = 1_000_000
_ENOUGH_TO_TELL = 4096
_MARK = "aprende-rummy"
_NOBODY = -1  # in place of a profile's id, until it has one

_Lines = list[tuple[int, Any]]  # each with its number


class ProfileFile(NamedTuple):
    name: str
    bodies: dict[Key, str]


def export_profile(database: Database, profile: int) -> bytes:
    # The bodies are JSON already. Decoding ten years of them would freeze the window.
    rows = [
        f"[{json.dumps(key.type)}, {json.dumps(key.name)}, {body}]"
        for type_name in PROFILE_TYPES
        for key, body in database.read_all(profile, type_name).items()
    ]
    header = {_MARK: "perfil", "formato": FORMAT, "nombre": Profiles(database).name_of(profile)}
    ending = {"fin": len(rows), "suma": _checksum(rows)}
    return "\n".join([json.dumps(header), *rows, json.dumps(ending), ""]).encode()


def is_profile(content: bytes) -> bool:
    return f'"{_MARK}"' in (decode_text(content[:64]) or "")


def import_profile(database: Database, content: bytes) -> int:
    return add_profile(database, read_profile(content))


def read_profile(content: bytes, report: Progress = untold) -> ProfileFile:
    """Judges every record in the file, and refuses all of it if one cannot be used."""
    if len(content) > LARGEST_FILE:
        raise Refused(_("El archivo pesa más de 100 MB: es demasiado para un perfil."))
    if not content.strip():
        raise Refused(_("El archivo está vacío."))
    # Its start is enough to tell by, and all of it would take seconds on a tablet.
    encoding = encoding_of(content[:_ENOUGH_TO_TELL])
    if encoding is None or not is_profile(content):
        raise Refused(_("Ese archivo no es un perfil exportado de Aprende Rummy."))
    (_first, header), *rows = _lines(content.decode(encoding, "replace").lstrip("\ufeff"))
    name, ending = _name_in(header), rows.pop()[1] if rows else None
    if not isinstance(ending, dict) or ending.get("fin") != len(rows):
        raise Refused(_("El perfil está incompleto. Expórtalo y cópialo otra vez."))
    if header["formato"] == 1:
        return ProfileFile(name, _bodies_in_format_1(rows, report))
    bodies = _bodies_in(rows, report)
    if ending.get("suma") != _checksum([json.dumps(row) for _number, row in rows]):
        raise Refused(_("El perfil cambió después de exportarlo. Expórtalo y cópialo otra vez."))
    return ProfileFile(name, bodies)


def add_profile(database: Database, file: ProfileFile) -> int:
    """Always as a new profile, whose id it returns."""
    profiles = Profiles(database)
    with database.changing(is_explicit=True):
        profile = profiles.add(_free_name(file.name, profiles))
        for key, body in file.bodies.items():
            database.write(key._replace(profile=profile), body)
    return profile


def _lines(whole_text: str) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(whole_text.rstrip().split("\n"), start=1):
        with _reading_line(number):
            if len(line) > _LONGEST_LINE:
                raise ValueError("the line is too long")
            decoded = json.loads(line)
        yield number, decoded


def _name_in(header: Any) -> str:
    with _reading_line(1):
        version, name = header["formato"], header["nombre"]
        if type(version) is not int or version < 1 or not isinstance(name, str):
            raise TypeError("that is no header")
    if version > FORMAT:
        raise Refused(_("Ese perfil viene de una versión más nueva. Actualiza Aprende Rummy."))
    try:
        return checked_name(name or _("Importado"))
    except Refused as error:
        raise Refused(_("El nombre del perfil no sirve. {why}").format(why=error)) from error


def _bodies_in(rows: _Lines, report: Progress) -> dict[Key, str]:
    bodies = {}
    for number, row in rows:
        report(number - 2, len(rows))
        with _reading_line(number):
            type_name, name, record = row
            record_type = PROFILE_TYPES[type_name]
            record_type.check_name(text(name))
            record_type.read(record)
            bodies[Key(_NOBODY, type_name, name)] = json.dumps(record)
    return bodies


def _bodies_in_format_1(rows: _Lines, report: Progress) -> dict[Key, str]:
    from tutor.storage.format_1 import Converter, order_to_convert  # a usual start does without

    converter, ordered = Converter(_NOBODY), []
    for number, row in rows:
        with _reading_line(number):
            ordered.append((order_to_convert(row), number, row))
    for done, (_order, number, row) in enumerate(sorted(ordered)):
        report(done, len(rows))
        with _reading_line(number):
            converter.take(row)
    return converter.bodies()


def _free_name(name: str, profiles: Profiles) -> str:
    taken = {profile.name.casefold() for profile in profiles.all()}
    stem = name[: LONGEST_NAME - 5] if name.casefold() in taken else name  # with room for a number
    return first_free(stem, lambda each: each.casefold() in taken, " ")


def _checksum(rows: list[str]) -> int:
    """Of what the lines mean, so that another encoding or line ending leaves it the same."""
    return crc32(f"[{', '.join(rows)}]".encode())


@contextmanager
def _reading_line(number: int) -> Iterator[None]:
    try:
        yield
    except UNREADABLE as error:
        if isinstance(error, UnicodeError):
            cause = _("El perfil tiene caracteres que no son texto en la línea {line}.")
        else:
            cause = _("El perfil está dañado en la línea {line}.")
        advice = _("Expórtalo y cópialo otra vez.")
        raise Refused(f"{cause.format(line=number)} {advice}") from error
