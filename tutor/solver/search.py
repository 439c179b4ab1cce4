"""A memoised branch-and-bound over the numbers 1 to 13, joining the four colours."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.rules.melds import Kind, kinds
from tutor.rules.tiles import COLORS, HIGHEST, JOKER, NUMBERS, Color, Table, Tile, numbered
from tutor.solver.groups import Shape, group_choices
from tutor.solver.lanes import Choice, Lane
from tutor.solver.runs import NEW
from tutor.solver.task import BREAK_COST, IMPOSSIBLE, Checkpoint, Task


class Solution(NamedTuple):
    cost: int
    table: Table


class _Column(NamedTuple):
    """What is done with the tiles of one number."""

    cost: int
    jokers_left: int
    choices: tuple[Choice, ...]
    groups: tuple[Shape, ...]


class _OutOfBudget(Exception):
    pass


class Search:
    def __init__(self, task: Task, checkpoint: Checkpoint) -> None:
        self._task = task
        self._checkpoint = checkpoint
        self._lanes = [Lane(color, task) for color in COLORS]
        self._groups = {n: group_choices(_table_groups(task.keep, n)) for n in NUMBERS}
        self._jokers = task.required[JOKER] + task.optional[JOKER]
        # The largest allowance known not to be enough from each state.
        self._too_little: dict[tuple[int, tuple[int, ...], int], int] = {}
        self._nodes_left: float = 0

    def best(self, at_most: int = IMPOSSIBLE - 1, budget: float = float("inf")) -> Solution | None:
        """The cheapest solution within `at_most`, or the best one met in `budget` nodes."""
        self._nodes_left = budget
        best = None
        try:
            while found := self._within(at_most, 1, (0,) * len(COLORS), self._jokers):
                cost = sum(column.cost for column in found) + self._end_cost(found[-1].jokers_left)
                best = Solution(cost, _melds_of(found))
                at_most = cost - BREAK_COST if self._task.keep else cost - 1
        except _OutOfBudget:
            pass
        return best

    def _within(
        self, allowance: int, number: int, states: tuple[int, ...], jokers: int
    ) -> list[_Column] | None:
        key = number, states, jokers
        if self._too_little.get(key, -1) >= allowance:
            return None
        self._checkpoint()
        self._nodes_left -= 1
        if self._nodes_left < 0:
            raise _OutOfBudget
        for column in self._columns(allowance, number, states, jokers):
            left = allowance - column.cost
            if number == HIGHEST:
                if self._end_cost(column.jokers_left) <= left:
                    return [column]
                continue
            following = tuple([choice.state for choice in column.choices])
            if rest := self._within(left, number + 1, following, column.jokers_left):
                return [column, *rest]
        self._too_little[key] = allowance
        return None

    def _columns(
        self, allowance: int, number: int, states: tuple[int, ...], jokers: int
    ) -> Iterator[_Column]:
        """The ways to use this number whose floors fit the allowance. This is the hot loop."""
        options = [
            lane.choices(number, state, jokers)
            for lane, state in zip(self._lanes, states, strict=True)
        ]
        if not all(options):
            return
        reds, blues, blacks, greens = options
        groups_for = self._groups[number]
        for red in reds:
            after_red = allowance - red.floor
            if after_red < blues[0].floor + blacks[0].floor + greens[0].floor:
                return
            for blue in blues:
                after_blue = after_red - blue.floor
                if after_blue < blacks[0].floor + greens[0].floor:
                    break
                if red.jokers + blue.jokers > jokers:
                    continue
                for black in blacks:
                    after_black = after_blue - black.floor
                    if after_black < greens[0].floor:
                        break
                    unspent = jokers - red.jokers - blue.jokers - black.jokers
                    if unspent < 0:
                        continue
                    supply = red.supply + blue.supply + black.supply
                    for green in greens:
                        if green.floor > after_black:
                            break
                        for spent, broken, groups in groups_for[supply + green.supply]:
                            jokers_left = unspent - green.jokers - spent
                            if jokers_left < 0:
                                break
                            cost = red.cost + blue.cost + black.cost + green.cost
                            cost += broken * BREAK_COST
                            yield _Column(cost, jokers_left, (red, blue, black, green), groups)

    def _end_cost(self, jokers_left: int) -> int:
        if jokers_left > self._task.optional[JOKER]:
            return IMPOSSIBLE
        return jokers_left * self._task.cost_of_leaving(JOKER)


def _table_groups(table: Table, number: int) -> tuple[Shape, ...]:
    groups = [m for m in table if numbered(m)[0].number == number and Kind.GROUP in kinds(m)]
    return tuple(sorted(tuple(sorted(tile.color for tile in meld)) for meld in groups))


def _melds_of(columns: list[_Column]) -> Table:
    melds: list[list[Tile]] = []
    open_runs: list[list[list[Tile]]] = [[] for _color in COLORS]
    for number, column in zip(NUMBERS, columns, strict=True):
        for color, choice in zip(COLORS, column.choices, strict=True):
            going_on = []
            for index, took_joker in choice.advance.links:
                run = [] if index == NEW else open_runs[color][index]
                if index == NEW:
                    melds.append(run)
                run.append(JOKER if took_joker else Tile(color, number))
                going_on.append(run)
            open_runs[color] = going_on
        for shape in column.groups:
            melds.append([JOKER if c is Color.WILD else Tile(c, number) for c in shape])
    return tuple(map(tuple, melds))
