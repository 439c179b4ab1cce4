"""A memoised branch-and-bound over the numbers 1 to 13, joining the four colours."""

from functools import cache

from tutor.rules.melds import LONGEST_GROUP, SHORTEST
from tutor.rules.tiles import COLORS, HIGHEST, JOKER, NUMBERS, Table, Tile, Tiles, numbered
from tutor.solver.groups import PLACE_VALUES, SUPPLIES, arrangements, group_of, half_jokers_to_group
from tutor.solver.quick.crossings import STATES, crossings
from tutor.solver.quick.lanes import Lane, Option
from tutor.solver.task import IMPOSSIBLE, Checkpoint, Solution, Task

_SUITS = [[Tile(color, number) for number in NUMBERS] for color in COLORS]
_LAST = HIGHEST - 1
_LAST_START = HIGHEST - SHORTEST

_Column = tuple[Option, Option, Option, Option]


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
        floor = min(at_most, sum(options[0][0] for options in starts))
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
        """From those four states, the columns to 13, last first. This is the hot loop."""
        key = index, reds, blues, blacks, greens, jokers
        if self._too_little.get(key, -1) >= allowance:
            return None
        self._checkpoint()
        red_lane, blue_lane, black_lane, green_lane = self._lanes
        blue_options, black_options = blue_lane[index, blues], black_lane[index, blacks]
        green_options, group_jokers = green_lane[index, greens], self._group_jokers
        one_floor = green_options[0][0]
        two_floors = one_floor + black_options[0][0]
        three_floors = two_floors + blue_options[0][0]
        for red in red_lane[index, reds]:
            room_1, halves_1 = allowance - red[0], 2 * jokers - red[1]
            if room_1 < three_floors:
                break
            for blue in blue_options if halves_1 >= 0 else ():
                room_2, halves_2 = room_1 - blue[0], halves_1 - blue[1]
                if room_2 < two_floors:
                    break
                for black in black_options if halves_2 >= 0 else ():
                    room_3, halves_3 = room_2 - black[0], halves_2 - black[1]
                    if room_3 < one_floor:
                        break
                    supply = red[4] + blue[4] + black[4]
                    for green in green_options if halves_3 >= 0 else ():
                        if green[0] > room_3:
                            break
                        unspent = jokers - group_jokers[supply + green[4]]
                        if unspent < 0 or green[1] > halves_3:
                            continue
                        unspent -= red[3] + blue[3] + black[3] + green[3]
                        if unspent < 0:
                            continue
                        if index == _LAST:
                            return [(red, blue, black, green)]
                        left = allowance - red[2] - blue[2] - black[2] - green[2]
                        if rest := self._within(
                            left, index + 1, red[5], blue[5], black[5], green[5], unspent
                        ):
                            rest.append((red, blue, black, green))
                            return rest
        self._too_little[key] = allowance
        return None

    def _melds_of(self, columns: list[_Column]) -> Table:
        groups: list[Tiles] = []
        runs: list[list[Tile]] = []
        for index, column in enumerate(columns):
            if supply := sum([option[4] for option in column]):
                shapes = arrangements()[supply, self._group_jokers[supply]][0]
                groups += [group_of(shape, index + 1) for shape in shapes]
        for color, suit in enumerate(_SUITS):
            open_runs: list[list[Tile]] = []  # shortest first, so that it is the long that end
            for tile, column in zip(suit, columns, strict=True):
                *_floors, jokers, _supply, state = column[color]
                if state or open_runs:
                    started: list[list[Tile]] = [[] for _run in range(STATES[state][0])]
                    runs += started
                    open_runs = (started + open_runs)[: sum(STATES[state])]
                    for place, run in enumerate(reversed(open_runs)):
                        run.append(JOKER if place < jokers else tile)
        melds = [*map(tuple, runs), *groups]
        for _spare in range(self._jokers - sum([meld.count(JOKER) for meld in melds])):
            _add_joker(melds)
        return tuple(melds)


def _lanes_of(task: Task, jokers: int) -> list[Lane]:
    required, optional = task.required.get, task.optional.get
    spare = [[optional(tile, 0) for tile in suit] for suit in _SUITS]
    at_hand = [[required(tile, 0) + optional(tile, 0) for tile in suit] for suit in _SUITS]
    supplies = [r + 3 * a + 9 * n + 27 * v for r, a, n, v in zip(*at_hand, strict=True)]
    worths = list(map(task.worth, _SUITS[0]))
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
        lanes.append(Lane(columns, worths, place_value, jokers))
    return lanes


@cache
def _group_jokers() -> list[int]:
    """By supply, the fewest jokers with which all of it makes groups."""
    known = arrangements()
    return [next((n for n in range(3) if (supply, n) in known), IMPOSSIBLE) for supply in SUPPLIES]


def _cost_of(columns: list[_Column]) -> int:
    return sum([option[2] for column in columns for option in column])


def _add_joker(melds: list[Tiles]) -> None:
    for index, meld in enumerate(melds):
        first, last = numbered(meld)[0], numbered(meld)[-1]
        if len(meld) < (LONGEST_GROUP if first.color != last.color else HIGHEST):
            ends_at_13 = first.number - meld.index(first) + len(meld) > HIGHEST
            melds[index] = (JOKER, *meld) if ends_at_13 else (*meld, JOKER)
            return
    raise NoRoomForJoker
