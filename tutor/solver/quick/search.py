"""The least worth that must stay in the rack: a memoised branch-and-bound over 1 to 13.

With `4-6A` on the table and `7A 4R 4V` in the rack, the walk reaches 4 with no run open. Blue can
start a run there, or give its 4 to a group; red and green can give theirs, or leave them at a cost
of 1. Each colour's lane knows that it could finish for 0, so the search allows 0: the three fours
make a group, blue opens a run at 5, and it is long enough at 7. Had that failed, the allowance
would have been raised. docs/solver.md has the whole method.
"""

from functools import cache

from tutor.rules.melds import LONGEST_GROUP, SHORTEST
from tutor.rules.tiles import COLORS, HIGHEST, JOKER, Table, Tiles, numbered
from tutor.solver.groups import (
    PLACE_VALUES,
    SUPPLIES,
    arrangements,
    group_of,
    half_jokers_to_group,
    supply_of,
)
from tutor.solver.open_runs import SUIT_TILES, runs_of
from tutor.solver.quick.crossings import crossings
from tutor.solver.quick.lanes import QuickLane
from tutor.solver.task import IMPOSSIBLE, Checkpoint, Solution, Task

_LAST = HIGHEST - 1
_LAST_START = HIGHEST - SHORTEST

# What is done at one number: its cost, its supply, and each colour's jokers in runs and state.
_Column = tuple[int, int, tuple[tuple[int, int], ...]]


class NoRoomForJoker(Exception):
    """The search takes for granted that a spare joker fits somewhere. This time it did not."""


class QuickSearch:
    def __init__(self, task: Task, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        self._jokers = task.required[JOKER] + task.optional[JOKER]
        self._lanes = _lanes_of(task, self._jokers)
        self._group_jokers = _group_jokers()
        # The largest allowance known not to be enough from each state.
        self._too_little: dict[tuple[int, ...], int] = {}

    def best(self, at_most: int = IMPOSSIBLE) -> Solution | None:
        starts = [lane[0, 0] for lane in self._lanes]
        if not all(starts):
            return None
        # The floor is often met, and a search with no slack is the quickest.
        floor = min(at_most, sum(ways[0][0] for ways in starts))
        best = self._within(floor, 0, 0, 0, 0, 0, self._jokers)
        if best is None:
            while at_most > floor and (found := self._within(at_most, 0, 0, 0, 0, 0, self._jokers)):
                best, at_most = found, _cost_of(found) - 1
        return Solution(_cost_of(best), self._melds_of(best[::-1])) if best else None

    def _within(
        self,
        allowance: int,
        index: int,
        reds: int,
        blues: int,
        blacks: int,
        greens: int,
        jokers: int,
    ) -> list[_Column] | None:
        """From those four states, the columns to 13, last first.

        This is the hot loop: `columns.columns` again, with no generator and one grouping a supply.
        """
        key = index, reds, blues, blacks, greens, jokers
        if self._too_little.get(key, -1) >= allowance:
            return None
        self._checkpoint()
        red_lane, blue_lane, black_lane, green_lane = self._lanes
        blue_ways, black_ways = blue_lane[index, blues], black_lane[index, blacks]
        green_ways, group_jokers = green_lane[index, greens], self._group_jokers
        # What the colours that are still to choose will cost, at the least.
        after_black = green_ways[0][0]
        after_blue = after_black + black_ways[0][0]
        after_red = after_blue + blue_ways[0][0]
        for r_floor, r_halves, r_cost, r_jokers, r_supply, red in red_lane[index, reds]:
            room_1, halves_1 = allowance - r_floor, 2 * jokers - r_halves
            if room_1 < after_red:
                break
            if halves_1 < 0:
                continue
            for b_floor, b_halves, b_cost, b_jokers, b_supply, blue in blue_ways:
                room_2, halves_2 = room_1 - b_floor, halves_1 - b_halves
                if room_2 < after_blue:
                    break
                if halves_2 < 0:
                    continue
                for k_floor, k_halves, k_cost, k_jokers, k_supply, black in black_ways:
                    room_3, halves_3 = room_2 - k_floor, halves_2 - k_halves
                    if room_3 < after_black:
                        break
                    if halves_3 < 0:
                        continue
                    supply = r_supply + b_supply + k_supply
                    unspent = jokers - r_jokers - b_jokers - k_jokers
                    for g_floor, g_halves, g_cost, g_jokers, g_supply, green in green_ways:
                        if g_floor > room_3:
                            break
                        jokers_left = unspent - g_jokers - group_jokers[supply + g_supply]
                        if jokers_left < 0 or g_halves > halves_3:
                            continue
                        cost = r_cost + b_cost + k_cost + g_cost
                        rest: list[_Column] | None = []
                        if index < _LAST:
                            rest = self._within(
                                allowance - cost, index + 1, red, blue, black, green, jokers_left
                            )
                        if rest is not None:
                            runs = (r_jokers, red), (b_jokers, blue), (k_jokers, black)
                            rest.append((cost, supply + g_supply, (*runs, (g_jokers, green))))
                            return rest
        self._too_little[key] = allowance
        return None

    def _melds_of(self, columns: list[_Column]) -> Table:
        melds: list[Tiles] = []
        for color in COLORS:
            melds += runs_of(color, [runs[color] for _cost, _supply, runs in columns])
        for number, (_cost, supply, _runs) in enumerate(columns, start=1):
            if supply:
                shapes = arrangements()[supply, self._group_jokers[supply]][0]
                melds += [group_of(shape, number) for shape in shapes]
        for _spare in range(self._jokers - sum([meld.count(JOKER) for meld in melds])):
            _add_joker(melds)
        return tuple(melds)


def _lanes_of(task: Task, jokers: int) -> list[QuickLane]:
    required, optional = task.required.get, task.optional.get
    spare = [[optional(tile, 0) for tile in suit] for suit in SUIT_TILES]
    at_hand = [[required(tile, 0) + optional(tile, 0) for tile in suit] for suit in SUIT_TILES]
    supplies = [*map(supply_of, zip(*at_hand, strict=True))]
    worths = list(map(task.worth, SUIT_TILES[0]))
    lanes = []
    for place_value, counts, spares in zip(PLACE_VALUES, at_hand, spare, strict=True):
        columns = [
            crossings(
                count,
                spares[index],
                half_jokers_to_group(supplies[index] - count * place_value)[: count + 1],
                jokers,
                index == _LAST_START,
            )
            for index, count in enumerate(counts)
        ]
        lanes.append(QuickLane(columns, worths, place_value, jokers))
    return lanes


@cache
def _group_jokers() -> list[int]:
    """By supply, the fewest jokers with which all of it makes groups."""
    known = arrangements()
    return [next((n for n in range(3) if (supply, n) in known), IMPOSSIBLE) for supply in SUPPLIES]


def _cost_of(columns: list[_Column]) -> int:
    return sum([cost for cost, _supply, _runs in columns])


def _add_joker(melds: list[Tiles]) -> None:
    for index, meld in enumerate(melds):
        first, last = numbered(meld)[0], numbered(meld)[-1]
        if len(meld) < (LONGEST_GROUP if first.color != last.color else HIGHEST):
            ends_at_13 = first.number - meld.index(first) + len(meld) > HIGHEST
            melds[index] = (JOKER, *meld) if ends_at_13 else (*meld, JOKER)
            return
    raise NoRoomForJoker
