"""Pieces on the rack. Its shape depends on their count alone, so arranging them resizes nothing."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from tutor.ui.geometry.atlas import ASPECT
from tutor.ui.geometry.rect import Rect

# In tile widths.
_STEP = 1.06
_GAP = 0.55  # between clusters, where there is room
_LINE_GAP = 0.12
_RIM = 0.16
_LEDGE = 0.3
_FOR_GAPS = 1.6  # kept free on each line
_LARGEST_SHARE = 0.36  # of the board's height


class RackShape(NamedTuple):
    tile: float
    lines: int

    @property
    def height(self) -> float:
        return self.tile * (self.lines * (ASPECT + _LINE_GAP) - _LINE_GAP + _RIM + _LEDGE)


def rack_shape(count: int, width: float, height: float, widest: float, least: float) -> RackShape:
    """The fewest lines on which tiles are `least` wide; else those on which they are widest."""
    most = height * _LARGEST_SHARE
    shapes = [shape_on(lines, count, width, most, widest) for lines in range(1, 6)]
    return next(
        (s for s in shapes if s.tile >= least), max(shapes, key=lambda s: (s.tile, -s.lines))
    )


def shape_on(lines: int, count: int, width: float, height: float, widest: float) -> RackShape:
    across = width / (ceil(max(1, count) / lines) * _STEP + _FOR_GAPS + 2 * _RIM)
    down = round(height / RackShape(1, lines).height, 3)
    return RackShape(int(min(widest, across, down)), lines)


def rack_places(clusters: Sequence[int], area: Rect, shape: RackShape) -> list[Rect]:
    """One for each piece, in order."""
    starts_cluster = [index == 0 for size in clusters for index in range(size)]
    on_a_line, tile = max(1, ceil(len(starts_cluster) / shape.lines)), shape.tile
    spare = area.width / tile - 2 * _RIM - on_a_line * _STEP
    # Room for a few gaps is kept to the right, so that making one shifts no tile before it.
    left = _RIM + max(0.0, spare - _GAP * (on_a_line // 3)) / 2
    places, area = [], area.centered(area.width, shape.height)
    for first in range(0, len(starts_cluster), on_a_line):
        line = starts_cluster[first : first + on_a_line]
        gaps = sum(line[1:])
        gap = min(_GAP, spare / max(1, gaps))
        x = min(left, _RIM + spare - gap * gaps)
        top = area.top - tile * (_RIM + first // on_a_line * (ASPECT + _LINE_GAP))
        for index, is_start in enumerate(line):
            x += gap if is_start and index else 0
            places.append(Rect(area.x + x * tile, top - ASPECT * tile, tile, ASPECT * tile))
            x += _STEP
    return places
