"""One colour on its own: the most that it can add to the count, and the most that it can lay."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from tutor.rules.melds import Kind
from tutor.rules.tiles import HIGHEST, JOKER, Color
from tutor.solver.columns import Way
from tutor.solver.groups import PLACE_VALUES, half_jokers_to_group, supply_of
from tutor.solver.open_runs import MAY_END, STATES, SUIT_TILES
from tutor.solver.task import Task

# Gains are negative costs, in thirds of a meld, since a tile is a third of the smallest group.
MELD = -3
# A colour's tiles at one number, how many of them are optional, and what grouping them owes.
_Number = tuple[int, int, tuple[int, int, int]]


class CountingDetail(NamedTuple):
    jokers: int  # put in runs
    laid: int  # from the rack
    most_laid: int  # from here to 13, at the most


class CountingLane(dict[tuple[int, int], list[Way[CountingDetail]]]):
    """By the number's index and the state, the ways that can be finished, best first.

    Unlike the quick search, it may end a run and start another, and put a joker anywhere: both
    can raise the count.
    """

    def __init__(self, color: Color, numbers: tuple[_Number, ...], jokers: int, kind: Kind) -> None:
        self._place_value, self._numbers = PLACE_VALUES[color], numbers
        self._jokers, self._kind = jokers, kind

    def __missing__(self, key: tuple[int, int]) -> list[Way[CountingDetail]]:
        index, state = key
        ways = []
        for halves, floor, cost, jokers, grouped, laid, following in self._crossings(index, state):
            endings, most_laid = self._endings(index + 1, following)
            detail = CountingDetail(jokers, laid, laid + most_laid)
            supply = grouped * self._place_value
            ways += [
                (floor + later_floor, halves + later, cost, jokers, supply, following, detail)
                for later_floor, later in endings
                if halves + later <= 2 * self._jokers
            ]
        self[key] = sorted(ways)
        return self[key]

    def _endings(self, index: int, state: int) -> tuple[list[tuple[int, int]], int]:
        """The best floor, then the best with fewer half jokers, and so on; and the most laid."""
        if index == HIGHEST:
            return [(0, 0)] if state in MAY_END else [], 0
        endings: list[tuple[int, int]] = []
        most_laid = 0
        for floor, halves, _cost, _jokers, _supply, _state, detail in self[index, state]:
            most_laid = max(most_laid, detail.most_laid)
            if not endings or halves < endings[-1][1]:
                endings.append((floor, halves))
        return endings, most_laid

    def _crossings(self, index: int, state: int) -> Iterator[tuple[int, ...]]:
        at_hand, optional, owed = self._numbers[index]
        ones, twos, long = STATES[state]
        for left, grouped, jokers in product(range(optional + 1), range(3), range(3)):
            real, halves = at_hand - left - grouped, 2 * jokers + owed[grouped]
            free = real + jokers - ones - twos  # past what the short runs must take
            # A joker need not stand in a run for a tile that goes to a group: they can swap.
            if real < 0 or free < 0 or halves > 2 * self._jokers or (jokers and grouped):
                continue
            most_going_on = min(long, free)
            fewest_going_on = 0 if self._kind is Kind.RUN else most_going_on
            for going_on in range(fewest_going_on, most_going_on + 1):
                started = free - going_on
                if self._kind is Kind.RUN:
                    floor = cost = started * MELD
                else:
                    # Groups are counted when the colours are joined. The search takes each joker
                    # for a third of one, so a joker in a run gives that back.
                    floor, cost = jokers - grouped, 0
                following = STATES.index((started, ones, twos + going_on))
                yield halves, floor, cost, jokers, grouped, optional - left, following


# Tasks that differ by one meld share most of their lanes.
_lane = lru_cache(maxsize=16)(CountingLane)


def lane_of(color: Color, task: Task, kind: Kind) -> CountingLane:
    numbers = []
    for tiles in zip(*SUIT_TILES, strict=True):
        counts = [task.required[tile] + task.optional[tile] for tile in tiles]
        at_hand, counts[color] = counts[color], 0
        owed = half_jokers_to_group(supply_of(counts))
        numbers.append((at_hand, task.optional[tiles[color]], owed))
    return _lane(color, tuple(numbers), task.required[JOKER] + task.optional[JOKER], kind)
