"""The runs that one colour has open between two numbers, counted by how long they are."""

from collections.abc import Iterable
from itertools import product

from tutor.rules.tiles import COLORS, JOKER, NUMBERS, Color, Tile, Tiles

MOST_RUNS = 4  # both twins and both jokers

# A state is an index here: how many open runs have one tile, two tiles, and enough. 0 is none.
STATES = [each for each in product(range(MOST_RUNS + 1), repeat=3) if sum(each) <= MOST_RUNS]
MAY_END = frozenset(state for state, (ones, twos, _long) in enumerate(STATES) if not ones + twos)
SUIT_TILES = [[Tile(color, number) for number in NUMBERS] for color in COLORS]


def runs_of(color: Color, path: Iterable[tuple[int, int]]) -> list[Tiles]:
    """From the jokers put in runs at each number, and the state after it."""
    runs: list[list[Tile]] = []
    open_runs: list[list[Tile]] = []  # shortest first, so that it is the long that end
    for tile, (jokers, state) in zip(SUIT_TILES[color], path, strict=True):
        if state or open_runs:
            ones, twos, long = STATES[state]
            started: list[list[Tile]] = [[] for _run in range(ones)]
            runs += started
            open_runs = (started + open_runs)[: ones + twos + long]
            for place, run in enumerate(reversed(open_runs)):
                run.append(JOKER if place < jokers else tile)
    return [*map(tuple, runs)]
