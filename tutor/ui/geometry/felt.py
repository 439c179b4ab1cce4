"""The felt as a grid of places. A row lies on one line, and each tile takes two cells.

Within a turn the grid is fixed and `settle` moves as little as it can. `tidy` is for between turns.
"""

from bisect import insort
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from tutor.ui.geometry.atlas import ASPECT
from tutor.ui.geometry.rect import Point, Rect

STEP = 1.04  # a tile and the seam beside it, in tile widths
# Between two rows, in cells.
LEAST_GAP = 1
EASY_GAP = 3  # a row can take a tile there without nudging its neighbour
_WIDE_GAP = 5
_LINE_COST = 4  # in cells: how far it seems to the next line


class Spot(NamedTuple):
    line: int
    cell: int


class FeltGrid(NamedTuple):
    area: Rect
    tile: float
    line_gap: float
    has_captions: bool = False  # which need the gap under the last line too

    @property
    def cell(self) -> float:
        return self.tile * STEP / 2

    @property
    def pitch(self) -> float:
        return self.tile * ASPECT + self.line_gap

    @property
    def cells(self) -> int:
        return int(self.area.width / self.cell)

    @property
    def lines(self) -> int:
        return int((self.area.height + (0 if self.has_captions else self.line_gap)) / self.pitch)

    def span(self, tiles: int) -> int:
        """A row that outgrows its line in mid-turn overlaps its own tiles, as cards do."""
        return min(2 * tiles, self.cells)

    def rect_at(self, spot: Spot, span: int) -> Rect:
        left, top = self._corner
        width, height = (span - 2) * self.cell + self.tile, self.tile * ASPECT
        return Rect(
            left + spot.cell * self.cell, top - spot.line * self.pitch - height, width, height
        )

    def spot_at(self, tile: Rect) -> Spot:
        """The nearest to where a row's first tile is held."""
        left, top = self._corner
        line = max(0, min(round((top - tile.top) / self.pitch), self.lines - 1))
        return Spot(line, round((tile.x - left) / self.cell))

    @property
    def _corner(self) -> Point:
        height = self.lines * self.pitch - (0 if self.has_captions else self.line_gap)
        used = self.area.centered(self.cells * self.cell - (STEP - 1) * self.tile, height)
        return used.x, used.top


class Claim(NamedTuple):
    """The room that a row asks for."""

    id: int
    span: int
    wish: Spot | None = None
    is_untouched: bool = False
    has_grown: bool = False  # where it lay, so that it may nudge a neighbour to stay there


class _Span(NamedTuple):
    start: int
    end: int
    id: int
    is_untouched: bool = False


def tidy(claims: Sequence[Claim], grid: FeltGrid, gap: int) -> dict[int, Spot] | None:
    """In their order, in even lines around the middle; None if they do not fit with that gap."""
    margin = min(gap - LEAST_GAP, 2)  # so that the end rows can grow outward
    lines = _flow(claims, grid.cells - 2 * margin, gap)
    if len(lines) > grid.lines and gap == LEAST_GAP:
        lines = _packed(claims, grid.cells)
    if len(lines) > grid.lines:
        return None
    # The narrowest block of as many lines, and with a line to spare, one that has more air.
    count = len(lines)
    if gap >= EASY_GAP and len(_flow(claims, grid.cells - 2 * margin, _WIDE_GAP)) < grid.lines:
        gap = _WIDE_GAP
        count = len(_flow(claims, grid.cells - 2 * margin, gap))
    blocks = (_flow(claims, width, gap) for width in range(2, grid.cells - 2 * margin + 1, 2))
    lines = next((block for block in blocks if len(block) <= count), lines)
    spots: dict[int, Spot] = {}
    for number, line in enumerate(lines, start=(grid.lines - len(lines)) // 2):
        spots |= _spread(line, number, grid, max(gap, EASY_GAP))
    return spots


def fits(claims: Sequence[Claim], grid: FeltGrid, gap: int) -> bool:
    if gap == LEAST_GAP:
        return (
            min(len(_packed(claims, grid.cells)), len(_flow(claims, grid.cells, gap))) <= grid.lines
        )
    return len(_flow(claims, grid.cells - 2 * min(gap - LEAST_GAP, 2), gap)) <= grid.lines


def just_enough(claims: Sequence[Claim], grid: FeltGrid) -> FeltGrid:
    """For rows that will not be moved: without spare lines, so that they lie in the very middle."""
    spare = max(0, grid.lines - len(_flow(claims, grid.cells - 4, EASY_GAP)))
    area = grid.area
    return grid._replace(area=area.centered(area.width, area.height - spare * grid.pitch))


def with_room(
    claims: Sequence[Claim], spots: Mapping[int, Spot], grid: FeltGrid
) -> dict[int, Spot] | None:
    """Spreads out each line where a row has little room to grow; None if one is too full."""
    result = dict(spots)
    for number in range(grid.lines):
        line = sorted((c for c in claims if spots[c.id].line == number), key=lambda c: spots[c.id])
        starts = [*(spots[claim.id].cell for claim in line), grid.cells + LEAST_GAP]
        ends = [-LEAST_GAP, *(spots[claim.id].cell + claim.span for claim in line)]
        free = [start - end - LEAST_GAP for start, end in zip(starts, ends, strict=True)]
        if any(left + right < 4 for left, right in pairwise(free)) and len(line) > 1:
            if sum(free) < 2 * len(free):
                return None
            result |= _spread(line, number, grid, EASY_GAP)
    return result


def settle(claims: Sequence[Claim], grid: FeltGrid) -> dict[int, Spot] | None:
    """Each row at its wish, or as near as there is room; None if one has room nowhere."""
    felt = _Felt(grid)
    # Those that stay choose first, so that it is the changed ones that give way.
    in_turn = sorted(claims, key=lambda c: (not c.is_untouched, c.has_grown, c.wish is None))
    homeless = [claim for claim in in_turn if not felt.put_at_wish(claim)]
    return felt.spots if all(map(felt.put_nearby, homeless)) else None


def _flow(claims: Sequence[Claim], width: int, gap: int) -> list[list[Claim]]:
    lines: list[list[Claim]] = []
    used = 0
    for claim in claims:
        if not lines or used + gap + claim.span > width:
            lines.append([])
            used = -gap
        lines[-1].append(claim)
        used += gap + claim.span
    return lines


def _packed(claims: Sequence[Claim], width: int) -> list[list[Claim]]:
    lines: list[list[Claim]] = []
    for claim in sorted(claims, key=lambda claim: -claim.span):
        roomy = (
            line for line in lines if sum(c.span + LEAST_GAP for c in line) + claim.span <= width
        )
        if (line := next(roomy, None)) is None:
            lines.append([claim])
        else:
            line.append(claim)
    return lines


def _spread(line: Sequence[Claim], number: int, grid: FeltGrid, widest_gap: int) -> dict[int, Spot]:
    """What the gaps do not need stays at the ends, where a new row can use it."""
    free = grid.cells - sum(claim.span for claim in line)
    gap = max(LEAST_GAP, min(widest_gap, (free + 2) // (len(line) + 1)))
    cell, spots = (free - gap * (len(line) - 1)) // 2, {}
    for claim in line:
        spots[claim.id] = Spot(number, cell)
        cell += claim.span + gap
    return spots


class _Felt:
    def __init__(self, grid: FeltGrid) -> None:
        self._cells = grid.cells
        self._lines: list[list[_Span]] = [[] for _line in range(grid.lines)]

    @property
    def spots(self) -> dict[int, Spot]:
        lines = enumerate(self._lines)
        return {span.id: Spot(number, span.start) for number, line in lines for span in line}

    def put_at_wish(self, claim: Claim) -> bool:
        """It may slide within the free stretch that it is in, and if it has grown, nudge."""
        if claim.wish is None or claim.wish.line >= len(self._lines):
            return False
        line, middle = self._lines[claim.wish.line], claim.wish.cell + claim.span / 2
        index = sum((span.start + span.end) / 2 <= middle for span in line)
        low, high = self._stretch(line, index)
        if high - low < claim.span and not self._nudge(line, index, claim):
            return False
        low, high = self._stretch(line, index)
        self._put(claim, claim.wish.line, max(low, min(claim.wish.cell, high - claim.span)))
        return True

    def put_nearby(self, claim: Claim) -> bool:
        """With no wish, near the middle; and where it can, with room to grow."""
        wish = claim.wish or Spot((len(self._lines) - 1) // 2, (self._cells - claim.span) // 2)
        _cost, spot = min(self._offers(claim, wish), default=(0, None))
        if spot is not None:
            self._put(claim, *spot)
        return spot is not None

    def _offers(self, claim: Claim, wish: Spot) -> Iterator[tuple[int, Spot]]:
        for number, line in enumerate(self._lines):
            for low, high in (self._stretch(line, index) for index in range(len(line) + 1)):
                if (spare := high - low - claim.span) >= 0:
                    air = min(spare // 2, 2 if claim.wish else _WIDE_GAP - LEAST_GAP)
                    cell = max(low + air, min(wish.cell, high - claim.span - air))
                    distance = abs(cell - wish.cell) + _LINE_COST * abs(number - wish.line)
                    yield distance + _LINE_COST * max(0, 6 - spare), Spot(number, cell)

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

    def _put(self, claim: Claim, line: int, cell: int) -> None:
        insort(self._lines[line], _Span(cell, cell + claim.span, claim.id, claim.is_untouched))
