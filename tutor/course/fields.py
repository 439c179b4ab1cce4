"""Typed access to one table of a lesson file. Mistakes are collected, not raised."""

from collections.abc import Callable, Collection, Iterable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple, TypeVar

from tutor.coach.inputs import explain_slip
from tutor.course.outline import Address
from tutor.course.source import Mistake, Source
from tutor.i18n import _, one_of
from tutor.rules.notation import NotationError, check_fourth_color, fold, parse_table, parse_tiles
from tutor.rules.tiles import Table, Tiles, flatten
from tutor.text.prose import mistyped_tiles
from tutor.text.refusals import quoted

T = TypeVar("T")
LONGEST_TEXT = 2000
_LONGEST_LABELS = {"titulo": 150, "rotulos": 80, "sabes": 80, "logro": 80}  # these cannot scroll
_MOST_ROWS = 40
_MOST_IN_A_ROW = 55


def likely_mend(word: str, known: Collection[str]) -> str:
    if close := get_close_matches(word, known, n=1):
        return _("¿Quisiste decir {word}?").format(word=quoted(close[0]))
    return _("Puede ser {choices}.").format(choices=one_of(map(quoted, known)))


class FileInReading(NamedTuple):
    source: Source
    mistakes: list[Mistake]
    translate: Callable[[str], str]
    # A stored lesson was accepted by an earlier version, so the checks added since spare it.
    is_strict: bool = True
    guesses: bool = False  # at tiles that could mean two things, as that version did


class Fields:
    def __init__(
        self, file: FileInReading, data: dict[str, Any], address: Address = (), context: str = ""
    ) -> None:
        self._file, self._address = file, address
        self._data = {fold(key): value for key, value in data.items()}
        self._asked: dict[str, None] = {}
        self._notations: list[str] = []
        self.context = context

    def __contains__(self, key: str) -> bool:
        self._asked[key] = None
        return key in self._data

    @property
    def keys(self) -> list[str]:
        return list(self._data)

    @property
    def mistake_count(self) -> int:
        return len(self._file.mistakes)

    def complain(self, key: str, message: str, index: int | None = None) -> None:
        """At the line of the key, or of that item of its list; else at that of what holds it."""
        address: Address = (*self._address, key, *([] if index is None else [index]))
        lines = self._file.source.lines
        while address and address not in lines:
            address = address[:-1]
        self._file.mistakes.append(Mistake(lines.get(address, 1), f"{self.context}{message}"))

    def complain_if_strict(self, key: str, message: str) -> None:
        if self._file.is_strict:
            self.complain(key, message)

    def require_tiles(self, *keys: str) -> None:
        """As `require`, and a list of blanks is empty too."""
        for key in keys:
            before = self.mistake_count
            self.require(key)
            is_text = self.mistake_count == before and isinstance(self._data[key], str | list)
            if is_text and not self.tiles(key) and self.mistake_count == before:
                self.complain_if_strict(key, _("{key} está vacío.").format(key=quoted(key)))

    def require(self, *keys: str) -> None:
        for key in keys:
            if key not in self:
                self.complain(key, _("Falta {key}.").format(key=quoted(key)))
            elif self._data[key] in ([], {}) or not str(self._data[key]).strip():
                self.complain(key, _("{key} está vacío.").format(key=quoted(key)))

    def reject_unknown_keys(self) -> None:
        for key in self._data:
            if key not in self._asked:
                text = _("No conozco la clave {key}.").format(key=quoted(key))
                self.complain(key, f"{text} {likely_mend(key, self._asked)}")

    def word(self, key: str) -> str:
        return self._bounded(key, self._typed(key, str, "", _("un texto entre comillas")))

    def prose(self, key: str) -> str:
        return self._checked_prose(key, self.word(key))

    def choice(self, key: str, meanings: Mapping[str, T]) -> T | None:
        word = self.word(key)
        if word and fold(word) not in meanings:
            text = _("No conozco {word}.").format(word=quoted(word))
            self._complain_inside(key, f"{text} {likely_mend(fold(word), meanings)}")
        return meanings.get(fold(word))

    def flag(self, key: str, default: bool = False) -> bool:
        return self._typed(key, bool, default, _("true o false, sin comillas"))

    def number(self, key: str, largest: int = 9999) -> int:
        value = self._typed(key, int, 0, _("un número entero, sin comillas"))
        if not 0 <= value <= largest:
            text = _("{key} debe estar entre 0 y {largest}.")
            self.complain(key, text.format(key=quoted(key), largest=largest))
        return value

    def words(self, key: str) -> tuple[str, ...]:
        """A list of texts, or a single one."""
        value = self._data[key] if key in self else []
        items = value if isinstance(value, list) else [value]
        if all(isinstance(item, str) for item in items):
            return tuple(self._bounded(key, item) for item in items)
        self._wrong_type(key, _("un texto entre comillas, o una lista de textos"))
        return ()

    def proses(self, key: str) -> tuple[str, ...]:
        return tuple(self._checked_prose(key, text, n) for n, text in enumerate(self.words(key)))

    def table(self, key: str) -> Table:
        rows = self._rows(key, self._table_in)
        if len(rows) > _MOST_ROWS or any(len(row) > _MOST_IN_A_ROW for row in rows):
            text = _("No cabe en la mesa: el límite es de {rows} filas, de {tiles} fichas.")
            self._complain_inside(key, text.format(rows=_MOST_ROWS, tiles=_MOST_IN_A_ROW))
            return ()
        return rows

    def tiles(self, key: str) -> Tiles:
        return flatten(self._rows(key, self._row_in))

    def tiles_in_key(self, key: str) -> Tiles:
        return flatten(self._parsed(key, key, self._row_in))

    def reasons(self, meanings_of: Callable[[str], Iterable[T]]) -> dict[T, str]:
        """Each key's text, by what the key stands for. Two keys may spell the same thing."""
        reasons: dict[T, str] = {}
        for key in self.keys:
            for meaning in meanings_of(key):
                if reasons.setdefault(meaning, self.prose(key)) != self.prose(key):
                    text = _("{key} repite una respuesta que ya tiene su porqué.")
                    self.complain_if_strict(key, text.format(key=quoted(key)))
                reasons[meaning] = self.prose(key)
        return reasons

    def nested(self, key: str) -> "Fields":
        empty: dict[str, Any] = {}
        return self._child(key, self._typed(key, dict, empty, _("una tabla entre llaves { }")))

    def _dictionaries(self, key: str) -> list[dict[str, Any]]:
        value = self._data[key] if key in self else []
        if isinstance(value, list) and all(isinstance(item, dict) for item in value):
            return value
        self._wrong_type(key, _("una lista de tablas, como [[{key}]]").format(key=key))
        return []

    def nested_list(self, key: str) -> list["Fields"]:
        return [self._child(key, data, index) for index, data in enumerate(self._dictionaries(key))]

    def _table_in(self, notation: str) -> Table:
        is_format_1 = not self._file.is_strict
        return parse_table(notation, guesses=self._file.guesses, hyphens_are_ranges=is_format_1)

    def _row_in(self, notation: str) -> Table:
        """Where it does not matter how the tiles are grouped."""
        return self._table_in(notation) if self._file.guesses else (parse_tiles(notation),)

    def _parsed(
        self, key: str, notation: str, parse: Callable[[str], Table], index: int | None = None
    ) -> Table:
        try:
            return parse(notation)
        except NotationError as error:
            self._complain_inside(key, explain_slip(error), index)
            return ()

    def _rows(self, key: str, parse: Callable[[str], Table]) -> Table:
        texts = self.words(key)
        tables = (self._parsed(key, text, parse, n) for n, text in enumerate(texts))
        rows = tuple(row for table in tables for row in table)
        self._notations += texts
        try:
            check_fourth_color(self._notations)
        except NotationError as error:
            self._notations.clear()  # or each later key would be blamed too
            self._complain_inside(key, explain_slip(error))
        return rows

    def _child(self, key: str, data: dict[str, Any], *index: int) -> "Fields":
        context = self.context + _("En {key}: ").format(key=quoted(key))
        return Fields(self._file, data, (*self._address, key, *index), context)

    def _bounded(self, key: str, text: str) -> str:
        longest = _LONGEST_LABELS.get(key, LONGEST_TEXT)
        if len(text) > longest:
            message = _("{key} tiene más de {count} letras.")
            self.complain(key, message.format(key=quoted(key), count=longest))
        return text[:longest].strip()

    def _checked_prose(self, key: str, text: str, index: int | None = None) -> str:
        for mistyped in mistyped_tiles(text):
            message = _("{text} no es una ficha. Entre llaves va una sola, como 7R.")
            self._complain_inside(key, message.format(text=quoted(mistyped)), index)
        return self._file.translate(text)

    def _typed(self, key: str, kind: type[T], default: T, expected: str) -> T:
        value = self._data[key] if key in self else default
        if type(value) is kind:
            return value
        self._wrong_type(key, expected)
        return default

    def _wrong_type(self, key: str, expected: str) -> None:
        self.complain(
            key, _("{key} debe ser {expected}.").format(key=quoted(key), expected=expected)
        )

    def _complain_inside(self, key: str, message: str, index: int | None = None) -> None:
        self.complain(key, _("En {key}: ").format(key=quoted(key)) + message, index)
