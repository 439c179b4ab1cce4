"""The search for the table that breaks the fewest melds.

It walks the numbers as the quick search does, but its states also remember which open run holds a
table run whole. With `3-7N` on the table and `5N` to lay, the run opened at 3 claims `3-7N`, and
must then go on to 7; but that strands the second 5. So the claim is given up, at the cost of one
broken meld, for `3-5N | 5-7N`. Each table found lowers the allowance, until none fits.
"""

from tutor.rules.melds import Kind, kinds
from tutor.rules.tiles import COLORS, HIGHEST, JOKER, NUMBERS, Table, Tile, numbered
from tutor.solver.columns import Groupings, NumberColumn, columns
from tutor.solver.groups import Shape, group_of
from tutor.solver.task import IMPOSSIBLE, Checkpoint, Solution, Task
from tutor.solver.tidy.costs import BREAK_COST, LEAVE_COST
from tutor.solver.tidy.groups import group_choices
from tutor.solver.tidy.lanes import TidyLane
from tutor.solver.tidy.runs import NEW


class _OutOfBudget(Exception):
    pass


class TidySearch:
    """Leaves the least in the rack, and then leaves whole the most melds of `keep`."""

    def __init__(self, task: Task, keep: Table, most_left: int, checkpoint: Checkpoint) -> None:
        self._most_left = most_left
        self._task = task
        self._checkpoint = checkpoint
        self._lanes = [TidyLane(color, task, keep, most_left) for color in COLORS]
        self._groups = _table_groups(keep)
        self._jokers = task.required[JOKER] + task.optional[JOKER]
        # The largest allowance known not to be enough from each state.
        self._too_little: dict[tuple[int, tuple[int, ...], int], int] = {}
        self._steps_left: float = 0

    def best(self, budget: float = float("inf")) -> Solution | None:
        """The best solution, or the best one met in `budget` steps."""
        self._steps_left = budget
        best, at_most = None, (self._most_left + 1) * LEAVE_COST - 1
        try:
            while found := self._within(at_most, 1, (0,) * len(COLORS), self._jokers):
                cost = sum(column.cost for column in found) + self._end_cost(found[-1].jokers_left)
                best, at_most = Solution(cost // LEAVE_COST, _melds_of(found)), cost - BREAK_COST
        except _OutOfBudget:
            pass
        return best

    @property
    def is_out_of_budget(self) -> bool:
        return self._steps_left < 0

    def _within(
        self, allowance: int, number: int, states: tuple[int, ...], jokers: int
    ) -> list[NumberColumn] | None:
        self._checkpoint()
        too_little = self._too_little
        ways = [lane[number, state] for lane, state in zip(self._lanes, states, strict=True)]
        for column in columns(ways, self._groups[number], allowance, jokers):
            left = allowance - column.cost
            if number == HIGHEST:
                if self._end_cost(column.jokers_left) <= left:
                    return [column]
                continue
            self._steps_left -= 1
            if self._steps_left < 0:
                raise _OutOfBudget
            key = number + 1, column.states, column.jokers_left
            if too_little.get(key, -1) < left:
                if rest := self._within(left, *key):
                    return [column, *rest]
                too_little[key] = left
        return None

    def _end_cost(self, jokers_left: int) -> int:
        if jokers_left > self._task.optional[JOKER]:
            return IMPOSSIBLE
        return jokers_left * self._task.worth(JOKER) * LEAVE_COST


def _table_groups(table: Table) -> dict[int, Groupings]:
    shapes: dict[int, list[Shape]] = {number: [] for number in NUMBERS}
    for meld in table:
        if Kind.GROUP in kinds(meld):
            shapes[numbered(meld)[0].number].append(tuple(sorted(tile.color for tile in meld)))
    return {number: group_choices(tuple(sorted(each))) for number, each in shapes.items()}


def _melds_of(chosen: list[NumberColumn]) -> Table:
    melds: list[list[Tile]] = []
    open_runs: list[list[list[Tile]]] = [[] for _color in COLORS]
    for number, column in zip(NUMBERS, chosen, strict=True):
        for color, links in zip(COLORS, column.details, strict=True):
            going_on = []
            for index, took_joker in links:
                run = [] if index == NEW else open_runs[color][index]
                if index == NEW:
                    melds.append(run)
                run.append(JOKER if took_joker else Tile(color, number))
                going_on.append(run)
            open_runs[color] = going_on
        for shape in column.groups:
            melds.append([*group_of(shape, number)])
    return tuple(map(tuple, melds))
