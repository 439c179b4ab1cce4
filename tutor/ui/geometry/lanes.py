"""The ordered table. It depends on the sets and the grid alone, and on nothing that came before.

    3 4 5 6    9 10 11 12   |   1 1 1      2 2 2 2
    1 2 3    4 5 6 7 8      |   4 4 4      7 7 7
    4 5 6    10 11 12 13    |   9 9 9      11 11 11

Each colour's runs have a lane, lowest first, and a second line if they need it. The groups follow
by number, each with room for four: beside the lanes on a wide felt, and else under them.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from tutor.activity.board.drops import CELLS_A_TILE, Spot
from tutor.activity.board.pieces import Rows
from tutor.rules.melds import LONGEST_GROUP, Kind, read
from tutor.rules.tiles import COLORS, HIGHEST
from tutor.ui.geometry.felt import EASY_GAP, LEAST_GAP, WIDE_GAP, Claim, FeltGrid

_GROUP = CELLS_A_TILE * LONGEST_GROUP
_GAP = CELLS_A_TILE  # between groups, and between the two sides
_COLUMN = _GROUP + _GAP
TWO_GROUPS = 2 * _GROUP + LEAST_GAP  # the narrowest felt with two columns
_CELLS_FOR_A_COLUMN = 18  # of the felt's width: so many columns of groups look best


class Ordered(NamedTuple):
    spots: dict[int, Spot]
    depth: int
    divider: int | None = None  # the cell between the two sides


_Line = list[Claim]


def in_lanes(rows: Rows, grid: FeltGrid, keeps_lanes: bool) -> Ordered:
    """`keeps_lanes`: a colour with no run has its lane too, where there is room for that."""
    lanes, groups = _sorted_out(rows, grid)
    choices = [*_with_fewer_and_fewer_empty(lanes)][0 if keeps_lanes else -1 :]
    usual = max(1, grid.cells // _CELLS_FOR_A_COLUMN)
    is_wide = grid.area.width > grid.area.height and grid.cells > 2 * _COLUMN + _GAP
    has_sides = is_wide and (keeps_lanes or (groups and any(lanes)))
    counts = range(1, (grid.cells - _GROUP) // _COLUMN + 1) if has_sides else ()
    forms = [
        _side_by_side(each, groups, grid, columns)
        for columns in sorted(counts, key=lambda count: abs(count - usual))
        for each in choices
    ]
    forms += [_one_over_the_other(each, groups, grid) for each in choices]
    best = min(filter(None, forms), key=lambda form: max(form.depth, grid.lines))
    return best if keeps_lanes else _centred(best, rows, grid)


def _sorted_out(rows: Rows, grid: FeltGrid) -> tuple[list[_Line], list[Claim]]:
    lanes: list[_Line] = [[] for _color in COLORS]
    groups = []
    readings = [(reading, row) for row in rows if (reading := read(row.tiles))]
    for reading, row in sorted(readings, key=lambda e: (e[0].faces[0].number, e[0].tiles)):
        claim = grid.claim(row.id, len(row.pieces))
        first = reading.faces[0]
        if reading.kind is Kind.RUN:
            lanes[first.color].append(claim)
        else:
            groups.append(claim)
    return lanes, groups


def _with_fewer_and_fewer_empty(lanes: list[_Line]) -> Iterator[list[_Line]]:
    yield lanes
    while [] in lanes:
        first = lanes.index([])
        yield (lanes := lanes[:first] + lanes[first + 1 :])


def _side_by_side(
    lanes: Sequence[_Line], groups: Sequence[Claim], grid: FeltGrid, columns: int
) -> Ordered | None:
    width = grid.cells - columns * _COLUMN
    if any(_needs([run]) > width for lane in lanes for run in lane):
        return None
    runs = _of_runs(lanes, width, margin=CELLS_A_TILE)
    sets = _of_groups(groups, Spot(0, width + _GAP), columns, _COLUMN)
    return Ordered(runs.spots | sets.spots, max(runs.depth, sets.depth), width + _GAP // 2)


def _one_over_the_other(lanes: Sequence[_Line], groups: Sequence[Claim], grid: FeltGrid) -> Ordered:
    columns = max(1, (grid.cells + LEAST_GAP) // (_GROUP + LEAST_GAP))
    pitch = min(_COLUMN + 1, (grid.cells - _GROUP) // max(1, columns - 1))
    spare = grid.cells - _GROUP - pitch * (columns - 1)
    runs = _of_runs(lanes, grid.cells, margin=max(0, min(CELLS_A_TILE, spare)))
    left = min((spot.cell for spot in runs.spots.values()), default=0)
    sets = _of_groups(groups, Spot(runs.depth, left), columns, pitch)
    return Ordered(runs.spots | sets.spots, sets.depth)


def _of_runs(lanes: Sequence[_Line], width: int, margin: int) -> Ordered:
    """They begin at the `margin`, if all have room for it."""
    lines: list[_Line] = []
    for lane in lanes:
        lines.append([])
        for run in lane:
            if lines[-1] and _needs([*lines[-1], run]) > width:
                lines.append([])
            lines[-1].append(run)
    has_margin = all(_needs(line) + 2 * margin <= width for line in lines)
    spots, number = {}, 0
    for line in lines:
        cell = margin if has_margin else 0
        spare = width - cell - _needs(line)
        air = max(0, min(WIDE_GAP - EASY_GAP, spare // (len(line) + 1)))
        for run, gap in zip(line, _gaps_after(line), strict=True):
            spots[run.id] = Spot(number, cell)
            cell += run.span + gap + air
        number += line[0].lines if line else 1
    return Ordered(spots, number)


def _gaps_after(line: _Line) -> list[int]:
    """Each run has room for one more tile on one side. Two neighbours share theirs."""
    if len(line) == 1:
        return [CELLS_A_TILE if line[0].span < CELLS_A_TILE * HIGHEST else 0]
    return [EASY_GAP if index else 0 for index in reversed(range(len(line)))]


def _needs(line: _Line) -> int:
    return sum(run.span for run in line) + sum(_gaps_after(line))


def _of_groups(groups: Sequence[Claim], first: Spot, columns: int, pitch: int) -> Ordered:
    spots = {
        claim.id: Spot(first.line + index // columns, first.cell + index % columns * pitch)
        for index, claim in enumerate(groups)
    }
    return Ordered(spots, first.line + ceil(len(groups) / columns))


def _centred(form: Ordered, rows: Rows, grid: FeltGrid) -> Ordered:
    """For a puzzle's few sets."""
    starts = [spot.cell for spot in form.spots.values()]
    ends = [form.spots[row.id].cell + CELLS_A_TILE * len(row.pieces) for row in rows]
    down = max(0, grid.lines - form.depth) // 2
    across = 0
    if rows and form.divider is None:
        across = max(0, (grid.cells - max(ends) - min(starts)) // 2)
    spots = {row: Spot(line + down, cell + across) for row, (line, cell) in form.spots.items()}
    return Ordered(spots, form.depth + down, form.divider)
