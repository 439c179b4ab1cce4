"""The opening (R9 to R11): what melds are worth, and which openings some tiles hold."""

from collections.abc import Iterable, Iterator
from functools import cache

from tutor.rules.melds import SHORTEST, highest_reading, possible_melds
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import BOX, Table, Tiles, contains, without

_MOST_MELDS = len(BOX) // SHORTEST
_UNSPLITTABLE = 5  # a longer run is worth no more than the two that it can be cut into


def opening_points(row: Tiles, rules: RuleSet) -> int:
    """What the row adds to an opening: nothing unless it is a meld."""
    reading = highest_reading(row)
    if reading is None:
        return 0
    if rules.joker_in_opening is None:
        return reading.face_value
    return sum(rules.joker_in_opening if tile.is_joker else tile.number for tile in row)


def total_opening_points(rows: Iterable[Tiles], rules: RuleSet) -> int:
    return sum(opening_points(row, rules) for row in rows)


def openings(
    tiles: Tiles, rules: RuleSet, longest: int = _UNSPLITTABLE, most_melds: int = _MOST_MELDS
) -> Iterator[Table]:
    """The ways to reach the minimum with these tiles alone, with no meld to spare."""
    valued = _valued_melds(tiles, rules, longest)

    def extend(chosen: Table, lacking: int, left: Tiles, first: int) -> Iterator[Table]:
        for index in range(first, len(valued)):
            value, meld = valued[index]
            if value * (most_melds - len(chosen)) < lacking:
                return  # and those after it are worth no more
            rest = without(left, meld)
            if len(rest) == len(left) - len(meld):
                if value >= lacking:
                    yield (*chosen, meld)
                else:
                    yield from extend((*chosen, meld), lacking - value, rest, index)

    return extend((), rules.points_to_open, tiles, 0)


def points_toward_opening(tiles: Tiles, rules: RuleSet) -> int:
    """The minimum or more if the tiles hold an opening; else as near as they get."""
    if opening := next(openings(tiles, rules), None):
        return total_opening_points(opening, rules)
    valued = _valued_melds(tiles, rules, _UNSPLITTABLE)

    @cache
    def most(left: Tiles) -> int:
        fitting = ((value, meld) for value, meld in valued if contains(left, meld))
        return max((value + most(without(left, meld)) for value, meld in fitting), default=0)

    return most(tuple(sorted(tiles)))


def _valued_melds(tiles: Tiles, rules: RuleSet, longest: int) -> list[tuple[int, Tiles]]:
    """The dearest first."""
    valued = [(opening_points(meld, rules), meld) for meld in possible_melds(tiles, longest)]
    return sorted(valued, key=lambda entry: -entry[0])
