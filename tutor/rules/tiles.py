"""Tiles as values: twins are equal, and collections of tiles are multisets."""

from collections.abc import Iterable
from enum import IntEnum
from itertools import chain
from typing import NamedTuple


class Color(IntEnum):
    RED = 0
    BLUE = 1
    BLACK = 2
    GREEN = 3
    WILD = 4


class Tile(NamedTuple):
    color: Color
    number: int

    @property
    def is_joker(self) -> bool:
        return self.color is Color.WILD


Tiles = tuple[Tile, ...]
Table = tuple[Tiles, ...]

# The box is fixed: four colours, two copies of each tile, two jokers, and 1 to 13 with no 13 to 1.
# These are names, not settings. The solver's tables, the pictures and stored games all assume them.
COLORS = (Color.RED, Color.BLUE, Color.BLACK, Color.GREEN)
SUITS = {Color.RED: "♥", Color.BLUE: "♦", Color.BLACK: "♠", Color.GREEN: "♣", Color.WILD: "★"}
HIGHEST = 13
NUMBERS = range(1, HIGHEST + 1)
COPIES = 2
JOKER = Tile(Color.WILD, 0)
BOX: Tiles = (*(Tile(color, number) for color in COLORS for number in NUMBERS), JOKER) * COPIES


def flatten(table: Iterable[Iterable[Tile]]) -> Tiles:
    return tuple(chain.from_iterable(table))


def numbered(tiles: Iterable[Tile]) -> Tiles:
    return tuple([tile for tile in tiles if tile.number])


def without(tiles: Iterable[Tile], removed: Iterable[Tile]) -> Tiles:
    """The tiles left after taking one out for each in `removed`, in their order."""
    pending: dict[Tile, int] = {}
    for tile in removed:
        pending[tile] = pending.get(tile, 0) + 1
    left = []
    for tile in tiles:
        if pending.get(tile):
            pending[tile] -= 1
        else:
            left.append(tile)
    return tuple(left)


def shared(tiles: Tiles, others: Iterable[Tile]) -> Tiles:
    return without(tiles, without(tiles, others))


def contains(tiles: Iterable[Tile], wanted: Iterable[Tile]) -> bool:
    return not without(wanted, tiles)


def run_order(tile: Tile) -> tuple[int, int]:
    return tile.color, tile.number


def group_order(tile: Tile) -> tuple[int, int]:
    return tile.number or HIGHEST + 1, tile.color
