"""Tiles as text: written one way (`10A 7R C | ...`), read in the many ways people type them."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from tutor.rules.tiles import BOX, HIGHEST, NUMBERS, Color, Table, Tile, Tiles, flatten

_LETTERS = {Color.RED: "R", Color.BLUE: "A", Color.BLACK: "N", Color.GREEN: "V"}
_FOURTH_COLOR_NAMES = (
    {"v", "♣", "verde", "verdes", "green"},
    {"amarillo", "amarilla", "amarillos", "amarillas", "yellow"},
    {"naranja", "naranjas", "anaranjado", "anaranjada", "anaranjados", "anaranjadas", "orange"},
)
_COLOR_WORDS = {
    **dict.fromkeys(("r", "rojo", "roja", "rojos", "rojas", "red", "♥"), Color.RED),
    **dict.fromkeys(("a", "azul", "azules", "blue", "♦"), Color.BLUE),
    **dict.fromkeys(("n", "negro", "negra", "negros", "negras", "black", "♠"), Color.BLACK),
    **{word: Color.GREEN for words in _FOURTH_COLOR_NAMES for word in words},
}
_JOKER_WORDS = {"c", "comodin", "j", "joker", "*", "★"}
_HYPHENS = {"-", "‐", "‒", "–", "—", "−"}
_RANGE_WORDS = {*_HYPHENS, "al", "hasta", "to"}
_FILLER_WORDS = {"y", "el", "del", "un", "de", "color", "and"}
_LOOK_AHEAD = 9  # tokens from a colour that comes first to its number
_ROW_BREAK = re.compile(r"[|/;\n\r\v\f\x85\u2028\u2029]")
_BRACKETED = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_WORD = re.compile(r"[^\s,]+,?")
_TOKEN = re.compile(r"[0-9]+|[^\W\d_]+|[^,]")


class Slip(Enum):
    """Why a text is not tiles."""

    UNKNOWN_WORD = auto()
    NO_SUCH_NUMBER = auto()
    NO_COLOR = auto()
    NO_NUMBER = auto()
    BAD_RANGE = auto()
    RANGE_OR_BLUE = auto()  # 4 a 7 rojo
    RANGE_OR_LIST = auto()  # 1-3R - 5-7R
    TWO_FOURTH_COLORS = auto()
    STRAY_BRACKET = auto()


class NotationError(ValueError):
    def __init__(self, slip: Slip, word: str) -> None:
        super().__init__(slip, word)
        self.slip = slip
        self.word = word


def format_tile(tile: Tile) -> str:
    return "C" if tile.is_joker else f"{tile.number}{_LETTERS[tile.color]}"


def format_tiles(tiles: Iterable[Tile]) -> str:
    return " ".join(map(format_tile, tiles))


def format_table(table: Table) -> str:
    return " | ".join(map(format_tiles, table))


_WRITTEN = {format_tile(tile): tile for tile in BOX}


def parse_table(text: str, *, hyphens_are_ranges: bool = False) -> Table:
    """`hyphens_are_ranges` reads `1-3R-5R` as 1 to 5, as a lesson stored in format 1 may need."""
    with suppress(KeyError):  # as it is written here, which is most of what is read
        written = (tuple([_WRITTEN[word] for word in row.split(" ")]) for row in text.split(" | "))
        return tuple(written)
    rows = [
        _tokens(row)
        for part in _ROW_BREAK.split(without_invisibles(text))
        for row in _unbracketed(part)
    ]
    _check_fourth_color(token for row in rows for token in row)
    if not hyphens_are_ranges:
        rows = [_without_list_hyphens(_checked_for_a(row)) for row in rows]
    return tuple(filter(None, map(_tiles_of, rows)))


def check_fourth_color(texts: Iterable[str]) -> None:
    """Across the texts of one position. Here the letter V goes with any name of that colour."""
    tokens = (token for text in texts for token in _tokens(without_invisibles(text)))
    _check_fourth_color(token for token in tokens if len(token.text) > 1)


def parse_tiles(text: str) -> Tiles:
    return flatten(parse_table(text))


def fold(text: str) -> str:
    """Without accents or capitals, so that words compare as people mean them."""
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in decomposed if unicodedata.category(char) != "Mn")


class _Token(NamedTuple):
    text: str  # folded
    word: str  # as typed, for the message
    place: int  # in that word
    is_before_comma: bool

    @property
    def is_number(self) -> bool:
        return self.text.isascii() and self.text.isdigit()

    @property
    def is_item(self) -> bool:
        return self.is_number or self.text in _JOKER_WORDS


def without_invisibles(text: str) -> str:
    """Without the direction marks and joiners that copying from a chat brings along."""
    return "".join(char for char in text if unicodedata.category(char) != "Cf")


def _unbracketed(part: str) -> list[str]:
    """Brackets enclose whole rows. Anywhere else they might be a note, as in `C (5R)`."""
    part = part.strip().removesuffix(".")
    if not set(part) & set("()[]"):
        return [part]
    if set(_BRACKETED.sub(" ", part).replace(",", " ").split()) - {"y", "Y", "-"}:
        raise NotationError(Slip.STRAY_BRACKET, part)
    return [round_ or square for round_, square in _BRACKETED.findall(part)]


def _tokens(row: str) -> list[_Token]:
    return [
        _Token(text, word.removesuffix(","), place, word.endswith(","))
        for word in _WORD.findall(row)
        for place, text in enumerate(_TOKEN.findall(fold(word)))
    ]


def _check_fourth_color(tokens: Iterable[_Token]) -> None:
    typed = {token.text: token.word for token in tokens}
    used = [found for names in _FOURTH_COLOR_NAMES if (found := sorted(names & typed.keys()))]
    if len(used) > 1:
        raise NotationError(Slip.TWO_FOURTH_COLORS, typed[used[-1][0]])


def _checked_for_a(row: list[_Token]) -> list[_Token]:
    """In `4 a 7 rojo` the `a` may be "to" or azul. In `4 a 7 r` it is a letter like the other."""
    colors = [token for token in row if token.text in _COLOR_WORDS]
    is_spelled = any(len(color.text) > 1 for color in colors)
    if all(len(color.word) == 1 for color in colors):
        return row
    last = HIGHEST
    for token, following in pairwise(row):
        last = int(token.text[:3]) if token.is_number else last
        is_alone = token.word == "a" or (token.word == "A" and is_spelled)
        is_between = is_alone and following.is_number and not token.is_before_comma
        if is_between and int(following.text[:3]) > last + 1:
            raise NotationError(Slip.RANGE_OR_BLUE, token.word)
    return row


def _without_list_hyphens(row: list[_Token]) -> list[_Token]:
    """Three or more tiles joined by hyphens are a list, and never a range."""
    # A dash may be typed as two hyphens.
    row = row[:1] + [b for a, b in pairwise(row) if not {a.text, b.text} <= _RANGE_WORDS]
    links = [index for index, token in enumerate(row) if token.text in _RANGE_WORDS]
    dropped = set()
    for first, second in pairwise(links):
        if sum(token.is_item for token in row[first + 1 : second]) > 1:
            continue  # two ranges, as in `1-3R 5-7A`
        pair, has_ends = (row[first], row[second]), first > 0 and second < len(row) - 1
        if not has_ends or any(link.text not in _HYPHENS for link in pair):
            raise NotationError(Slip.BAD_RANGE, row[second].word)
        is_spaced = [len(link.word) == 1 for link in pair]
        is_tight = [link.place > 0 and link.word[-1] not in _HYPHENS for link in pair]
        if any(is_spaced) and any(is_tight):
            raise NotationError(Slip.RANGE_OR_LIST, pair[is_tight.index(True)].word)
        dropped |= {first, second}
    return [token for index, token in enumerate(row) if index not in dropped]


@dataclass
class _Item:
    """A number, or with 0 a joker."""

    number: int
    word: str
    color: Color | None = None
    ends_a_range: bool = False


def _tiles_of(row: list[_Token]) -> Tiles:
    tiles: list[Tile] = []
    for item in _RowReader(row).items():
        if item.color is None:
            raise NotationError(Slip.NO_COLOR, item.word)
        first = item.number
        if item.ends_a_range:
            if tiles[-1].color is not item.color or tiles[-1].number >= item.number:
                raise NotationError(Slip.BAD_RANGE, item.word)
            first = tiles[-1].number + 1
        tiles += [Tile(item.color, number) for number in range(first, item.number + 1)]
    return tuple(tiles)


class _RowReader:
    """Gives each number its colour: the next one named, or the last if colours come first."""

    def __init__(self, row: list[_Token]) -> None:
        self._row = row
        self._items: list[_Item] = []
        self._waiting: list[_Item] = []  # for their colour
        self._leading: Color | None = None
        self._range_word = ""  # set between a range's two ends
        self._repeatable = 0  # the number in "10 azul, verde y rojo"
        meaningful = [t for t in row if t.is_number or t.text in _COLOR_WORDS]
        # As in "rojo 4 5 6". In `R7` the colour leads its own word alone.
        self._colors_lead = bool(meaningful) and not (
            meaningful[0].is_number or _is_prefixed(meaningful[0].word)
        )

    def items(self) -> list[_Item]:
        for index, token in enumerate(self._row):
            if token.place == 0 and not self._colors_lead:
                self._leading = None
            self._read(token, index)
        if self._range_word:
            raise NotationError(Slip.BAD_RANGE, self._range_word)
        return self._items

    def _read(self, token: _Token, index: int) -> None:
        if token.is_number:
            self._number(token)
        elif token.text in _COLOR_WORDS and (self._colors_lead or _is_prefixed(token.word)):
            self._leading_color(token, self._row[index + 1 : index + _LOOK_AHEAD])
        elif token.text in _COLOR_WORDS:
            self._trailing_color(token)
        elif token.text in _JOKER_WORDS | _RANGE_WORDS:
            if self._range_word or (token.text in _RANGE_WORDS and not self._items):
                raise NotationError(Slip.BAD_RANGE, token.word)
            if token.text in _RANGE_WORDS:
                self._range_word = token.word
            else:
                self._items.append(_Item(0, token.word, Color.WILD))
                self._repeatable = 0
        elif token.text not in _FILLER_WORDS and not (token.text == ":" and self._colors_lead):
            raise NotationError(Slip.UNKNOWN_WORD, token.word)

    def _number(self, token: _Token) -> None:
        if len(token.text) > 2 or int(token.text) not in NUMBERS:
            raise NotationError(Slip.NO_SUCH_NUMBER, token.word)
        item = _Item(int(token.text), token.word, self._leading, bool(self._range_word))
        self._items.append(item)
        self._range_word, self._repeatable = "", 0 if item.ends_a_range else item.number
        if item.color is None:
            self._waiting.append(item)

    def _leading_color(self, token: _Token, rest: list[_Token]) -> None:
        if self._waiting:
            raise NotationError(Slip.NO_COLOR, self._waiting[-1].word)
        following = next((t for t in rest if t.is_number or t.text in _COLOR_WORDS), None)
        is_after_its_number = token.place > 0 and not _is_prefixed(token.word)
        ends_its_word = token.place > 0 and not (rest and rest[0].place)
        if not (following and following.is_number) or is_after_its_number or ends_its_word:
            raise NotationError(Slip.NO_NUMBER, token.word)
        self._leading = _COLOR_WORDS[token.text]

    def _trailing_color(self, token: _Token) -> None:
        color = _COLOR_WORDS[token.text]
        if self._range_word:
            raise NotationError(Slip.BAD_RANGE, token.word)
        if self._waiting:
            for item in self._waiting:
                item.color = color
            if len(self._waiting) > 1:
                self._repeatable = 0
            self._waiting = []
        elif self._repeatable:
            self._items.append(_Item(self._repeatable, token.word, color))
        else:
            raise NotationError(Slip.NO_NUMBER, token.word)


def _is_prefixed(word: str) -> bool:
    first, second, *_rest = *_TOKEN.findall(fold(word[:20])), "", ""
    return first in _COLOR_WORDS and second.isdigit()
