"""One colour on its own: its ways at each number, and a floor under what they will cost."""

from operator import itemgetter
from typing import NamedTuple

from tutor.rules.melds import Kind, kinds
from tutor.rules.tiles import COLORS, COPIES, JOKER, NUMBERS, Color, Table, Tile, numbered
from tutor.solver.columns import Way
from tutor.solver.groups import PLACE_VALUES, half_jokers_to_group, supply_of
from tutor.solver.task import IMPOSSIBLE, Task
from tutor.solver.tidy.costs import BREAK_COST, LEAVE_COST
from tutor.solver.tidy.runs import Advances, Links, TableRun, advances, may_end

# For each state: the cheapest way to finish, then the cheapest with fewer half jokers, and so on.
_Floors = dict[int, list[tuple[int, int]]]
# A state's number depends on earlier searches, so it must not decide the order.
_BEFORE_THE_STATE = itemgetter(slice(5))


class _Use(NamedTuple):
    """What is done with the tiles of a number that do not go into runs."""

    half_jokers: int  # its share of those that the groups need
    floor: int  # its cost, and its share of the table groups that it breaks
    cost: int
    supply: int


class _Number(NamedTuple):
    advances: Advances
    uses: list[list[list[_Use]]]  # by the jokers, and then the real tiles, put in runs


class TidyLane(dict[tuple[int, int], list[Way[Links]]]):
    """By number and state, the ways that can be finished, cheapest first.

    Floors assume that the other colours supply whatever groups they could.
    """

    def __init__(self, color: Color, task: Task, keep: Table, most_left: int) -> None:
        self._color = color
        self._task = task
        self._most_left = most_left
        self._jokers = task.required[JOKER] + task.optional[JOKER]
        self._claims: dict[int, tuple[TableRun, ...]] = dict.fromkeys(NUMBERS, ())
        self._shares: dict[int, list[int]] = {number: [] for number in NUMBERS}
        self._note_melds_to_keep(keep)
        self._numbers = list(map(self._number, NUMBERS))
        self._futures = self._finishes(self._reachable())

    def _note_melds_to_keep(self, keep: Table) -> None:
        self._last_joker_claim = 0
        for meld in keep:
            real = numbered(meld)
            own = sorted([tile.number for tile in real if tile.color is self._color])
            if not own:
                continue
            if Kind.GROUP in kinds(meld):
                self._shares[own[0]] = sorted([*self._shares[own[0]], BREAK_COST // len(real)])
                continue
            pattern = tuple(number in own for number in range(own[0], own[-1] + 1))
            self._claims[own[0]] += (TableRun(pattern, meld.count(JOKER)),)
            if JOKER in meld:
                self._last_joker_claim = max(self._last_joker_claim, own[0])

    def _number(self, number: int) -> _Number:
        task, shares = self._task, self._shares[number]
        tiles = [Tile(color, number) for color in COLORS]
        counts = [task.required.get(tile, 0) + task.optional.get(tile, 0) for tile in tiles]
        at_hand, counts[self._color], tile = counts[self._color], 0, tiles[self._color]
        owed = half_jokers_to_group(supply_of(counts))
        worth = task.worth(tile)
        uses: list[list[_Use]] = [[] for _in_runs in range(at_hand + 1)]
        for left in range(
            min(task.optional.get(tile, 0), self._most_left // worth if worth else COPIES) + 1
        ):
            cost = left * worth * LEAVE_COST
            for grouped in range(at_hand - left + 1):
                floor = cost + sum(shares[: max(0, len(shares) - grouped)])
                supply = grouped * PLACE_VALUES[self._color]
                uses[at_hand - left - grouped].append(_Use(owed[grouped], floor, cost, supply))
        # A joker need not stand in a run for a tile that is left in the rack, nor for one that
        # goes to a group, unless their swapping could break a table meld.
        may_not_swap = shares or self._last_joker_claim
        beside_joker = [
            [use for use in each if not use.cost and (may_not_swap or not use.supply)]
            for each in uses
        ]
        crossing = advances(at_hand, self._claims[number], number < self._last_joker_claim)
        return _Number(crossing, [uses, beside_joker, beside_joker])

    def _reachable(self) -> list[dict[int, int]]:
        """Before each number and after the last: the states, with the most half jokers left."""
        layers = [{0: 2 * self._jokers}]
        for crossing, uses in self._numbers:
            layer: dict[int, int] = {}
            for state, halves in layers[-1].items():
                for following, real, jokers, _broken, _links in crossing[state, halves // 2]:
                    for owed, _floor, _cost, _supply in uses[jokers][real]:
                        left = halves - 2 * jokers - owed
                        if left > layer.get(following, -1):
                            layer[following] = left
            layers.append(layer)
        return layers

    def _finishes(self, layers: list[dict[int, int]]) -> list[_Floors]:
        """Before each number and after the last, for the states that can be finished."""
        futures = [{state: [(0, 0)] for state in layers[-1] if may_end(state)}]
        for (crossing, uses), layer in zip(self._numbers[::-1], layers[-2::-1], strict=True):
            future, present = futures[-1], {}
            for state, halves in layer.items():
                cheapest = [IMPOSSIBLE] * (halves + 1)
                for following, real, jokers, broken, _links in crossing[state, halves // 2]:
                    for floor, later in future.get(following, ()):
                        for owed, own, _cost, _supply in uses[jokers][real]:
                            used, cost = later + 2 * jokers + owed, floor + broken + own
                            if used <= halves and cost < cheapest[used]:
                                cheapest[used] = cost
                floors, least = [], IMPOSSIBLE
                for used, cost in enumerate(cheapest):
                    if cost < least:
                        floors.append((least := cost, used))
                if floors:
                    present[state] = floors
            futures.append(present)
        return futures[::-1]

    def __missing__(self, key: tuple[int, int]) -> list[Way[Links]]:
        number, state = key
        (crossing, uses), future = self._numbers[number - 1], self._futures[number]
        ways = self[key] = [
            (floor + broken + own, used, broken + cost, jokers, supply, following, links)
            for following, real, jokers, broken, links in crossing[state, self._jokers]
            for floor, later in future.get(following, ())
            for halves, own, cost, supply in uses[jokers][real]
            if (used := later + 2 * jokers + halves) <= 2 * self._jokers
        ]
        ways.sort(key=_BEFORE_THE_STATE)
        return ways
