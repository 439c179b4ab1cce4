"""The opening (R9 to R11): what melds are worth, and which openings some tiles hold."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from tutor.rules.melds import SHORTEST, highest_reading, possible_melds
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import BOX, COPIES, HIGHEST, JOKER, Table, Tile, Tiles, without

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
    prospects = _Prospects(valued, rules)

    def extend(chosen: Table, lacking: int, left: Tiles, first: int) -> Iterator[Table]:
        for index in range(first, len(valued)):
            value, meld = valued[index]
            if value * (most_melds - len(chosen)) < lacking:
                return  # and those after it are worth no more
            rest = without(left, meld)
            if len(rest) == len(left) - len(meld):
                if value >= lacking:
                    yield (*chosen, meld)
                # What one more meld could give is as quickly tried as foreseen.
                elif lacking <= 2 * value or prospects.reach(rest, lacking - value):
                    yield from extend((*chosen, meld), lacking - value, rest, index)

    return extend((), rules.points_to_open, tiles, 0)


def points_toward_opening(tiles: Tiles, rules: RuleSet) -> int:
    """The minimum or more if the tiles hold an opening; else as near as they get."""
    return _points_toward_opening(tuple(sorted(tiles)), rules)


@lru_cache(maxsize=64)  # a screen asks several times for each move
def _points_toward_opening(tiles: Tiles, rules: RuleSet) -> int:
    if opening := next(openings(tiles, rules), None):
        return total_opening_points(opening, rules)
    prospects = _Prospects(_valued_melds(tiles, rules, _UNSPLITTABLE), rules)
    fewer = reversed(range(rules.points_to_open))
    return next((points for points in fewer if prospects.reach(tiles, points)), 0)


class _Prospects:
    """Whether some tiles can give so many points in melds.

    The highest tile goes into one of its own melds, or is left out. So no melds are tried again in
    another order, and a way is given up as soon as the tiles left add up to too little.
    """

    def __init__(self, valued: list[tuple[int, Tiles]], rules: RuleSet) -> None:
        self._worth = {tile: tile.number for _value, meld in valued for tile in meld}
        if JOKER in self._worth:
            highest = min(HIGHEST, max(self._worth.values()) + COPIES)
            self._worth[JOKER] = (
                highest if rules.joker_in_opening is None else rules.joker_in_opening
            )
        self._topped_by: dict[Tile, list[tuple[int, Tiles]]] = defaultdict(list)
        for value, meld in valued:
            self._topped_by[max(meld, key=_height)].append((value, meld))
        self._out_of_reach: dict[Tiles, int] = {}

    def reach(self, tiles: Tiles, points: int) -> bool:
        useful = (tile for tile in tiles if tile in self._worth)
        return self._reach(tuple(sorted(useful, key=_height)), points)

    def _reach(self, tiles: Tiles, points: int) -> bool:
        if points <= 0:
            return True
        beyond_reach = self._out_of_reach.get(tiles) or 1 + sum(self._worth[tile] for tile in tiles)
        if points >= beyond_reach:
            return False
        highest = tiles[-1]
        for value, meld in self._topped_by[highest]:
            rest = without(tiles, meld)
            if len(rest) == len(tiles) - len(meld) and self._reach(rest, points - value):
                return True
        if self._reach(tiles[: tiles.index(highest)], points):
            return True
        self._out_of_reach[tiles] = points
        return False


def _height(tile: Tile) -> tuple[int, int]:
    return tile.number, tile.color


def _valued_melds(tiles: Tiles, rules: RuleSet, longest: int) -> list[tuple[int, Tiles]]:
    """The dearest first."""
    valued = [(opening_points(meld, rules), meld) for meld in possible_melds(tiles, longest)]
    return sorted(valued, key=lambda entry: -entry[0])
