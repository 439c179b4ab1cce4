"""What can be wrong with a row or a turn, as data. `tutor.coach` puts it in words."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from tutor.rules.melds import LONGEST_GROUP, SHORTEST, is_meld
from tutor.rules.tiles import HIGHEST, Tile, Tiles, numbered, without


class Problem(Enum):
    TOO_SHORT = auto()
    COLOR_TWICE = auto()
    FIFTH_TILE = auto()
    STRAY_NUMBER = auto()
    GAP = auto()
    NUMBER_TWICE = auto()
    MIXED_COLORS = auto()
    WRAPS_AROUND = auto()
    LONGER_THAN_SUIT = auto()
    OPENING_TOO_SMALL = auto()
    OPENING_BORROWS = auto()
    TABLE_BEFORE_OPENING = auto()
    NOTHING_LAID = auto()
    NOT_IN_RACK = auto()
    TAKEN_FROM_TABLE = auto()


@dataclass(frozen=True)
class Fault:
    rule: str
    problem: Problem
    tiles: Tiles = ()  # those to blame; for a gap, those that are missing
    row: Tiles = ()
    points: int = 0  # what a short opening is worth


def row_faults(row: Tiles) -> list[Fault]:
    """Every reason why the row is not a meld."""
    if is_meld(row):
        return []
    real = numbered(row)
    for number, count in Counter(tile.number for tile in real).most_common(1):
        if 2 * count > len(real):
            return [Fault("R6", *found, row) for found in _group_problems(row, number)]
    if len({tile.color for tile in real}) == 1:
        if len(row) > HIGHEST:
            return [Fault("K1", Problem.LONGER_THAN_SUIT, row, row)]
        if _wraps_around(row):
            return [Fault("K1", Problem.WRAPS_AROUND, row, row)]
    return [Fault("R7", *found, row) for found in _run_problems(row)]


def _group_problems(row: Tiles, number: int) -> Iterator[tuple[Problem, Tiles]]:
    real = numbered(row)
    if len(row) < SHORTEST:
        yield Problem.TOO_SHORT, row
    if strays := tuple(tile for tile in real if tile.number != number):
        yield Problem.STRAY_NUMBER, strays
    if twins := tuple(t for t, count in Counter(real).items() if count > 1 and t.number == number):
        yield Problem.COLOR_TWICE, twins
    if len(row) > LONGEST_GROUP:
        yield Problem.FIFTH_TILE, row


def _run_problems(row: Tiles) -> Iterator[tuple[Problem, Tiles]]:
    real = numbered(row)
    if len(row) < SHORTEST:
        yield Problem.TOO_SHORT, row
    if not real:
        return
    color, count = Counter(tile.color for tile in real).most_common(1)[0]
    if count < len(real):
        strays = tuple(tile for tile in real if tile.color != color)
        yield Problem.MIXED_COLORS, strays if 2 * count > len(real) else real
        if is_meld(without(row, strays)):
            return  # any gap or repeat is only the strays'
    numbers = Counter(tile.number for tile in real)
    if repeated := tuple(tile for tile in real if numbers[tile.number] > 1):
        yield Problem.NUMBER_TWICE, repeated
    missing = [Tile(color, n) for n in range(min(numbers), max(numbers)) if n not in numbers]
    if len(missing) > len(row) - len(real):
        yield Problem.GAP, tuple(missing)


def _wraps_around(row: Tiles) -> bool:
    numbers = sorted(tile.number for tile in numbered(row))
    if len(row) < SHORTEST or len(set(numbers)) < len(numbers):
        return False
    widest_hole = max(high - low - 1 for low, high in pairwise(numbers))
    return HIGHEST - widest_hole <= len(row)
