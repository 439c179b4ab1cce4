"""A play without its needless moves. The solver counts broken melds, and not gestures."""

from collections.abc import Iterator
from itertools import permutations

from tutor.moves.gestures import effort
from tutor.rules.melds import SHORTEST, is_meld, tidy
from tutor.rules.tiles import Table, without
from tutor.rules.turn import Position, judge, rows_not_in
from tutor.solver.ordering import in_table_order, melds_left_whole


def plainest(position: Position, after: Table) -> Table:
    """It lays the same tiles and breaks no more melds, in fewer gestures if it can."""
    old = rows_not_in(position.table, after)
    untouched = rows_not_in(position.table, old)
    new = first = rows_not_in(after, position.table)

    def trouble(rows: Table) -> tuple[int, ...]:
        return -melds_left_whole(old, rows), *effort(old, rows)

    if melds_left_whole(old, new) == len(old):
        return after
    while trouble(other := min(_near(new), key=trouble, default=new)) < trouble(new):
        new = other
    if new is first or judge(position, untouched + new):
        return after
    return in_table_order(untouched + new, position.table)


def _near(rows: Table) -> Iterator[Table]:
    """With a run cut in two, or a tile in another row."""
    for row in rows:
        for cut in range(SHORTEST, len(row) - SHORTEST + 1):
            if is_meld(row[:cut]) and is_meld(row[cut:]):
                yield (*rows_not_in(rows, (row,)), row[:cut], row[cut:])
    for giver, taker in permutations(rows, 2):
        for tile in giver:
            shorter, longer = without(giver, [tile]), (*taker, tile)
            if is_meld(shorter) and is_meld(longer):
                yield (*rows_not_in(rows, (giver, taker)), tidy(shorter), tidy(longer))
