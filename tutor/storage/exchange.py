"""A profile as a file: JSON Lines, so that no line of it is large. docs/data.md describes it."""

import io
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple
from zlib import crc32

from tutor.i18n import _
from tutor.solver.task import Progress, untold
from tutor.storage.database import Database
from tutor.storage.people import Person, face_in, key_in
from tutor.storage.profiles import Profiles
from tutor.storage.sealed import FORMAT, Key
from tutor.storage.store import PROFILE_TYPES
from tutor.storage.values import UNREADABLE, text
from tutor.text.files import decode_text, encoding_of
from tutor.text.refusals import Refused, checked_name

SUFFIX = ".rummy"
LARGEST_FILE = 100_000_000  # bytes; ten years of daily use take a third of this
_LONGEST_LINE = 1_000_000
_MOST_ROWS = 500_000  # however short, each takes memory
_ENOUGH_TO_TELL = 4096
_MARK = "aprende-rummy"
_NOBODY = -1  # in place of a profile's id, until it has one


class _Line(NamedTuple):
    number: int
    text: str
    value: Any


class ProfileFile(NamedTuple):
    person: Person
    bodies: dict[Key, str]


class Arrival(NamedTuple):
    """What came of taking a file in."""

    profile: int
    is_new: bool
    has_news: bool = True

    def words(self, database: Database) -> str:
        if self.is_new:
            text = _("{name}: perfil nuevo.")
        elif self.has_news:
            text = _("{name}: ya estaba, y le sumé lo nuevo.")
        else:
            text = _("{name}: ya estaba, y el archivo no trae nada nuevo.")
        return text.format(name=Profiles(database).get(self.profile).name or _("Mi perfil"))


def export_profile(database: Database, profile: int) -> bytes:
    # The bodies are JSON already. Decoding ten years of them would freeze the window.
    rows = [
        f"[{json.dumps(key.type)}, {json.dumps(key.name)}, {body}]"
        for type_name in PROFILE_TYPES
        for key, body in database.read_all(profile, type_name).items()
    ]
    name, face, lasting_id = Profiles(database).person(profile)
    header = {_MARK: "perfil", "formato": FORMAT, "nombre": name, "cara": face, "id": lasting_id}
    tally = _Tally()
    for row in rows:
        tally.add(row)
    ending = {"fin": tally.count, "suma": tally.checksum}
    return "\n".join([json.dumps(header), *rows, json.dumps(ending), ""]).encode()


def is_profile(content: bytes) -> bool:
    return f'"{_MARK}"' in (decode_text(content[:64]) or "")


def read_profile(content: bytes, report: Progress = untold) -> ProfileFile:
    """Judges each record as it is read, and refuses the whole file at the first that is bad."""
    if len(content) > LARGEST_FILE:
        raise Refused(_("El archivo pesa más de 100 MB: es demasiado para un perfil."))
    if not content or content.isspace():
        raise Refused(_("El archivo está vacío."))
    # Its start is enough to tell by, and all of it would take seconds on a tablet.
    encoding = encoding_of(content[:_ENOUGH_TO_TELL])
    if encoding is None or not is_profile(content):
        raise Refused(_("Ese archivo no es un perfil exportado de Aprende Rummy."))
    lines = _lines(content, encoding, report)
    header = next(lines).value
    person, tally = _person_in(header), _Tally()
    if header["formato"] == 1:
        bodies = _bodies_in_format_1(_rows(lines, tally, is_summed=False), report)
    else:
        bodies = _bodies_in(_rows(lines, tally, is_summed=True))
    # A file with no id is known again by what it says.
    fingerprint = f"{crc32(json.dumps(header).encode())}-{tally.count}-{tally.checksum}"
    return ProfileFile(person._replace(key=person.key or fingerprint), bodies)


def take_profile(database: Database, file: ProfileFile) -> Arrival:
    """Only the profile with the same key is updated. A namesake is someone else."""
    from tutor.storage.merging import merge  # a usual start does without

    profiles = Profiles(database)
    with database.changing(is_explicit=True):
        if known := profiles.with_key(file.person.key):
            return Arrival(known.id, False, merge(database, known.id, file.bodies))
        profile = profiles.add_namesake(file.person)
        for key, body in file.bodies.items():
            database.write(key._replace(profile=profile), body)
    return Arrival(profile, is_new=True)


def _lines(content: bytes, encoding: str, report: Progress) -> Iterator[_Line]:
    file = io.BytesIO(content)
    reader = io.TextIOWrapper(file, encoding, errors="replace")
    for number, line in enumerate(iter(partial(reader.readline, _LONGEST_LINE + 1), ""), start=1):
        report(file.tell(), len(content))
        if number > _MOST_ROWS:
            raise Refused(_("El archivo tiene demasiadas líneas para ser un perfil."))
        if not line.isspace():
            with _reading_line(number):
                if len(line) > _LONGEST_LINE:
                    raise ValueError("the line is too long")
                value = json.loads(line.lstrip("\ufeff"))
            yield _Line(number, line, value)


def _rows(lines: Iterator[_Line], tally: "_Tally", is_summed: bool) -> Iterator[_Line]:
    """All but the ending, against which they are then checked."""
    ending: dict[str, Any] = {}
    for line in lines:
        if ending:
            raise _damaged(line.number)
        if isinstance(line.value, dict):
            ending = line.value
        else:
            yield line
            tally.add(json.dumps(line.value))
    if ending.get("fin") != tally.count:
        raise Refused(_("El perfil está incompleto. Expórtalo y cópialo otra vez."))
    if is_summed and ending.get("suma") != tally.checksum:
        raise Refused(_("El perfil cambió después de exportarlo. Expórtalo y cópialo otra vez."))


def _person_in(header: Any) -> Person:
    with _reading_line(1):
        version, name = header["formato"], header["nombre"]
        if type(version) is not int or version < 1 or not isinstance(name, str):
            raise TypeError("that is no header")
        face, key = face_in(header.get("cara")), key_in(header.get("id", ""))
    if version > FORMAT:
        raise Refused(_("Ese perfil viene de una versión más nueva. Actualiza Aprende Rummy."))
    try:
        return Person(checked_name(name or _("Importado")), face, key)
    except Refused as error:
        raise Refused(_("El nombre del perfil no sirve. {why}").format(why=error)) from error


def _bodies_in(rows: Iterable[_Line]) -> dict[Key, str]:
    bodies = {}
    for number, _text, row in rows:
        with _reading_line(number):
            type_name, name, record = row
            record_type = PROFILE_TYPES[type_name]
            record_type.check_name(text(name))
            record_type.read(record)
            bodies[Key(_NOBODY, record_type.name, name)] = json.dumps(record)
    return bodies


def _bodies_in_format_1(rows: Iterable[_Line], report: Progress) -> dict[Key, str]:
    from tutor.storage.format_1 import Converter, order_to_convert  # a usual start does without

    converter, waiting = Converter(_NOBODY), []
    for number, written, row in rows:
        with _reading_line(number):
            waiting.append((order_to_convert(row), number, written))  # as text, which is smaller
    waiting.sort(reverse=True)
    for done in range(count := len(waiting)):
        report(done, count)
        _order, number, written = waiting.pop()
        with _reading_line(number):
            converter.take(json.loads(written))
    return converter.bodies()


class _Tally:
    """The rows so far, and the CRC of their list as `json.dumps` writes it.

    That is of what they mean, so that another encoding or line ending leaves it the same.
    """

    def __init__(self) -> None:
        self.count = 0
        self._crc = crc32(b"[")

    def add(self, row: str) -> None:
        self._crc = crc32(f"{', ' if self.count else ''}{row}".encode(), self._crc)
        self.count += 1

    @property
    def checksum(self) -> int:
        return crc32(b"]", self._crc)


@contextmanager
def _reading_line(number: int) -> Iterator[None]:
    try:
        yield
    except UNREADABLE as error:
        raise _damaged(number, isinstance(error, UnicodeError)) from error


def _damaged(number: int, is_not_text: bool = False) -> Refused:
    if is_not_text:
        cause = _("El perfil tiene caracteres que no son texto en la línea {line}.")
    else:
        cause = _("El perfil está dañado en la línea {line}.")
    advice = _("Expórtalo y cópialo otra vez.")
    return Refused(f"{cause.format(line=number)} {advice}")
