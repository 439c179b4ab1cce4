"""Typed access to one table of a lesson file. Mistakes are collected, not raised."""

from collections.abc import Callable, Collection
from difflib import get_close_matches
from typing import Any, TypeVar

from tutor.coach.inputs import explain_slip, quoted
from tutor.coach.prose import mistyped_tiles
from tutor.course.source import Lines, Mistake
from tutor.i18n import _, one_of
from tutor.rules.notation import NotationError, fold, parse_table
from tutor.rules.tiles import Table, Tiles, flatten

T = TypeVar("T")
_LONGEST_TEXT = 2000
_LONGEST_LABELS = {"titulo": 150, "rotulos": 80}  # these cannot scroll
_MOST_ROWS = 40
_MOST_IN_A_ROW = 55


def likely_mend(word: str, known: Collection[str]) -> str:
    if close := get_close_matches(word, known, n=1):
        return _("¿Quisiste decir {word}?").format(word=quoted(close[0]))
    return _("Puede ser {choices}.").format(choices=one_of(map(quoted, known)))


class Fields:
    def __init__(
        self,
        data: dict[str, Any],
        lines: Lines,
        mistakes: list[Mistake],
        translate: Callable[[str], str],
        context: str = "",
    ) -> None:
        self._data = {fold(key): value for key, value in data.items()}
        self._lines = lines
        self._mistakes = mistakes
        self._translate = translate
        self._asked: dict[str, None] = {}
        self.context = context

    def __contains__(self, key: str) -> bool:
        self._asked[key] = None
        return key in self._data

    @property
    def keys(self) -> list[str]:
        return list(self._data)

    @property
    def mistake_count(self) -> int:
        return len(self._mistakes)

    def complain(self, key: str, message: str) -> None:
        line = self._lines.keys.get(key, self._lines.start)
        self._mistakes.append(Mistake(line, f"{self.context}{message}"))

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
        return tuple(self._checked_prose(key, text) for text in self.words(key))

    def table(self, key: str) -> Table:
        rows = self._rows(key)
        if len(rows) > _MOST_ROWS or any(len(row) > _MOST_IN_A_ROW for row in rows):
            text = _("No cabe en la mesa: el límite es de {rows} filas, de {tiles} fichas.")
            self._complain_inside(key, text.format(rows=_MOST_ROWS, tiles=_MOST_IN_A_ROW))
            return ()
        return rows

    def tiles(self, key: str) -> Tiles:
        return flatten(self._rows(key))

    def parsed(self, key: str, notation: str) -> Table:
        try:
            return parse_table(notation)
        except NotationError as error:
            self._complain_inside(key, explain_slip(error))
            return ()

    def nested(self, key: str) -> "Fields":
        empty: dict[str, Any] = {}
        return self._child(key, self._typed(key, dict, empty, _("una tabla entre llaves { }")))

    def dictionaries(self, key: str) -> list[dict[str, Any]]:
        value = self._data[key] if key in self else []
        if isinstance(value, list) and all(isinstance(item, dict) for item in value):
            return value
        self._wrong_type(key, _("una lista de tablas, como [[{key}]]").format(key=key))
        return []

    def nested_list(self, key: str) -> list["Fields"]:
        return [self._child(key, data) for data in self.dictionaries(key)]

    def _rows(self, key: str) -> Table:
        return self.parsed(key, "|".join(self.words(key)))

    def _child(self, key: str, data: dict[str, Any]) -> "Fields":
        lines = Lines(self._lines.keys.get(key, self._lines.start), {})
        context = self.context + _("En {key}: ").format(key=quoted(key))
        return Fields(data, lines, self._mistakes, self._translate, context)

    def _bounded(self, key: str, text: str) -> str:
        longest = _LONGEST_LABELS.get(key, _LONGEST_TEXT)
        if len(text) > longest:
            message = _("{key} tiene más de {count} letras.")
            self.complain(key, message.format(key=quoted(key), count=longest))
        return text[:longest].strip()

    def _checked_prose(self, key: str, text: str) -> str:
        for mistyped in mistyped_tiles(text):
            message = _("{text} no es una ficha. Entre llaves va una sola, como 7R.")
            self._complain_inside(key, message.format(text=quoted(mistyped)))
        return self._translate(text)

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

    def _complain_inside(self, key: str, message: str) -> None:
        self.complain(key, _("En {key}: ").format(key=quoted(key)) + message)
