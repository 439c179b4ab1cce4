"""The names in a teacher's list, as it comes from a spreadsheet, a document or a message."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tutor.i18n import _, all_of
from tutor.rules.notation import fold, without_invisibles
from tutor.text.files import BYTE_WIDE, UTF_16, decode_text, explain_wrapping
from tutor.text.refusals import Refused, checked_name, quoted

LONGEST_LIST = 100_000  # characters
LARGEST_LIST = 4 * LONGEST_LIST  # bytes
MOST_NAMES = 200
_MOST_TO_QUOTE = 8
_MOST_ABOVE_A_HEADER = 8  # rows of a title

# Of folded text.
_GIVEN_NAME = re.compile(
    r"nombres?|(first |full )?names?|alumn[oa@xe]s?|estudiantes?|students?|perfil"
    r"|nin[oa]s|participantes?"
)
_SURNAME = re.compile(r"apellidos?( ?[12])?|ap|paterno|materno|surnames?|last name")
_FILLER = re.compile(
    r"\((s|a|as|os)\)|/as?\b|\b(del?|l[oa]s?|el|y|completos?|primer|segundo|1er|2do)\b|[.:()*]"
)
_NOT_A_NAME = re.compile(
    r"(hola|buen[oa]s|buen dia|gracias|saludos|lista|grupo|grado|escuela|ciclo|total|class list)\b"
    r"|(maestr[oa]|profesora?|docente|fecha|turno) ?:|.*:$|#|\d\w* grado"
)
_CHAT_STAMP = re.compile(
    r"^\[?[\d/:, ]{8,}(?:[ap]\.? ?m\.?)?[\d/, ]*(?:\] ?| - )[^:\n]+: ", re.I | re.M
)
_BULLET = re.compile(r"[•◦▪●○·‣⁃–—✓✔☐☑✅➢►\uf0b7\uf0a7\ufe0f]+ *|[*+>o] +|-+ *(?=\D)|\*(?=[^*]*$)")
_NUMBER = re.compile(r"[#(]?\d{1,3}(?:\ufe0f?\u20e3| *[.):°º–-]+| )(?!\d) *")
_A_WORD = re.compile(r"^=|(^| )[^\s\d@]*[^\W\d]{2}[^\s\d@]*( |$)")
_NO_NAME_AT_ALL = re.compile(r"[\d\W_]*")


class NameList(NamedTuple):
    names: list[str]
    left_out: list[str]  # the lines that have words, but were not taken for a name

    def remarks(self, roll: Mapping[str, bool]) -> list[str]:
        """On all that does not simply become a profile. `roll` says of each name if it is new."""
        renamed = [name for name, is_new in roll.items() if is_new and name not in self.names]
        kinds = {
            _("Hay nombres repetidos, así que les puse un número: {names}."): renamed,
            _("Ya tienen perfil, y no los repito: {names}."): [n for n in roll if not roll[n]],
            _("No tomé por nombre: {names}."): self.left_out,
        }
        return [text.format(names=_some(names)) for text, names in kinds.items() if names]


class _Row(NamedTuple):
    line: int
    cells: list[str]


def names_in_file(content: bytes) -> NameList:
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise Refused(
            _(
                "Es un archivo de Excel, Word o PDF. Guárdalo como CSV o como texto, o copia los "
                "nombres y pégalos."
            )
        )
    if len(content) > LARGEST_LIST:
        raise _too_long()
    # Without a check, a stray NUL would have the whole file read as UTF-16.
    among = UTF_16 if content.count(0) > len(content) / 4 else BYTE_WIDE
    text = decode_text(content, among) if content else ""
    if text is None:
        raise Refused(_("No es un archivo de texto. Guárdalo como texto sin formato."))
    return names_in(text)


def names_in(text: str) -> NameList:
    """One person a line; or several in the only line, with commas between them."""
    if len(text) > LONGEST_LIST:
        raise _too_long()
    if cause := explain_wrapping(text) if text.lstrip().startswith("{") else None:
        raise Refused(cause)
    rows, left_out = _rows(_CHAT_STAMP.sub("", _tidied(text))), []
    header = next((row for row in rows if _is_a_header(row, rows)), None)
    names = []
    for row in rows:
        written = " ".join(filter(None, row.cells))
        if header and row.cells == header.cells:  # each page of a document may have it
            continue
        if header and row.line < header.line:
            name = ""
        elif header and sum(map(bool, header.cells)) > 1:
            name = _under(header, row)
        else:
            name = _in_any_column(row.cells)
        if name and not (_NOT_A_NAME.match(fold(name)) or _name_columns([name])):
            names.append(_checked(name, row.line))
        elif not _NO_NAME_AT_ALL.fullmatch(written):
            left_out.append(written)
    if not names:
        raise Refused(_("No encontré ningún nombre. Escribe uno en cada renglón."))
    if len(names) > MOST_NAMES:
        text = _("La lista tiene {count} nombres, y caben {most}.")
        raise Refused(text.format(count=len(names), most=MOST_NAMES))
    return NameList(names, left_out)


def _too_long() -> Refused:
    return Refused(_("Es demasiado texto para una lista. Deja solo los nombres."))


def _some(texts: Sequence[str]) -> str:
    shown = [*map(quoted, texts[:_MOST_TO_QUOTE])]
    more = _("{count} más").format(count=len(texts) - len(shown))
    return all_of([*shown, more] if texts[_MOST_TO_QUOTE:] else shown)


def _tidied(text: str) -> str:
    text = without_invisibles(unicodedata.normalize("NFC", text.replace("\x1a", "")))
    lines = re.sub(r"[^\S\t\n]", " ", "\n".join(text.splitlines())).split("\n")
    return "\n".join("" if re.match(r'"?sep=.|```', line, re.I) else line for line in lines)


def _rows(text: str) -> list[_Row]:
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) == 1 and len(several := _several_in(lines[0])) > 2:
        return [_Row(1, [name]) for name in several]
    reader = csv.reader(io.StringIO(text), delimiter=_delimiter(lines), skipinitialspace=True)
    rows, line = [], 1
    for cells in reader:
        if any(cell.strip() for cell in cells):
            rows.append(_Row(line, [cell.strip() for cell in cells]))
        line = reader.line_num + 1
    return rows


def _several_in(line: str) -> list[str]:
    """As in "Ana, Beto y Carmen". With a single comma it may be a surname and a name."""
    if re.search(r'[\t"]|^\d+[,;]', line):
        return []
    *first, last = re.split("[,;]", line.rpartition(":")[2].rstrip(". "))
    return [name.strip() for name in (*first, *re.split(" [ye] ", last))]


def _delimiter(lines: list[str]) -> str:
    """A comma between words may be part of a name, as in "Pérez López, Ana"."""
    for mark in "\t;,":
        split = ([cell.strip('" ') for cell in line.split(mark)] for line in lines if mark in line)
        if any(map(_name_columns, split)):
            return mark
    unquoted = re.sub(r'"[^"]*"', "x", "\n".join(line.strip(" \t") for line in lines))
    marks = {"\t": "\t", ";": ";", ",": r",(?! )|\d, |, \d"}
    return next((mark for mark, sign in marks.items() if re.search(sign, unquoted)), "\t")


def _is_a_header(row: _Row, rows: list[_Row]) -> bool:
    """Not so where "Alumno" fills a column, nor where a heading follows many names."""
    columns = _name_columns(row.cells)
    others = (other.cells for other in rows if other.cells != row.cells)
    is_a_value = any(cells[n : n + 1] == [row.cells[n]] for cells in others for n in columns)
    return bool(columns) and not is_a_value and row in rows[: _MOST_ABOVE_A_HEADER + 1]


def _name_columns(cells: list[str]) -> list[int]:
    """If it is a header: those of given names, and then those of surnames."""
    words = [_FILLER.sub(" ", fold(cell).replace("_", " ")).split() for cell in cells]

    def columns(*kinds: re.Pattern[str]) -> Iterator[int]:
        for index, own in enumerate(words):
            parts = [" ".join(own)], own
            if own and any(all(any(k.fullmatch(w) for k in kinds) for w in each) for each in parts):
                yield index

    return list(dict.fromkeys([*columns(_GIVEN_NAME), *columns(_GIVEN_NAME, _SURNAME)]))


def _under(header: _Row, row: _Row) -> str:
    if len(row.cells) > len(header.cells) and any(row.cells[len(header.cells) :]):
        text = _("El renglón {line} tiene más columnas que el encabezado. Revisa sus comas.")
        raise Refused(text.format(line=row.line))
    cells = (row.cells[index] for index in _name_columns(header.cells) if index < len(row.cells))
    return " ".join(filter(None, map(_unmarked, cells)))


def _in_any_column(cells: list[str]) -> str:
    """Its cells that have a word. The rest are numbers, dates, addresses and codes such as 3B."""
    names = [name for name in map(_unmarked, cells) if name and not _name_columns([name])]
    return " ".join([*filter(_A_WORD.search, names)] or names[:1])


def _unmarked(cell: str) -> str:
    """With no bullet or list number, nor the apostrophe that keeps a cell as text."""
    if re.fullmatch(r"\d ?[°º] ?\w", cell):  # a class, as in 3° B
        return ""
    if re.match(r"'([=+@-]|\d)", cell):
        return cell[1:]
    for mark in (_BULLET, _NUMBER):
        if found := mark.match(cell):
            cell = cell[found.end() :]
    is_a_formula = cell.startswith("=") or re.fullmatch(r"[+@-].*\d.*", cell)
    return "" if _NO_NAME_AT_ALL.fullmatch(cell) and not is_a_formula else cell.rstrip(",; ")


def _checked(name: str, line: int) -> str:
    try:
        if "\n" in name:
            raise Refused(_("Sigue en el renglón de abajo: revisa sus comillas."))
        return checked_name(name)
    except Refused as error:
        text = _("El nombre del renglón {line} no sirve. {why}")
        raise Refused(text.format(line=line, why=error)) from error
