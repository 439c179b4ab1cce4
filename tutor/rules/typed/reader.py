"""A row of tokens, read as tiles."""

from dataclasses import dataclass

from tutor.rules.melds import SHORTEST
from tutor.rules.tiles import NUMBERS, Color, Tile, Tiles
from tutor.rules.typed.slips import NotationError, Slip
from tutor.rules.typed.tokens import (
    COLOR_WORDS,
    FILLER_WORDS,
    JOKER_WORDS,
    MELD_WORDS,
    PLURAL_JOKERS,
    RANGE_WORDS,
    Token,
    at,
    colors_lead,
)

_LOOK_AHEAD = 9  # tokens from a colour that comes first to its number


def read_row(row: list[Token]) -> Tiles:
    row = _with_jokers_counted(row)
    if at(row, 0).text == "a" and at(row, 1).is_color:  # as in "a blue run"
        row = row[1:]
    try:
        tiles = _tiles_of(row)
    except NotationError:
        tiles = _tiles_of(_without_jokers_colors(row))
    named = [token for token in row if token.text in MELD_WORDS]
    if named and (len(named) > 1 or len(tiles) < SHORTEST):
        raise NotationError(Slip.UNCLEAR_MELD, named[-1].word)
    return tiles


def _with_jokers_counted(row: list[Token]) -> list[Token]:
    """In "2 comodines" the plural shows that the number is a count."""
    counted: list[Token] = []
    for index, token in enumerate(row):
        is_two = at(row, index - 1).text in ("2", "both", "ambos")
        if token.text in PLURAL_JOKERS and is_two and at(row, index - 2).number != 1:
            counted[-1:] = [token._replace(text="comodin")] * 2
        else:
            counted.append(token)
    return counted


def _without_jokers_colors(row: list[Token]) -> list[Token]:
    """A box's two jokers have colours, which mean nothing: "comodín negro", "black joker"."""
    leads = colors_lead(
        [token for index, token in enumerate(row) if not _tints_a_joker(row, index)]
    )
    kept: list[Token] = []
    is_wanted = False  # by a number that has no colour yet
    for index, token in enumerate(row):
        if leads:
            is_wanted = at(row, index + 1).is_number and not token.is_before_comma
        if is_wanted or not _tints_a_joker(row, index):
            kept.append(token)
            if token.is_number or token.is_color:
                is_wanted = token.is_number and not token.is_prefixed
    return kept


def _tints_a_joker(row: list[Token], index: int) -> bool:
    token, before, after = row[index], at(row, index - 1), at(row, index + 1)
    if not token.is_color or not token.is_a_word or len(token.text) == 1:
        return False
    follows_it = before.text in ("comodin", "joker") and not before.is_before_comma
    is_english = token.text in ("red", "black") and after.text == "joker"
    return follows_it or (is_english and not token.is_before_comma)


@dataclass
class _Item:
    """A number, or with 0 a joker."""

    number: int
    word: str
    color: Color | None = None
    ends_a_range: bool = False


def _tiles_of(row: list[Token]) -> Tiles:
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

    def __init__(self, row: list[Token]) -> None:
        self._row = row
        self._items: list[_Item] = []
        self._waiting: list[_Item] = []  # for their colour
        self._leading: Color | None = None
        self._range_word = ""  # set between a range's two ends
        self._repeatable = 0  # the number in "10 azul, verde y rojo"
        self._colors_lead = colors_lead(row)

    def items(self) -> list[_Item]:
        for index, token in enumerate(self._row):
            if token.place == 0 and not self._colors_lead:
                self._leading = None
            self._read(token, index)
        if self._range_word:
            raise NotationError(Slip.BAD_RANGE, self._range_word)
        return self._items

    def _read(self, token: Token, index: int) -> None:
        if token.is_number:
            self._number(token)
        elif token.text in COLOR_WORDS and (self._colors_lead or token.is_prefixed):
            self._leading_color(token, self._row[index + 1 : index + _LOOK_AHEAD])
        elif token.text in COLOR_WORDS:
            self._trailing_color(token)
        elif token.text in JOKER_WORDS | RANGE_WORDS:
            if self._range_word or (token.text in RANGE_WORDS and not self._items):
                raise NotationError(Slip.BAD_RANGE, token.word)
            if token.text in RANGE_WORDS:
                self._range_word = token.word
            else:
                self._items.append(_Item(0, token.word, Color.WILD))
                self._repeatable = 0
        elif token.text not in FILLER_WORDS and not (token.text == ":" and self._colors_lead):
            raise NotationError(Slip.UNKNOWN_WORD, token.word)

    def _number(self, token: Token) -> None:
        if len(token.text) > 2 or int(token.text) not in NUMBERS:
            raise NotationError(Slip.NO_SUCH_NUMBER, token.word)
        item = _Item(int(token.text), token.word, self._leading, bool(self._range_word))
        self._items.append(item)
        self._range_word, self._repeatable = "", 0 if item.ends_a_range else item.number
        if item.color is None:
            self._waiting.append(item)

    def _leading_color(self, token: Token, rest: list[Token]) -> None:
        if self._waiting:
            raise NotationError(Slip.NO_COLOR, self._waiting[-1].word)
        following = next((t for t in rest if t.is_number or t.text in COLOR_WORDS), None)
        is_after_its_number = token.place > 0 and not token.is_prefixed
        ends_its_word = token.place > 0 and not (rest and rest[0].place)
        if not (following and following.is_number) or is_after_its_number or ends_its_word:
            raise NotationError(Slip.NO_NUMBER, token.word)
        self._leading = COLOR_WORDS[token.text]

    def _trailing_color(self, token: Token) -> None:
        color = COLOR_WORDS[token.text]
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
