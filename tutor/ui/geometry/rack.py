"""Pieces on the rack, in lines, with a gap between clusters."""

from collections.abc import Sequence
from math import ceil

from tutor.ui.geometry.atlas import ASPECT
from tutor.ui.geometry.rect import Rect

# In tile widths.
_STEP = 1.06
_GAP = 0.6
_LINE_GAP = 0.16  # room for a tile to be lifted
_RIM = 0.2
_FREE_END = 0.8  # bare wood beside the tiles, where a new cluster can be started


def lines_needed(clusters: Sequence[int], room: int, width: float, tile: float) -> int:
    """For clusters of those sizes, and `room` tiles in all."""
    laid = max(0, room - sum(clusters))
    return max(1, len(_lines([*clusters[:-1], sum(clusters[-1:]) + laid], _capacity(width, tile))))


def rack_height(lines: int, tile: float) -> float:
    return tile * (lines * (ASPECT + _LINE_GAP) - _LINE_GAP + 2 * _RIM)


def rack_places(clusters: Sequence[int], area: Rect, tile: float) -> list[Rect]:
    """One for each piece, in order."""
    capacity = _capacity(area.width, tile)
    lines = _lines(clusters, capacity)
    if len(lines) > 1:
        # As even as the lines can be made.
        narrowest = ceil(sum(line[-1] + _STEP for line in lines) / len(lines))
        tries = (_lines(clusters, narrow) for narrow in range(narrowest, int(capacity) + 1))
        lines = next((each for each in tries if len(each) == len(lines)), lines)
    widest = max((line[-1] + 1 for line in lines), default=0)
    block = area.centered(widest * tile, rack_height(len(lines), tile) - 2 * _RIM * tile)
    first = Rect(block.x, block.top - ASPECT * tile, tile, ASPECT * tile)
    return [
        first.moved(x * tile, -number * (ASPECT + _LINE_GAP) * tile)
        for number, line in enumerate(lines)
        for x in line
    ]


def _capacity(width: float, tile: float) -> float:
    return width / tile - _FREE_END - 2 * _RIM


def _lines(clusters: Sequence[int], capacity: float) -> list[list[float]]:
    lines: list[list[float]] = []
    for size in clusters:
        for index in range(size):
            x = lines[-1][-1] + _STEP + (0 if index else _GAP) if lines else 0
            if not lines or x + 1 > capacity:
                lines.append([])
                # A gap that falls at the end of a line shows at the start of the next.
                x = _GAP if x and not index else 0
            lines[-1].append(x)
    return lines
