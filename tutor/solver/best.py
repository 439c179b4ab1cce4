"""The best play in a position, opening turns included."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from tutor.rules.opening import openings
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import Table, Tile, Tiles, contains, flatten, without
from tutor.rules.turn import Position, judge
from tutor.solver.ordering import in_table_order
from tutor.solver.quick.search import NoRoomForJoker, QuickSearch
from tutor.solver.task import IMPOSSIBLE, Checkpoint, Task, carry_on
from tutor.solver.tidy.search import TidySearch

# Steps, not seconds, so that every machine finds the same play.
_TIDYING_BUDGET = 35_000


class Aim(Enum):
    TILES = "fichas"
    POINTS = "puntos"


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
    return Play(in_table_order(table, position.table) if tidy else table, position.laid(table))


class _Plan(NamedTuple):
    """A task, and melds that are set aside from it as they are."""

    task: Task
    fixed: Table = ()


class _Found(NamedTuple):
    plan: _Plan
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
        self._including = including
        self._checkpoint = checkpoint
        self._may_use_table = position.opened or position.rules.table_in_opening_turn

    def solve(self, tidy: bool) -> Table | None:
        position = self._position
        if not position.opened and not any(openings(position.rack, position.rules)):
            return None
        found = self._search(self._plan_without_opening())
        if found is None or not position.laid(found.table):
            return None
        # Most of the time the best play, found as if opened, holds an opening anyway.
        if not self._is_legal(found.table):
            found = self._best_with_opening(floor=found.cost)
        if found is None:
            return None
        return self._tidied(found) if tidy and self._may_use_table else found.table

    def _best_with_opening(self, floor: int) -> _Found | None:
        best = None
        for plan in self._plans_with_opening():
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
            tidiest = self._search_keeping_melds(self._plan(opening), found.cost)
        return tidiest or found.table

    def _search_keeping_melds(self, plan: _Plan, cost: int) -> Table | None:
        search = TidySearch(plan.task, self._position.table, cost, self._checkpoint)
        solution = search.best(budget=self._budget)
        return solution.table if solution else None

    def _search(self, plan: _Plan, at_most: int = IMPOSSIBLE - 1) -> _Found | None:
        try:
            solution = QuickSearch(plan.task, self._checkpoint).best(at_most)
        except NoRoomForJoker:
            solution = TidySearch(plan.task, (), min(at_most, 999), self._checkpoint).best()
        return _Found(plan, solution.cost, plan.fixed + solution.table) if solution else None

    def _plan_without_opening(self) -> _Plan:
        return self._plan(()) if self._may_use_table else self._plan_beside(())

    def _plans_with_opening(self) -> Iterator[_Plan]:
        tried: list[Tiles] = []
        candidates = openings(self._position.rack, self._position.rules)
        for opening in sorted(candidates, key=lambda melds: sum(map(len, melds))):
            tiles = tuple(sorted(flatten(opening)))
            if self._may_use_table:
                # Requiring more tiles than an opening already tried cannot do better.
                if not any(contains(tiles, smaller) for smaller in tried):
                    tried.append(tiles)
                    yield self._plan(tiles)
            elif tiles not in tried:
                tried.append(tiles)
                yield self._plan_beside(opening)

    def _plan(self, opening: Tiles) -> _Plan:
        """The opening's tiles must be laid, but may end up anywhere on the table."""
        committed = Counter(opening) | Counter(self._including)
        required = Counter(flatten(self._position.table)) + committed
        return _Plan(Task(required, Counter(self._position.rack) - committed, self._worth))

    def _plan_beside(self, opening: Table) -> _Plan:
        """The table and the opening's melds stay as they are."""
        required = Counter(without(self._including, flatten(opening)))
        optional = Counter(without(self._position.rack, flatten(opening))) - required
        return _Plan(Task(required, optional, self._worth), self._position.table + opening)

    def _worth(self, tile: Tile) -> int:
        return 1 if self._aim is Aim.TILES else rack_points([tile], self._position.rules)

    def _is_legal(self, table: Table) -> bool:
        return self._position.opened or not judge(self._position, table)
