"""Rows in the order given, as words on a page: a lesson's table, or a game's heap."""

from collections.abc import Mapping, Sequence

from tutor.activity.board.drops import CELLS_A_TILE, Spot
from tutor.ui.geometry.felt import EASY_GAP, LEAST_GAP, WIDE_GAP, Claim, FeltGrid, settle

Lines = list[list[Claim]]


def in_given_order(claims: Sequence[Claim], grid: FeltGrid, gap: int) -> dict[int, Spot]:
    """In even lines around the middle, with that gap or more. They may run past the last line."""
    width = grid.cells - 2 * min(gap - LEAST_GAP, CELLS_A_TILE)  # so that the end rows can grow
    if gap >= EASY_GAP and _depth(_flow(claims, width, WIDE_GAP)) < grid.lines:
        gap = WIDE_GAP
    lines = _flow(claims, width, gap)
    blocks = (_flow(claims, narrower, gap) for narrower in range(2, width, 2))
    lines = next((block for block in blocks if len(block) <= len(lines)), lines)
    spots: dict[int, Spot] = {}
    number = max(0, grid.lines - _depth(lines)) // 2
    for line in lines:
        spots |= _spread(line, number, grid, max(gap, EASY_GAP))
        number += line[0].lines
    return spots


def around_a_block(
    claims: Sequence[Claim], indents: Mapping[int, int], grid: FeltGrid
) -> dict[int, Spot]:
    """Some rows lie one under another in the middle, each so many cells in; the rest, near them."""
    least = min(indents.values())
    width = max(indents[c.id] - least + c.span for c in claims if c.id in indents)
    top, left = max(0, grid.lines - len(indents)) // 2, max(0, grid.cells - width) // 2
    wishes = {row: Spot(top + n, left + indents[row] - least) for n, row in enumerate(indents)}
    placed = [c._replace(wish=wishes.get(c.id), is_untouched=c.id in wishes) for c in claims]
    return settle(placed, grid)


def _flow(claims: Sequence[Claim], width: int, gap: int) -> Lines:
    lines: Lines = []
    used = 0
    for claim in claims:
        if not lines or used + gap + claim.span > width:
            lines.append([])
            used = -gap
        lines[-1].append(claim)
        used += gap + claim.span
    return lines


def _depth(lines: Lines) -> int:
    return sum(line[0].lines for line in lines)


def _spread(line: Sequence[Claim], number: int, grid: FeltGrid, widest_gap: int) -> dict[int, Spot]:
    """What the gaps do not need stays at the ends, where a new row can use it."""
    free = grid.cells - sum(claim.span for claim in line)
    gap = max(LEAST_GAP, min(widest_gap, (free + 2) // (len(line) + 1)))
    cell, spots = (free - gap * (len(line) - 1)) // 2, {}
    for claim in line:
        spots[claim.id] = Spot(number, cell)
        cell += claim.span + gap
    return spots
