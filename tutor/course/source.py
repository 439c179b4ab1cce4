"""From a file's bytes to TOML data, with the line of each key."""

import codecs
import re
import tomllib
import unicodedata
from typing import Any, NamedTuple

from tutor.i18n import _
from tutor.rules.notation import fold

LARGEST_FILE = 1_000_000  # bytes; a long lesson is a hundredth of this

_LONGEST_LINE = 20_000
_MOST_DOTS_IN_A_LINE = 200
_ODD_SPACES = re.compile("[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
_STRING_OR_COMMENT = re.compile(r'"""(?:\\.|.)*?"""|\'\'\'.*?\'\'\'|#[^\n]*', re.DOTALL)
_STEP_HEADER = re.compile(r"\s*\[\[\s*paso\s*\]\]")
_KEY = re.compile(r"""\s*(?:\[+\s*paso\.|["']?)([\w-]+)["']?\s*[=.\]]""")


class Mistake(NamedTuple):
    line: int
    message: str


class UnreadableSource(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(line, message)
        self.mistake = Mistake(line, message)


class Lines(NamedTuple):
    """Where a section starts, and where each of its keys is."""

    start: int
    keys: dict[str, int]


class Source(NamedTuple):
    data: dict[str, Any]
    sections: list[Lines]  # the top of the file, then each step


def load_source(content: bytes) -> Source:
    if len(content) > LARGEST_FILE:
        raise UnreadableSource(1, _("El archivo pesa más de 1 MB: es demasiado para una lección."))
    text = _decode(content)
    if not text.strip():
        raise UnreadableSource(1, _("El archivo está vacío."))
    for number, line in enumerate(text.split("\n"), start=1):
        # tomllib takes quadratic time over the parts of a dotted key.
        if len(line) > _LONGEST_LINE or line.count(".") > _MOST_DOTS_IN_A_LINE:
            raise UnreadableSource(
                number, _("Esta línea es demasiado larga o tiene demasiados puntos.")
            )
    try:
        return Source(tomllib.loads(text), _locate(text))
    except tomllib.TOMLDecodeError as error:
        raise _syntax_mistake(str(error), text.split("\n")) from error
    except (RecursionError, ValueError) as error:
        message = _("Hay un valor demasiado grande, o demasiadas listas una dentro de otra.")
        raise UnreadableSource(1, message) from error


def utf16_of(start: bytes) -> str | None:
    """Which UTF-16 a text is in, going by its first two bytes."""
    if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16"
    if len(start) == 2 and start.count(0) == 1:
        return "utf-16-le" if start[0] else "utf-16-be"
    return None


def decode_text(content: bytes) -> str:
    """Reads whatever Notepad, Word or a Mac would save as plain text."""
    if encoding := utf16_of(content[:2]):
        return content.decode(encoding, errors="replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def _decode(content: bytes) -> str:
    text = decode_text(content).rstrip("\x1a")
    if "\0" in text or "\ufffd" in text:
        raise UnreadableSource(1, _("No es un archivo de texto. Guárdalo como texto sin formato."))
    text = unicodedata.normalize("NFC", re.sub("\r+\n|\r", "\n", text))
    return _INVISIBLE.sub("", _ODD_SPACES.sub(" ", text))


def _locate(text: str) -> list[Lines]:
    skeleton = _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    sections = [Lines(1, {})]
    for number, line in enumerate(skeleton.split("\n"), start=1):
        if _STEP_HEADER.match(line):
            sections.append(Lines(number, {}))
        elif key := _KEY.match(line):
            sections[-1].keys.setdefault(fold(key[1]), number)
    return sections


def _syntax_mistake(english: str, lines: list[str]) -> UnreadableSource:
    place = re.search(r"at line (\d+)", english)
    number = int(place[1]) if place else max(n for n, text in enumerate(lines, 1) if text.strip())
    line = lines[min(number, len(lines)) - 1]
    if re.search("[=\\[,]\\s*[“”‘’]|[“”]\\s*[,\\]}]?\\s*$", line):
        cause = _('Hay comillas curvas (“ ”). Cámbialas por comillas rectas (").')
    elif "overwrite" in english or "twice" in english or "Duplicate" in english:
        cause = _("Esta clave ya se había escrito. Si empieza otro paso, falta su línea [[paso]].")
    elif line.count('"') % 2 or "Unterminated string" in english:
        cause = _('A un texto le faltan sus comillas (") de cierre.')
    elif "Unclosed" in english:
        cause = _("Falta una coma, o cerrar un corchete ] o una llave }, aquí o poco antes.")
    elif "Unescaped" in english:
        cause = _("Dentro de un texto, la diagonal invertida se escribe doble.")
    elif "Invalid value" in english:
        cause = _("Los textos van entre comillas; sí y no se escriben true y false.")
    elif not line.partition("=")[0].isascii():
        cause = _("Las claves se escriben sin acentos, como titulo o solucion.")
    else:
        cause = _('Esperaba algo como clave = "valor", o una línea [[paso]].')
    return UnreadableSource(number, _("No pude leer esta línea. {cause}").format(cause=cause))
