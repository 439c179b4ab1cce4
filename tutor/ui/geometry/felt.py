"""The felt as a grid: a row lies on a line, and each tile takes two cells. It goes on downward.

Within a turn the grid is fixed, and `settle` moves as little as it can.
"""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from tutor.activity.board.drops import CELLS_A_TILE, Spot
from tutor.ui.geometry.atlas import ASPECT
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.geometry.ruling import cell_width, left_edge

# Between two rows, in cells.
LEAST_GAP = 1
EASY_GAP = LEAST_GAP + CELLS_A_TILE  # a row can take a tile there without nudging its neighbour
WIDE_GAP = EASY_GAP + CELLS_A_TILE
# In cells: how far it seems to the next line, and to one that makes the felt longer.
_LINE_COST = 4
_NEW_LINE_COST = 100


class FeltGrid(NamedTuple):
    area: Rect
    tile: float
    line_gap: float
    has_captions: bool = False  # which need the gap under the last line too

    @property
    def cell(self) -> float:
        return cell_width(self.tile)

    @property
    def pitch(self) -> float:
        return self.tile * ASPECT + self.line_gap

    @property
    def cells(self) -> int:
        return max(CELLS_A_TILE, int(self.area.width / self.cell))

    @property
    def tiles_a_line(self) -> int:
        return self.cells // CELLS_A_TILE

    @property
    def lines(self) -> int:
        """Those that are in sight at once."""
        height = self.area.height + (0 if self.has_captions else self.line_gap)
        return int(height / self.pitch + 1e-6)

    def height_of(self, lines: int) -> float:
        return lines * self.pitch - (0 if self.has_captions else self.line_gap)

    def claim(self, row: int, tiles: int) -> "Claim":
        """A row that is too long for a line wraps, and has its lines to itself."""
        if tiles > self.tiles_a_line:
            return Claim(row, self.cells, ceil(tiles / self.tiles_a_line))
        return Claim(row, CELLS_A_TILE * tiles)

    def rect_at(self, spot: Spot, span: int = CELLS_A_TILE) -> Rect:
        left, top = self._corner
        width, height = (span - CELLS_A_TILE) * self.cell + self.tile, self.tile * ASPECT
        x, y = left + spot.cell * self.cell, top - spot.line * self.pitch - height
        return Rect(x, y, width, height)

    def spot_at(self, tile: Rect) -> Spot:
        """The nearest to where a row's first tile is held."""
        left, top = self._corner
        line = max(0, round((top - tile.top) / self.pitch))
        return Spot(line, round((tile.x - left) / self.cell))

    @property
    def _corner(self) -> Point:
        return left_edge(self.area, self.cells, self.tile), self.area.top


class Claim(NamedTuple):
    """The room that a row asks for."""

    id: int
    span: int
    lines: int = 1
    wish: Spot | None = None
    is_untouched: bool = False
    has_grown: bool = False  # where it lay, so that it may nudge a neighbour to stay there
    near: Spot | None = None  # for one with no wish


class _Span(NamedTuple):
    start: int
    end: int
    id: int
    is_untouched: bool = False


def depth_of(claims: Sequence[Claim], spots: Mapping[int, Spot]) -> int:
    """How many lines they take, from the top."""
    return max((spots[claim.id].line + claim.lines for claim in claims), default=0)


def settle(claims: Sequence[Claim], grid: FeltGrid) -> dict[int, Spot]:
    """Each row at its wish, or as near as there is room."""
    felt = _Felt(grid)
    # Those that stay choose first, so that it is the changed ones that give way.
    in_turn = sorted(claims, key=lambda c: (not c.is_untouched, c.has_grown, c.wish is None))
    for claim in [claim for claim in in_turn if not felt.put_at_wish(claim)]:
        felt.put_nearby(claim)
    return felt.spots


def beside(
    claims: Sequence[Claim], spots: Mapping[int, Spot], more: Sequence[Claim], grid: FeltGrid
) -> dict[int, Spot]:
    """Where more rows would go, with these left as they lie."""
    lying = [claim._replace(wish=spots[claim.id], is_untouched=True) for claim in claims]
    return settle([*lying, *more], grid)


class _Felt:
    def __init__(self, grid: FeltGrid) -> None:
        self._cells = grid.cells
        self._depth = grid.lines
        self._lines = defaultdict[int, list[_Span]](list)

    @property
    def spots(self) -> dict[int, Spot]:
        from_below = sorted(self._lines.items(), reverse=True)
        return {span.id: Spot(number, span.start) for number, line in from_below for span in line}

    def put_at_wish(self, claim: Claim) -> bool:
        """It may slide within the free stretch that it is in, and if it has grown, nudge."""
        if claim.wish is None or not self._has_lines_for(claim, claim.wish.line):
            return False
        line, middle = self._lines[claim.wish.line], claim.wish.cell + claim.span / 2
        index = sum((span.start + span.end) / 2 <= middle for span in line)
        low, high = self._stretch(line, index)
        if high - low < claim.span and not self._nudge(line, index, claim):
            return False
        low, high = self._stretch(line, index)
        self._put(claim, Spot(claim.wish.line, max(low, min(claim.wish.cell, high - claim.span))))
        return True

    def put_nearby(self, claim: Claim) -> None:
        """Where it can, with room to grow."""
        middle = Spot((self._depth - 1) // 2, (self._cells - claim.span) // 2)
        self._put(claim, min(self._offers(claim, claim.wish or claim.near or middle))[1])

    def _has_lines_for(self, claim: Claim, first: int) -> bool:
        return not any(self._lines[first + each] for each in range(1, claim.lines))

    def _offers(self, claim: Claim, wish: Spot) -> Iterator[tuple[int, Spot]]:
        for number in range(self._depth + 1):
            line = self._lines[number]
            cost = _LINE_COST * abs(number - wish.line)
            cost += _NEW_LINE_COST * max(0, number + claim.lines - self._depth)
            for index in range(len(line) + 1 if self._has_lines_for(claim, number) else 0):
                low, high = self._stretch(line, index)
                if (spare := high - low - claim.span) >= 0:
                    air = min(spare // 2, (EASY_GAP if claim.wish else WIDE_GAP) - LEAST_GAP)
                    cell = max(low + air, min(wish.cell, high - claim.span - air))
                    cramp = _LINE_COST * max(0, 6 - spare)
                    yield cost + abs(cell - wish.cell) + cramp, Spot(number, cell)

    def _nudge(self, line: list[_Span], index: int, claim: Claim) -> bool:
        """Only the rows on each side, and first one that this very move has touched."""
        low, high = self._stretch(line, index)
        lacking = claim.span - (high - low)
        sides = []
        if index > 0:
            room = line[index - 1].start - self._stretch(line, index - 1)[0]
            sides.append((index - 1, -1, room))
        if index < len(line):
            sides.append((index, 1, self._stretch(line, index + 1)[1] - line[index].end))
        sides = [side for side in sides if claim.has_grown or not line[side[0]].is_untouched]
        if sum(room for _at, _way, room in sides) < lacking:
            return False
        sides.sort(key=lambda side: (line[side[0]].is_untouched, -side[2]))
        for at, way, room in sides:
            shift, span = way * min(room, lacking), line[at]
            line[at] = span._replace(start=span.start + shift, end=span.end + shift)
            lacking -= abs(shift)
        return True

    def _stretch(self, line: list[_Span], index: int) -> tuple[int, int]:
        """The free cells before the row at that index."""
        low = line[index - 1].end + LEAST_GAP if index else 0
        return low, line[index].start - LEAST_GAP if index < len(line) else self._cells

    def _put(self, claim: Claim, spot: Spot) -> None:
        span = _Span(spot.cell, spot.cell + claim.span, claim.id, claim.is_untouched)
        for number in range(spot.line, spot.line + claim.lines):
            insort(self._lines[number], span)
        self._depth = max(self._depth, spot.line + claim.lines)
