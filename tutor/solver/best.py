"""The best play in a position, opening turns included."""

from enum import Enum
from typing import NamedTuple

from tutor.rules.opening import openings
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import Table, Tile, Tiles, contains, flatten
from tutor.rules.turn import Position, judge
from tutor.solver.ordering import in_table_order
from tutor.solver.plans import Plan, Planner
from tutor.solver.quick.search import NoRoomForJoker, QuickSearch
from tutor.solver.task import IMPOSSIBLE, Checkpoint, carry_on
from tutor.solver.tidy.search import TidySearch

# Steps, not seconds, so that every machine finds the same play.
_TIDYING_BUDGET = 35_000


class Aim(Enum):
    TILES = "fichas"
    POINTS = "puntos"


class IllegalPlay(RuntimeError):
    """The search found a turn that the rules refuse."""


class Play(NamedTuple):
    table: Table
    laid: Tiles


def best_play(
    position: Position,
    aim: Aim = Aim.TILES,
    *,
    including: Tiles = (),
    tidy: bool = True,
    budget: int | None = _TIDYING_BUDGET,
    checkpoint: Checkpoint = carry_on,
) -> Play | None:
    """The legal turn that lays the most, `including` those tiles; None if there is none.

    With `tidy`, it also breaks as few of the table's melds as it can find in `budget` steps;
    with no budget, the fewest there can be.
    """
    if not contains(position.rack, including):
        return None
    table = _Solver(position, aim, including, budget, checkpoint).solve(tidy)
    if table is None:
        return None
    table = in_table_order(table, position.table) if tidy else table
    if faults := judge(position, table):  # a fault of the search must never reach a learner
        raise IllegalPlay(position, table, faults)
    return Play(table, position.laid(table))


class _Found(NamedTuple):
    plan: Plan
    cost: int
    table: Table


class _Solver:
    def __init__(
        self,
        position: Position,
        aim: Aim,
        including: Tiles,
        budget: int | None,
        checkpoint: Checkpoint,
    ):
        self._budget = budget or float("inf")
        self._position = position
        self._aim = aim
        self._checkpoint = checkpoint
        self._planner = Planner(position, including, self._worth, checkpoint)

    def solve(self, tidy: bool) -> Table | None:
        position = self._position
        if not position.opened and not any(openings(position.rack, position.rules)):
            return None
        found = self._search(self._planner.as_if_opened())
        if found is None or not position.laid(found.table):
            return None
        if not self._is_legal(found.table):
            found = self._best_with_opening(floor=found.cost)
        if found is None:
            return None
        return self._tidied(found) if tidy and self._planner.may_use_table else found.table

    def _best_with_opening(self, floor: int) -> _Found | None:
        best = None
        for plan in self._planner.with_each_opening():
            best = self._search(plan, at_most=best.cost - 1 if best else IMPOSSIBLE - 1) or best
            if best and best.cost == floor:
                break
        return best

    def _tidied(self, found: _Found) -> Table:
        tidiest = self._search_keeping_melds(found.plan, found.cost)
        if tidiest and not self._is_legal(tidiest):
            # An equally good choice of tiles held no opening: require the one that was found.
            laid = self._position.laid(found.table)
            opening = flatten(next(openings(laid, self._position.rules)))
            tidiest = self._search_keeping_melds(self._planner.laying(opening), found.cost)
        return tidiest or found.table

    def _search_keeping_melds(self, plan: Plan, cost: int) -> Table | None:
        search = TidySearch(plan.task, self._position.table, cost, self._checkpoint)
        solution = search.best(budget=self._budget)
        return solution.table if solution else None

    def _search(self, plan: Plan, at_most: int = IMPOSSIBLE - 1) -> _Found | None:
        try:
            solution = QuickSearch(plan.task, self._checkpoint).best(at_most)
        except NoRoomForJoker:
            solution = TidySearch(plan.task, (), min(at_most, 999), self._checkpoint).best()
        return _Found(plan, solution.cost, plan.fixed + solution.table) if solution else None

    def _worth(self, tile: Tile) -> int:
        return 1 if self._aim is Aim.TILES else rack_points([tile], self._position.rules)

    def _is_legal(self, table: Table) -> bool:
        return self._position.opened or not judge(self._position, table)
