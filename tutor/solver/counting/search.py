"""Whether a task can be done with so many melds of one kind.

With `1-5R` on the table and `6R` to lay, two runs are wanted, which is an allowance of -6. Red's
lane offers two ways at 4: going on, whose floor from there is 0, and ending the run to start
another, whose floor is -3. The run started at 1 has earned -3, so only the second way fits.
"""

from functools import cache

from tutor.rules.melds import Kind
from tutor.rules.tiles import COLORS, HIGHEST, JOKER, Table, Tiles
from tutor.solver.columns import Groupings, NumberColumn, columns
from tutor.solver.counting.lanes import MELD, lane_of
from tutor.solver.groups import SUPPLIES, Shape, arrangements, group_of
from tutor.solver.open_runs import runs_of
from tutor.solver.task import IMPOSSIBLE, Checkpoint, Task


class CountingSearch:
    def __init__(self, task: Task, kind: Kind, checkpoint: Checkpoint) -> None:
        self._kind, self._checkpoint = kind, checkpoint
        self._lanes = [lane_of(color, task, kind) for color in COLORS]
        self._own_jokers = task.optional[JOKER]
        self._jokers = task.required[JOKER] + self._own_jokers
        # The largest allowance known not to be enough from each state.
        self._too_little: dict[tuple[int, tuple[int, ...], int, int], int] = {}

    def table_with(self, melds: int, tiles: int) -> Table | None:
        """With at least so many melds of the kind, and so many of the optional tiles."""
        found = self._within(melds * MELD, 0, (0,) * len(COLORS), self._jokers, max(0, tiles))
        return None if found is None else _melds_of(found)

    def _within(
        self, allowance: int, index: int, states: tuple[int, ...], jokers: int, to_lay: int
    ) -> list[NumberColumn] | None:
        if index == HIGHEST:
            is_done = allowance >= 0 and self._own_jokers - jokers >= to_lay
            return [] if is_done else None
        key = index, states, jokers, to_lay
        if self._too_little.get(key, -IMPOSSIBLE) >= allowance:
            return None
        self._checkpoint()
        ways = [lane[index, state] for lane, state in zip(self._lanes, states, strict=True)]
        room = allowance + jokers if self._kind is Kind.GROUP else allowance
        for column in columns(ways, _groupings(self._kind), room, jokers):
            if sum([detail.most_laid for detail in column.details]) + self._own_jokers < to_lay:
                continue
            left = max(0, to_lay - sum([detail.laid for detail in column.details]))
            following = index + 1, column.states, column.jokers_left, left
            if (rest := self._within(allowance - column.cost, *following)) is not None:
                return [column, *rest]
        self._too_little[key] = allowance
        return None


@cache
def _groupings(kind: Kind) -> Groupings:
    groupings: list[list[tuple[int, int, tuple[Shape, ...]]]] = [[] for _supply in SUPPLIES]
    for (supply, jokers), ways in sorted(arrangements().items()):
        most = max(ways, key=len)
        groupings[supply].append((jokers, len(most) * MELD if kind is Kind.GROUP else 0, most))
    return groupings


def _melds_of(chosen: list[NumberColumn]) -> Table:
    melds: list[Tiles] = []
    for color in COLORS:
        melds += runs_of(
            color, [(each.details[color].jokers, each.states[color]) for each in chosen]
        )
    for number, column in enumerate(chosen, start=1):
        melds += [group_of(shape, number) for shape in column.groups]
    return tuple(melds)
