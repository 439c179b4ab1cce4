"""The opening (R9 to R11): what melds are worth, and which openings some tiles hold."""

from collections.abc import Iterable, Iterator

from tutor.rules.melds import highest_reading, possible_melds
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import Table, Tiles, without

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


def openings(tiles: Tiles, rules: RuleSet, longest: int = _UNSPLITTABLE) -> Iterator[Table]:
    """The ways to reach the minimum with these tiles alone, with no meld to spare."""
    attempts = _attempts(tiles, rules, longest)
    return (melds for melds, points in attempts if points >= rules.opening_minimum)


def points_toward_opening(tiles: Tiles, rules: RuleSet) -> int:
    """The minimum or more if the tiles hold an opening; else as near as they get."""
    best = 0
    for _melds, points in _attempts(tiles, rules, _UNSPLITTABLE):
        best = max(best, points)
        if best >= rules.opening_minimum:
            break
    return best


def _attempts(tiles: Tiles, rules: RuleSet, longest: int) -> Iterator[tuple[Table, int]]:
    valued = [(opening_points(meld, rules), meld) for meld in possible_melds(tiles, longest)]
    valued.sort(key=lambda entry: -entry[0])

    def extend(chosen: Table, points: int, left: Tiles, first: int) -> Iterator[tuple[Table, int]]:
        for index in range(first, len(valued)):
            value, meld = valued[index]
            rest = without(left, meld)
            if len(rest) == len(left) - len(meld):
                yield (*chosen, meld), points + value
                if points + value < rules.opening_minimum:
                    yield from extend((*chosen, meld), points + value, rest, index)

    return extend((), 0, tiles, 0)
