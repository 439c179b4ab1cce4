"""The exact answer to whether a turn can leave one more group, or one more run."""

from collections import Counter
from contextlib import suppress
from functools import partial

from tutor.rules.melds import Kind, kinds
from tutor.rules.tiles import JOKER, Table, Tile, Tiles
from tutor.rules.turn import Position, judge, rows_not_in
from tutor.solver.counting.search import CountingSearch
from tutor.solver.plans import Plan, Planner
from tutor.solver.task import Checkpoint

_STEPS_TO_SPARE_A_MELD = 60


class _TooLong(Exception):
    pass


def count_of(kind: Kind, table: Table) -> int:
    return sum(kind in kinds(row) for row in table)


def play_with_one_more(
    kind: Kind, position: Position, including: Tiles, at_least: int, checkpoint: Checkpoint
) -> Table | None:
    """A legal turn that does, and lays `including` and `at_least` tiles; None if there is none."""
    wanted, rack = count_of(kind, position.table) + 1, position.rack
    planner = Planner(position, rack if at_least == len(rack) else including, _one, checkpoint)

    def solve(plan: Plan, checkpoint: Checkpoint = checkpoint) -> Table | None:
        committed = len(rack) - plan.task.optional.total()
        melds, tiles = wanted - count_of(kind, plan.fixed), max(1, at_least) - committed
        table = CountingSearch(plan.task, kind, checkpoint).table_with(melds, tiles)
        return None if table is None else plan.fixed + table

    plan = planner.as_if_opened()
    table = solve(plan)
    if table is not None and judge(position, table):
        table = None
        for plan in planner.with_each_opening(partial(count_of, kind)):
            if (table := solve(plan)) is not None:
                break
    if table is None or not planner.may_use_table:
        return table
    # The search rebuilds the table freely. Each old meld that it can quickly do without stays.
    # Those with jokers go first: without jokers, the searches for the rest are much shorter.
    for meld in sorted(position.table, key=lambda meld: -meld.count(JOKER)):
        task = plan.task._replace(required=plan.task.required - Counter(meld))
        sparing = Plan(task, (*plan.fixed, meld))
        is_kept = not rows_not_in(sparing.fixed, table)
        with suppress(_TooLong):
            tidier = table if is_kept else solve(sparing, _limited(checkpoint))
            if tidier is not None and not judge(position, tidier):
                plan, table = sparing, tidier
    return table


def _one(_tile: Tile) -> int:
    return 1


def _limited(checkpoint: Checkpoint) -> Checkpoint:
    steps = iter(range(_STEPS_TO_SPARE_A_MELD))

    def count_a_step() -> None:
        checkpoint()
        if next(steps, None) is None:
            raise _TooLong

    return count_a_step
