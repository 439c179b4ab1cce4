"""The sheets of tile pictures: which cell holds what. scripts/draw_art.py draws them."""

from enum import IntEnum

from tutor.rules.tiles import COLORS, HIGHEST, Color, Tile

# One sheet for each of these tile widths, so that a tile is never scaled down by much.
TILE_WIDTHS = (48, 80, 128, 192)
# And one disc of each side: mipmaps would do as well, but can take 0.1 s to make.
DISC_SIDES = (16, 32, 64, 128)
ASPECT = 11 / 8  # a tile's height over its width
MARGIN = 1 / 16  # around a tile in its cell, for its shadow, in tile widths
COLUMNS, LINES = HIGHEST, 10
# Each other fourth colour has a sheet of these two lines alone: its tiles, and jokers as them.
FOURTH_LINES = (int(Color.GREEN), len(COLORS) + Color.GREEN)

Cell = tuple[int, int]  # column, and line from the top


class Emblem(IntEnum):
    JOKER = 0
    BACK = 1
    HALO = 2
    SPARK = 3
    PADLOCK = 4
    DOT = 5
    GLOW = 6
    TICK = 7
    WARNING = 8

    @property
    def cell(self) -> Cell:
        return self.value, LINES - 1


def cell_of(tile: Tile, stands_for: Tile | None = None) -> Cell:
    if not tile.is_joker:
        return tile.number - 1, tile.color
    if stands_for is None:
        return Emblem.JOKER.cell
    return stands_for.number - 1, len(COLORS) + stands_for.color


def cell_size(tile_width: int) -> tuple[int, int]:
    return round(tile_width * (1 + 2 * MARGIN)), round(tile_width * (ASPECT + 2 * MARGIN))
