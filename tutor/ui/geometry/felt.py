"""Rows on the felt. They stay where they were; failing that they shrink; only then they reflow."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.ui.geometry.atlas import ASPECT

# Lengths along a line are counted in steps: a tile and the seam beside it.
STEP = 1.04
_LEAST_GAP = 0.42
_EASY_GAP = 1.45  # a row can take a tile without nudging its neighbour
_SLACK = 1e-6


class Spot(NamedTuple):
    line: int
    x: float


class Claim(NamedTuple):
    """The room that a row asks for."""

    id: int
    length: float
    least_width: float = 0  # in pixels, for a caption
    wish: Spot | None = None
    is_unchanged: bool = False
    yields: bool = False  # it takes its wish only if that pushes nobody


class Scale(NamedTuple):
    tile: float
    line_gap: float
    is_roomy: bool  # the gap holds a caption, under the last line too

    @property
    def step(self) -> float:
        return self.tile * STEP

    @property
    def pitch(self) -> float:
        return self.tile * ASPECT + self.line_gap

    def span(self, claim: Claim) -> float:
        return max(claim.length, claim.least_width / self.step)


class FeltPlan(NamedTuple):
    scale: Scale
    spots: dict[int, Spot]
    top: float = 0  # pixels above the first line


class Felt(NamedTuple):
    width: float
    height: float
    scales: Sequence[Scale]  # largest first
    comfortable: float  # below this tile width, reflowing is better than shrinking
    is_centered: bool


def arrange(claims: Sequence[Claim], felt: Felt, previous: FeltPlan | None) -> FeltPlan:
    for scale in felt.scales:
        is_growing = previous is not None and _order(scale) > _order(previous.scale)
        if is_growing and (scale.tile > felt.comfortable or scale.is_roomy):
            continue
        if previous and (plan := _kept(claims, felt, scale, previous, not is_growing)):
            return plan
        may_reflow = not is_growing and scale.tile <= felt.comfortable and not scale.is_roomy
        if (previous is None or may_reflow) and (plan := fresh(claims, felt, scale)):
            return plan
    # Only a felt of a few pixels gets here: let the rows run past its end.
    return arrange(claims, felt._replace(width=felt.width + 64, height=felt.height + 64), None)


def fresh(claims: Sequence[Claim], felt: Felt, scale: Scale) -> FeltPlan | None:
    """In reading order where there is room for that, else packed tight."""
    tries = [(claims, _EASY_GAP, False), (claims, _LEAST_GAP, False)]
    if not scale.is_roomy:
        tries.append((sorted(claims, key=lambda claim: -scale.span(claim)), _LEAST_GAP, True))
    for order, gap, fills_holes in tries:
        grid = _Grid(felt, scale)
        if all(grid.append(claim, gap, fills_holes) for claim in order):
            return grid.centered() if felt.is_centered else grid.plan()
    return None


def _order(scale: Scale) -> tuple[float, bool]:
    return scale.tile, scale.is_roomy


def _kept(
    claims: Sequence[Claim], felt: Felt, scale: Scale, previous: FeltPlan, may_relocate: bool
) -> FeltPlan | None:
    grid = _Grid(felt, scale, previous.top if scale == previous.scale else 0)
    # Rows that have not changed choose first, so that it is the changed ones that give way.
    in_turn = sorted(claims, key=lambda claim: (claim.yields, not claim.is_unchanged))
    homeless = [claim for claim in in_turn if not (claim.wish and grid.insert(claim, claim.wish))]
    if not may_relocate and any(claim.wish for claim in homeless):
        return None
    return grid.plan() if all(map(grid.house, homeless)) else None


class _Span(NamedTuple):
    x: float
    length: float
    id: int

    @property
    def end(self) -> float:
        return self.x + self.length


class _Grid:
    def __init__(self, felt: Felt, scale: Scale, top: float = 0) -> None:
        self._felt, self._scale, self._top = felt, scale, top
        self._columns = felt.width / scale.step
        usable = felt.height - top + (0 if scale.is_roomy else scale.line_gap)
        self._lines: list[list[_Span]] = [[] for _line in range(int(usable / scale.pitch + _SLACK))]

    def plan(self) -> FeltPlan:
        spots = {s.id: Spot(n, s.x) for n, line in enumerate(self._lines) for s in line}
        return FeltPlan(self._scale, spots, self._top)

    def centered(self) -> FeltPlan:
        used, pitch = [line for line in self._lines if line], self._scale.pitch
        spare = max(0, self._felt.height - len(used) * pitch)
        skipped, top = divmod(spare / 2 + min(spare / 2, self._scale.line_gap / 3), pitch)
        spots = {
            span.id: Spot(int(skipped) + number, span.x + (self._columns - line[-1].end) / 2)
            for number, line in enumerate(used)
            for span in line
        }
        return FeltPlan(self._scale, spots, top)

    def append(self, claim: Claim, gap: float, fills_holes: bool) -> bool:
        length = self._scale.span(claim)
        for line in self._lines[0 if fills_holes else self._last_line_in_use :]:
            x = line[-1].end + gap if line else 0
            if x + length <= self._columns:
                line.append(_Span(x, length, claim.id))
                return True
        return False

    def insert(self, claim: Claim, wish: Spot) -> bool:
        """As near to the wish as its line allows, nudging the neighbours if need be."""
        if not 0 <= wish.line < len(self._lines):
            return False
        line, length = self._lines[wish.line], self._scale.span(claim)
        if sum(span.length + _LEAST_GAP for span in line) + length > self._columns + _SLACK:
            return False
        index = sum(span.x + span.length / 2 <= wish.x + length / 2 for span in line)
        low = line[index - 1].end + _LEAST_GAP if index else 0
        high = (line[index].x - _LEAST_GAP if index < len(line) else self._columns) - length
        if claim.yields and low > high + _SLACK:
            return False
        line.insert(index, _Span(max(low, min(wish.x, high)), length, claim.id))
        self._push_apart(line)
        return True

    def house(self, claim: Claim) -> bool:
        """After the last row if it can; else in any hole; else wherever nudging makes one."""
        length, last = self._scale.span(claim), self._last_line_in_use
        spots = [spot for gap in (_EASY_GAP, _LEAST_GAP) for spot in self._holes(length, gap)]
        end = self._lines[last][-1].x if self._lines and self._lines[last] else -1
        spots.sort(key=lambda spot: spot < Spot(last, end))
        spots += [Spot(number, self._columns) for number in range(len(self._lines))]
        return any(self.insert(claim._replace(yields=False), spot) for spot in spots)

    @property
    def _last_line_in_use(self) -> int:
        return max((number for number, line in enumerate(self._lines) if line), default=0)

    def _holes(self, length: float, gap: float) -> Iterator[Spot]:
        for number, line in enumerate(self._lines):
            starts = [0, *(span.end + gap for span in line)]
            ends = [*(span.x - gap for span in line), self._columns]
            for start, end in zip(starts, ends, strict=True):
                if end - start >= length:
                    is_alone = self._felt.is_centered and not line
                    yield Spot(number, (end - length) / 2 if is_alone else start)

    def _push_apart(self, line: list[_Span]) -> None:
        edge = 0.0
        for index, span in enumerate(line):
            line[index] = span._replace(x=max(span.x, edge))
            edge = line[index].end + _LEAST_GAP
        edge = self._columns
        for index, span in reversed(list(enumerate(line))):
            line[index] = span._replace(x=min(span.x, edge - span.length))
            edge = line[index].x - _LEAST_GAP
