"""From a file's bytes to TOML data, with the line of each key."""

import re
import tomllib
import unicodedata
from typing import Any, NamedTuple

from tutor.course.outline import Address, outline_of
from tutor.i18n import _
from tutor.text.files import decode_text, explain_wrapping
from tutor.text.refusals import quoted

LARGEST_FILE = 1_000_000  # bytes; a long lesson is a hundredth of this

_LONGEST_LINE = 20_000
_MOST_DOTS_IN_A_LINE = 200
_ODD_SPACES = re.compile("[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]")
# Direction marks and the like. The zero-width joiner stays, since emoji are made with it.
_INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


class Mistake(NamedTuple):
    line: int
    message: str


class UnreadableSource(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(line, message)
        self.mistake = Mistake(line, message)


class Source(NamedTuple):
    text: str
    data: dict[str, Any]
    lines: dict[Address, int]
    repeated: list[Mistake]  # keys given twice in different letter case, of which the last is read


def load_source(content: bytes | str) -> Source:
    """A string is for the app's own lessons, which are known to be UTF-8."""
    if len(content) > LARGEST_FILE:
        raise UnreadableSource(1, _("El archivo pesa más de 1 MB: es demasiado para una lección."))
    text = content if isinstance(content, str) else _decode(content)
    _check_shape(text.split("\n"))
    try:
        outline = outline_of(text)
        again = _("{key} ya se había escrito (las mayúsculas no cuentan). Deja solo uno.")
        repeated = [Mistake(line, again.format(key=quoted(key))) for line, key in outline.repeated]
        text = text if repeated else outline.text
        return Source(text, tomllib.loads(text), outline.lines, repeated)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_mistake(str(error), text.split("\n")) from error
    except (RecursionError, ValueError) as error:
        message = _("Hay un valor demasiado grande, o demasiadas listas una dentro de otra.")
        raise UnreadableSource(1, message) from error


def _decode(content: bytes) -> str:
    text = decode_text(content)
    if text is None or "\ufffd" in text:
        raise UnreadableSource(1, _("No es un archivo de texto. Guárdalo como texto sin formato."))
    text = unicodedata.normalize("NFC", re.sub("\r+\n|\r", "\n", text.rstrip("\x1a")))
    return _INVISIBLE.sub("", _ODD_SPACES.sub(" ", text))


def _check_shape(lines: list[str]) -> None:
    written = [(number, line) for number, line in enumerate(lines, start=1) if line.strip()]
    if not written:
        raise UnreadableSource(1, _("El archivo está vacío."))
    if cause := explain_wrapping(written[0][1]):
        raise UnreadableSource(written[0][0], cause)
    for number, line in written:
        # tomllib takes quadratic time over the parts of a dotted key.
        if len(line) > _LONGEST_LINE or line.count(".") > _MOST_DOTS_IN_A_LINE:
            raise UnreadableSource(
                number, _("Esta línea es demasiado larga o tiene demasiados puntos.")
            )


def _syntax_mistake(english: str, lines: list[str]) -> UnreadableSource:
    for number, line in enumerate(lines, start=1):
        if cause := explain_wrapping(line):
            return UnreadableSource(number, cause)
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
    else:
        cause = _('Esperaba algo como clave = "valor", o una línea [[paso]].')
    return UnreadableSource(number, _("No pude leer esta línea. {cause}").format(cause=cause))
