"""Tiles as text: written one way (`10A 7R C | ...`), read in the many ways people type them."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto

from tutor.rules.tiles import JOKER, NUMBERS, Color, Table, Tile, Tiles, flatten

_LETTERS = {Color.RED: "R", Color.BLUE: "A", Color.BLACK: "N", Color.GREEN: "V"}
_COLOR_WORDS = {
    **dict.fromkeys(("r", "rojo", "roja", "rojos", "rojas", "♥"), Color.RED),
    **dict.fromkeys(("a", "azul", "azules", "♦"), Color.BLUE),
    **dict.fromkeys(("n", "negro", "negra", "negros", "negras", "♠"), Color.BLACK),
    **dict.fromkeys(("v", "verde", "verdes", "♣"), Color.GREEN),
}
_JOKER_WORDS = {"c", "comodin", "*", "★"}
_RANGE_WORDS = {"-", "‐", "–", "—", "−", "al", "hasta"}
_FILLER_WORDS = {"y", "el", "del", "un"}

_ROW_BREAK = re.compile(r"[|/;\n\r]")
_WORD = re.compile(r"[^\s,\u200b\ufeff]+")
_TOKEN = re.compile(r"[0-9]+|[^\W\d_]+|.")


class Slip(Enum):
    UNKNOWN_WORD = auto()
    NO_SUCH_NUMBER = auto()
    NO_COLOR = auto()
    NO_NUMBER = auto()
    BAD_RANGE = auto()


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


def parse_table(text: str) -> Table:
    rows = (_RowReader().read(part) for part in _ROW_BREAK.split(text))
    return tuple(row for row in rows if row)


def parse_tiles(text: str) -> Tiles:
    return flatten(parse_table(text))


def fold(text: str) -> str:
    """Without accents or capitals, so that words compare as people mean them."""
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in decomposed if unicodedata.category(char) != "Mn")


class _RowReader:
    """Reads left to right. A number waits, with no colour, for the next colour named."""

    def __init__(self) -> None:
        self._tiles: list[Tile] = []
        self._waiting: list[int] = []  # indexes into _tiles
        self._waiting_word = ""
        self._range_word = ""  # set between a range's two ends
        self._range_color = Color.WILD  # what the last range must be, if it said
        self._prefix = Color.WILD  # a colour written before its number, as in R7
        self._repeatable = 0  # the number in "10 azul, verde y rojo"

    def read(self, text: str) -> Tiles:
        for word in _WORD.findall(text.strip().removesuffix(".")):
            self._read_word(word)
        if self._range_word:
            raise NotationError(Slip.BAD_RANGE, text.strip())
        self._expect_nothing_waiting()
        return tuple(self._tiles)

    def _read_word(self, word: str) -> None:
        tokens = _TOKEN.findall(fold(word))
        is_prefixed = len(tokens) > 1 and tokens[0] in _COLOR_WORDS and tokens[1].isdigit()
        for token in tokens:
            if token.isascii() and token.isdigit():
                self._number(token, word)
            elif token in _COLOR_WORDS and is_prefixed:
                self._expect_nothing_waiting()
                self._prefix = _COLOR_WORDS[token]
            elif token in _COLOR_WORDS:
                self._color(_COLOR_WORDS[token], word)
            elif token in _JOKER_WORDS and not self._range_word:
                self._tiles.append(JOKER)
                self._repeatable = 0
            elif token in _RANGE_WORDS:
                self._range_word = word
            elif token not in _FILLER_WORDS:
                slip = Slip.BAD_RANGE if token in _JOKER_WORDS else Slip.UNKNOWN_WORD
                raise NotationError(slip, word)
        if is_prefixed:
            if tokens[-1] in _COLOR_WORDS:
                raise NotationError(Slip.NO_NUMBER, word)
            self._color(self._prefix, word)
            self._prefix = Color.WILD

    def _number(self, digits: str, word: str) -> None:
        if len(digits) > 2 or int(digits) not in NUMBERS:
            raise NotationError(Slip.NO_SUCH_NUMBER, word)
        first = last = int(digits)
        if self._range_word:
            start = self._tiles[-1] if self._tiles else JOKER
            if start == JOKER or start.number >= last:
                raise NotationError(Slip.BAD_RANGE, word)
            first, self._range_color, self._range_word = start.number + 1, start.color, ""
        for number in range(first, last + 1):
            self._waiting.append(len(self._tiles))
            self._tiles.append(Tile(Color.WILD, number))
        self._waiting_word = word

    def _color(self, color: Color, word: str) -> None:
        if self._range_word or self._range_color not in (Color.WILD, color):
            raise NotationError(Slip.BAD_RANGE, word)
        if self._waiting:
            for index in self._waiting:
                self._tiles[index] = Tile(color, self._tiles[index].number)
            is_single = self._waiting == [len(self._tiles) - 1]
            self._repeatable = self._tiles[-1].number if is_single else 0
            self._waiting, self._range_color = [], Color.WILD
        elif self._repeatable:
            self._tiles.append(Tile(color, self._repeatable))
        else:
            raise NotationError(Slip.NO_NUMBER, word)

    def _expect_nothing_waiting(self) -> None:
        if self._waiting:
            raise NotationError(Slip.NO_COLOR, self._waiting_word)
