"""A memoised branch-and-bound over the numbers 1 to 13, joining the four colours."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.rules.melds import Kind, kinds
from tutor.rules.tiles import COLORS, HIGHEST, JOKER, NUMBERS, Table, Tile, numbered
from tutor.solver.groups import Shape, group_of
from tutor.solver.task import IMPOSSIBLE, Checkpoint, Solution, Task
from tutor.solver.tidy.costs import BREAK_COST, LEAVE_COST
from tutor.solver.tidy.groups import group_choices
from tutor.solver.tidy.lanes import Lane, Option
from tutor.solver.tidy.runs import NEW


class _Column(NamedTuple):
    """What is done with the tiles of one number."""

    cost: int
    jokers_left: int
    options: tuple[Option, ...]
    groups: tuple[Shape, ...]


class _OutOfBudget(Exception):
    pass


class TidySearch:
    """Leaves the least in the rack, and then leaves whole the most melds of `keep`."""

    def __init__(self, task: Task, keep: Table, most_left: int, checkpoint: Checkpoint) -> None:
        self._most_left = most_left
        self._task = task
        self._checkpoint = checkpoint
        self._lanes = [Lane(color, task, keep, most_left) for color in COLORS]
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

    def _within(
        self, allowance: int, number: int, states: tuple[int, ...], jokers: int
    ) -> list[_Column] | None:
        self._checkpoint()
        too_little = self._too_little
        for column, following in self._columns(allowance, number, states, jokers):
            left = allowance - column.cost
            if number == HIGHEST:
                if self._end_cost(column.jokers_left) <= left:
                    return [column]
                continue
            self._steps_left -= 1
            if self._steps_left < 0:
                raise _OutOfBudget
            key = number + 1, following, column.jokers_left
            if too_little.get(key, -1) < left:
                if rest := self._within(left, *key):
                    return [column, *rest]
                too_little[key] = left
        return None

    def _columns(
        self, allowance: int, number: int, states: tuple[int, ...], jokers: int
    ) -> Iterator[tuple[_Column, tuple[int, ...]]]:
        """The ways to use this number whose floors fit the allowance. This is the hot loop."""
        reds, blues, blacks, greens = [
            lane[number, state] for lane, state in zip(self._lanes, states, strict=True)
        ]
        if not (reds and blues and blacks and greens):
            return
        groups_for, one_floor = self._groups[number], greens[0][0]
        two_floors = one_floor + blacks[0][0]
        three_floors = two_floors + blues[0][0]
        for red in reds:
            room_1, halves_1 = allowance - red[0], 2 * jokers - red[1]
            if room_1 < three_floors:
                return
            for blue in blues if halves_1 >= 0 else ():
                room_2, halves_2 = room_1 - blue[0], halves_1 - blue[1]
                if room_2 < two_floors:
                    break
                for black in blacks if halves_2 >= 0 else ():
                    room_3, halves_3 = room_2 - black[0], halves_2 - black[1]
                    if room_3 < one_floor:
                        break
                    supply = red[4] + blue[4] + black[4]
                    for green in greens if halves_3 >= 0 else ():
                        if green[0] > room_3:
                            break
                        if green[1] > halves_3:
                            continue
                        for spent, broken, groups in groups_for[supply + green[4]]:
                            unspent = jokers - spent - red[3] - blue[3] - black[3] - green[3]
                            if unspent < 0:
                                break
                            cost = red[2] + blue[2] + black[2] + green[2] + broken * BREAK_COST
                            column = _Column(cost, unspent, (red, blue, black, green), groups)
                            yield column, (red[5], blue[5], black[5], green[5])

    def _end_cost(self, jokers_left: int) -> int:
        if jokers_left > self._task.optional[JOKER]:
            return IMPOSSIBLE
        return jokers_left * self._task.worth(JOKER) * LEAVE_COST


def _table_groups(table: Table) -> dict[int, list[list[tuple[int, int, tuple[Shape, ...]]]]]:
    shapes: dict[int, list[Shape]] = {number: [] for number in NUMBERS}
    for meld in table:
        if Kind.GROUP in kinds(meld):
            shapes[numbered(meld)[0].number].append(tuple(sorted(tile.color for tile in meld)))
    return {number: group_choices(tuple(sorted(each))) for number, each in shapes.items()}


def _melds_of(columns: list[_Column]) -> Table:
    melds: list[list[Tile]] = []
    open_runs: list[list[list[Tile]]] = [[] for _color in COLORS]
    for number, column in zip(NUMBERS, columns, strict=True):
        for color, option in zip(COLORS, column.options, strict=True):
            going_on = []
            for index, took_joker in option[-1]:
                run = [] if index == NEW else open_runs[color][index]
                if index == NEW:
                    melds.append(run)
                run.append(JOKER if took_joker else Tile(color, number))
                going_on.append(run)
            open_runs[color] = going_on
        for shape in column.groups:
            melds.append([*group_of(shape, number)])
    return tuple(map(tuple, melds))
