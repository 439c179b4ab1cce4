"""The rack's shape: tiers ruled in half tiles. A full one gains a tier."""

from math import ceil
from typing import NamedTuple

from tutor.activity.board.drops import CELLS_A_TILE, Spot
from tutor.activity.board.rack import Rack
from tutor.activity.board.shelving import Tiers
from tutor.ui.geometry.atlas import ASPECT
from tutor.ui.geometry.measures import Measures
from tutor.ui.geometry.rect import Rect
from tutor.ui.geometry.ruling import STEP, cell_width, left_edge

# In tile widths.
_RIM = 0.12
_LEDGE = 0.16  # under each tier
_TIER = ASPECT + _RIM + _LEDGE
_WOODEN_TIER = 16  # tiles; a tablet's has as many either way up, so that turning it moves none
# Of the board's height: what the rack may take before its tiles shrink, and what it never passes.
_USUAL_SHARE, _LARGEST_SHARE = 0.42, 0.8


class RackGrid(NamedTuple):
    tile: float
    size: Tiers
    area: Rect = Rect(0, 0, 0, 0)

    @property
    def height(self) -> float:
        return self.tile * _TIER * self.size.lines

    def tier(self, line: int) -> Rect:
        height = self.tile * _TIER
        return self.area._replace(y=self.area.top - (line + 1) * height, height=height)

    def rect_at(self, spot: Spot) -> Rect:
        bottom = self.tier(spot.line).y + _LEDGE * self.tile
        return Rect(
            self._left + spot.cell * cell_width(self.tile), bottom, self.tile, self.tile * ASPECT
        )

    def spot_at(self, tile: Rect) -> Spot:
        x, y = tile.center
        line = int((self.area.top - y) // (self.tile * _TIER))
        cell = round((x - self.tile / 2 - self._left) / cell_width(self.tile))
        last = self.size.cells - CELLS_A_TILE
        return Spot(max(0, min(line, self.size.lines - 1)), max(0, min(cell, last + 1)))

    @property
    def _left(self) -> float:
        return left_edge(self.area, self.size.cells, self.tile)


def rack_grid(rack: Rack, room: Rect, measures: Measures, least_tiers: int = 0) -> RackGrid:
    """For the board's `room`. Only a rack that would leave no table has tiles under the least."""
    count = len(rack.pieces)
    wanted = _WOODEN_TIER if measures.is_a_game else min(_WOODEN_TIER, count + 1)
    widest = min(measures.widest_in_rack, room.width / (wanted * STEP + 2 * _RIM))
    widest = max(widest, measures.least)
    for tile in (widest, *range(ceil(widest) - 1, 0, -1)):
        across = max(1, int((room.width / tile - 2 * _RIM) / STEP + 1e-6))
        if measures.is_a_game and tile == widest:
            across = min(across, _WOODEN_TIER)
        tiers = 2 if measures.is_a_game else 1
        tiers = max(tiers, ceil(count / across))
        kept = max(least_tiers, _tiers_to_keep(rack, across))
        if kept * tile * _TIER <= _LARGEST_SHARE * room.height:
            tiers = max(tiers, kept)
        grid = RackGrid(tile, Tiers(tiers, CELLS_A_TILE * across))
        share = _USUAL_SHARE if tile - 1 >= measures.least else _LARGEST_SHARE
        if grid.height <= share * room.height:
            break
    return grid


def _tiers_to_keep(rack: Rack, across: int) -> int:
    """A tier stays while its owner has a tile on it, unless the window has another width."""
    is_the_same = rack.size is None or rack.size.tiles_each == across
    return rack.tiers_in_use if is_the_same else 0
