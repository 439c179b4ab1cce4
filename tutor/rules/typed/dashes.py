"""A dash may make a range, join a list or part two melds. Only a range makes up tiles."""

from itertools import groupby, pairwise
from operator import attrgetter

from tutor.rules.melds import SHORTEST
from tutor.rules.typed.slips import NotationError, Slip
from tutor.rules.typed.tokens import HYPHENS, RANGE_WORDS, Token, as_typed, at

_TOKENS_OF_A_MELD = 12  # enough for its first three tiles, however they are written
_TOKENS_OF_A_PAIR = 5


def without_list_hyphens(row: list[Token]) -> list[Token]:
    """Three or more tiles joined by hyphens are a list, and never a range."""
    # A dash may be typed as two hyphens.
    row = row[:1] + [b for a, b in pairwise(row) if not {a.text, b.text} <= RANGE_WORDS]
    links = [index for index, token in enumerate(row) if token.text in RANGE_WORDS]
    dropped = set()
    for first, second in pairwise(links):
        if sum(token.is_item for token in row[first + 1 : second]) > 1:
            continue  # two ranges, as in `1-3R 5-7A`
        pair, has_ends = (row[first], row[second]), first > 0 and second < len(row) - 1
        if not has_ends or any(link.text not in HYPHENS for link in pair):
            raise NotationError(Slip.BAD_RANGE, row[second].word)
        is_spaced = [len(link.word) == 1 for link in pair]
        is_tight = [link.place > 0 and link.word[-1] not in HYPHENS for link in pair]
        if any(is_spaced) and any(is_tight):
            raise NotationError(Slip.RANGE_OR_LIST, pair[is_tight.index(True)].word)
        dropped |= {first, second}
    return [token for index, token in enumerate(row) if index not in dropped]


def check_dashes(row: list[Token]) -> None:
    """Refuses one that could be read in two of those ways."""
    ranged = without_list_hyphens(row)
    if len(ranged) < len(row):
        _check_list(row)
    for index in range(1, len(ranged) - 1):
        if ranged[index].text in HYPHENS and not _is_plainly_a_range(ranged, index):
            raise NotationError(Slip.RANGE_OR_BREAK, as_typed(ranged[index - 1], ranged[index + 1]))


def _check_list(row: list[Token]) -> None:
    """`1-3R-7-9A` looks like two ranges too."""
    groups = groupby(row, attrgetter("is_color"))
    stretches = [[*tokens] for is_color, tokens in groups if not is_color]
    for stretch in stretches if len(stretches) > 1 else ():
        places = [index for index, token in enumerate(stretch) if token.is_number]
        if len(places) == 2 and places[1] == places[0] + 2:
            first, link, last = stretch[places[0] : places[1] + 1]
            if link.text in HYPHENS and (last.number or 0) > (first.number or 0) + 1:
                raise NotationError(Slip.RANGE_OR_LIST, link.word)


def _is_plainly_a_range(row: list[Token], index: int) -> bool:
    dash, before, after = row[index], row[index - 1], row[index + 1]
    is_tight = dash.place > 0 and not dash.is_last
    if before.is_number and after.is_number:  # the two ends share a colour
        if is_tight and (dash.is_prefixed or at(row, index + 2).place > 0):
            return True  # which is in the same word: 4-7R
        goes_on = at(row, index - 2).is_item, at(row, index + 2).is_item
        return not before.is_prefixed and not (all(goes_on) if is_tight else any(goes_on))
    if len(row) == _TOKENS_OF_A_PAIR and _are_neighbours(row):
        return True  # as a list it gives the same tiles
    is_one_word = is_tight and before.place > 0 and not after.is_last  # as 8A-11A is
    sides = row[max(0, index - _TOKENS_OF_A_MELD) : index], row[index : index + _TOKENS_OF_A_MELD]
    parts_melds = all(sum(token.is_item for token in side) >= SHORTEST for side in sides)
    return is_one_word and not parts_melds


def _are_neighbours(row: list[Token]) -> bool:
    numbers = [token.number for token in row if token.number]
    return len(numbers) == 2 and numbers[0] + 1 == numbers[1]
