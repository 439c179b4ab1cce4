"""How the felt and the rack are ruled: in cells of half a tile, centred in their area."""

from tutor.activity.board.drops import CELLS_A_TILE
from tutor.ui.geometry.rect import Rect

STEP = 1.04  # a tile and the seam beside it, in tile widths


def cell_width(tile: float) -> float:
    return tile * STEP / CELLS_A_TILE


def left_edge(area: Rect, cells: int, tile: float) -> float:
    """The last tile of a line needs no seam."""
    return area.center[0] - (cells * cell_width(tile) - (STEP - 1) * tile) / 2
