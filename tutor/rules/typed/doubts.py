"""What people type that could mean two things. Each is refused, and none is guessed at."""

from collections.abc import Iterable
from itertools import pairwise

from tutor.rules.melds import SHORTEST
from tutor.rules.tiles import HIGHEST, SUITS
from tutor.rules.typed.dashes import check_dashes, without_list_hyphens
from tutor.rules.typed.reader import read_row
from tutor.rules.typed.slips import NotationError, Slip
from tutor.rules.typed.tokens import (
    FILLER_WORDS,
    FOURTH_COLOR_NAMES,
    HYPHENS,
    Token,
    as_typed,
    at,
    colors_lead,
)

_CARD_SUITS = set(SUITS.values()) - {"★"}
_JACK = 11


def check_fourth_color(tokens: Iterable[Token]) -> None:
    typed = {token.text: token.word for token in tokens}
    used = [found for names in FOURTH_COLOR_NAMES if (found := sorted(names & typed.keys()))]
    if len(used) > 1:
        raise NotationError(Slip.TWO_FOURTH_COLORS, typed[used[-1][0]])


def check_a(row: list[Token]) -> None:
    """In `4 a 7 rojo` the `a` may be "to" or azul. In `4 a 7 r` it is a letter like the other."""
    colors = [token for token in row if token.is_color]
    is_spelled = any(len(color.text) > 1 for color in colors)
    if all(len(color.word) == 1 for color in colors):
        return
    last = HIGHEST
    for token, following in pairwise(row):
        last = last if token.number is None else token.number
        is_alone = token.word == "a" or (token.word == "A" and is_spelled)
        if is_alone and not token.is_before_comma and (following.number or 0) > last + 1:
            raise NotationError(Slip.RANGE_OR_BLUE, token.word)


def check_words(row: list[Token]) -> None:
    _Doubts(row).check()
    check_dashes(row)


def check_commas(row: list[Token]) -> None:
    """A comma or a "y" joins tiles. With a meld's worth on each side, it may part melds."""
    commas = [n + 1 for n, token in enumerate(row[:-1]) if token.is_before_comma and token.is_last]
    conjunctions = [n for n, token in enumerate(row) if token.text in ("y", "and")]
    for cuts in (commas, conjunctions, sorted({*commas, *conjunctions})):
        parts = (row[start:end] for start, end in pairwise([0, *cuts, len(row)]))
        if cuts and all(map(_could_be_a_meld, parts)):
            raise NotationError(Slip.ONE_MELD_OR_TWO, as_typed(row[cuts[0] - 1], row[cuts[0] + 1]))


def _could_be_a_meld(part: list[Token]) -> bool:
    try:
        return len(read_row(without_list_hyphens(part))) >= SHORTEST
    except NotationError:
        return False


class _Doubts:
    def __init__(self, row: list[Token]) -> None:
        self._row = row
        self._colors_lead = colors_lead(row)
        self._color_count = sum(token.is_color for token in row)
        self._has_suits = any(token.text in _CARD_SUITS for token in row)
        # As in `3 r 4 r`, where any other lone letter may be a colour too.
        initials = [n for n, token in enumerate(row) if token.is_color and len(token.text) == 1]
        self._has_lone_initials = bool(initials) and not any(map(self._touches_a_number, initials))
        numbers = sum(token.is_number for token in row)
        has_a_prefix = any(token.is_prefixed for token in row)
        leads_them_all = self._color_count == 1 and (self._colors_lead or has_a_prefix)
        self._shares_colors = numbers > self._color_count or leads_them_all

    def check(self) -> None:
        for index, token in enumerate(self._row):
            if slip := self._about_a_letter(index):
                raise NotationError(slip, token.word)
        for index, pair in enumerate(pairwise(self._row)):
            if self._may_be_a_count(index):
                raise NotationError(Slip.COUNT_OR_TILE, as_typed(*pair))
            if self._may_be_the_jokers(index + 1) or self._may_be_an_english_jokers(index):
                raise NotationError(Slip.WHOSE_COLOR, as_typed(*pair))
        self._check_stars()

    def _about_a_letter(self, index: int) -> Slip | None:
        token = self._row[index]
        if token.text == "y" and self._may_be_yellow(index):
            return Slip.YELLOW_OR_AND
        if token.text == "b":
            return Slip.BLUE_OR_BLACK
        if token.text == "a" and self._has_suits and not self._touches_a_number(index):
            return Slip.BLUE_OR_ACE
        if token.text == "j" and self._may_be_a_jack(index):
            return Slip.JOKER_OR_JACK
        if token.is_joker and self._may_be_a_color(index):
            return Slip.COUNT_OR_TILE if token.text == "*" else Slip.JOKER_OR_COLOR
        return None

    def _may_be_yellow(self, index: int) -> bool:
        before, after = self._at(index - 1), self._at(index + 1)
        if self._touches_a_number(index):
            return True
        if not self._has_lone_initials or self._has_suits:
            return False
        is_between_tiles = (before.is_color or before.is_joker) and after.is_item
        closes_a_list = (
            self._at(index - 2).is_before_comma
            and self._at(index - 2).is_item
            and not (before.is_before_comma or self._row[index].is_before_comma)
            and after.is_item
            and not self._at(index + 2).is_item
        )
        return not closes_a_list and (self._colors_lead or not is_between_tiles)

    def _may_be_a_jack(self, index: int) -> bool:
        """A jack would have a colour, so a J that none reaches is a joker."""
        before, after = self._at(index - 1), self._at(index + 1)
        if self._colors_lead:
            has_its_own = before.is_color
        else:
            has_its_own = after.is_color and not after.is_prefixed
        if has_its_own or (before.is_color and self._row[index].place == 1):
            return True
        is_in_its_place = before.number == _JACK - 1 or after.number == _JACK + 1
        is_reached = self._shares_colors or self._row[index].is_prefixed
        return is_reached and (self._has_suits or is_in_its_place)

    def _may_be_a_color(self, index: int) -> bool:
        token = self._row[index]
        if token.place > 0 and self._at(index - 1).is_number:
            return not (token.place > 1 and self._at(index - 2).is_color and token.is_prefixed)
        if not token.is_last and self._at(index + 1).is_number:
            return token.is_prefixed or self._is_bare(index + 1)
        is_by_a_number = self._is_bare(index + 1 if self._colors_lead else index - 1)
        return token.text == "j" and self._has_lone_initials and is_by_a_number

    def _may_be_a_count(self, index: int) -> bool:
        """Only 1 and 2 can be: the box has two of each tile."""
        token, before, after = self._row[index], self._at(index - 1), self._at(index + 1)
        if token.number not in (1, 2) or token.is_before_comma or not token.is_last:
            return False
        if token.place > 0 and before.is_color:  # as in R1
            return False
        if token.word.isalpha() and after.is_number and not after.word.isalpha():  # dos 7R
            return True
        goes_on_a_run = before.number == token.number - 1 and self._is_bare(index - 1)
        is_led = self._colors_lead and (before.is_color or before.text == ":")
        return after.is_joker and not (goes_on_a_run or is_led)

    def _may_be_the_jokers(self, index: int) -> bool:
        """A colour that the numbers before the joker would take, in a row that has others."""
        token, joker = self._row[index], self._at(index - 1)
        if token.text not in ("rojo", "negro") or joker.text != "comodin" or self._colors_lead:
            return False
        number = index - 3 if self._at(index - 2).text in FILLER_WORDS | HYPHENS else index - 2
        return self._is_bare(number) and self._color_count > 1

    def _may_be_an_english_jokers(self, index: int) -> bool:
        """In "6 red, black joker" it would make a black 6."""
        token, before, after = self._row[index], self._at(index - 1), self._at(index + 1)
        is_a_pair = token.text in ("red", "black") and after.text == "joker"
        is_spare = not (before.is_number or token.is_before_comma or self._colors_lead)
        return is_a_pair and is_spare and index > 0

    def _check_stars(self) -> None:
        """In a chat, stars round some words make them bold."""
        stars = [(n, token) for n, token in enumerate(self._row) if token.text == "*"]
        texts = {n for n, token in enumerate(self._row) if token.text not in HYPHENS}
        opens = [
            star for n, star in stars if star.place == 0 and not star.is_last and n + 1 in texts
        ]
        closes = [star for n, star in stars if star.place > 0 and star.is_last and n - 1 in texts]
        if opens and closes:
            raise NotationError(Slip.JOKER_OR_MARK, opens[0].word)

    def _touches_a_number(self, index: int) -> bool:
        token = self._row[index]
        if token.place > 0 and self._at(index - 1).is_number:
            return True
        return not token.is_last and self._at(index + 1).is_number

    def _is_bare(self, index: int) -> bool:
        """A number with no colour joined to it, or right after it."""
        token, after = self._at(index), self._at(index + 1)
        has_its_own = after.is_color and not (self._colors_lead or after.is_prefixed)
        return token.is_number and not (token.is_prefixed or has_its_own)

    def _at(self, index: int) -> Token:
        return at(self._row, index)
