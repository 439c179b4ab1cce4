"""One colour on its own: its choices at each number, and a floor under what they will cost."""

from typing import NamedTuple

from tutor.rules.melds import Kind, kinds
from tutor.rules.tiles import COLORS, HIGHEST, JOKER, NUMBERS, Color, Tile, numbered
from tutor.solver.groups import PLACE_VALUES, jokers_to_group
from tutor.solver.runs import Advance, Claim, OpenRuns, advances
from tutor.solver.task import BREAK_COST, IMPOSSIBLE, Task


class Choice(NamedTuple):
    floor: int  # the least that this choice and the rest of the lane can cost
    jokers: int
    cost: int
    supply: int  # the tiles given to groups
    state: int
    advance: Advance


class Lane:
    """Floors assume that the other colours supply whatever groups they could.

    A state is a small number that stands for the runs left open; 0 is none.
    """

    def __init__(self, color: Color, task: Task) -> None:
        self._color = color
        self._task = task
        self._states: dict[OpenRuns, int] = {(): 0}
        self._runs: list[OpenRuns] = [()]
        self._choices: dict[tuple[int, int, int], list[Choice]] = {}
        self._claims: dict[int, tuple[Claim, ...]] = dict.fromkeys(NUMBERS, ())
        self._shares: dict[int, list[int]] = {number: [] for number in NUMBERS}
        self._note_melds_to_keep()
        self._last_joker_claim = max(
            (n for n, claims in self._claims.items() if any(c.jokers for c in claims)), default=0
        )
        self._splits = {number: self._ways_to_split(number) for number in NUMBERS}

    def choices(self, number: int, state: int, jokers: int) -> list[Choice]:
        """Cheapest first, and only those that can be finished."""
        key = number, state, jokers
        found = self._choices.get(key)
        if found is None:
            found = self._choices[key] = self._list_choices(number, state, jokers)
        return found

    def floor(self, number: int, state: int, jokers: int) -> int:
        if number > HIGHEST:
            return 0 if all(run.may_end for run in self._runs[state]) else IMPOSSIBLE
        choices = self.choices(number, state, jokers)
        return choices[0].floor if choices else IMPOSSIBLE

    def _note_melds_to_keep(self) -> None:
        for meld in self._task.keep:
            real = numbered(meld)
            own = sorted(tile.number for tile in real if tile.color is self._color)
            if not own:
                continue
            if Kind.GROUP in kinds(meld):
                self._shares[own[0]] = sorted([*self._shares[own[0]], BREAK_COST // len(real)])
            else:
                pattern = tuple(number in own for number in range(own[0], own[-1] + 1))
                self._claims[own[0]] += (Claim(pattern, meld.count(JOKER)),)

    def _ways_to_split(self, number: int) -> list[list[tuple[int, int, int, int, int]]]:
        """By the real tiles put in runs, what can be done with the others.

        Each way is (tiles to groups, tiles left, cost, jokers that the groups need,
        this colour's share of the table groups that it breaks).
        """
        task, tile = self._task, Tile(self._color, number)
        at_hand = task.required[tile] + task.optional[tile]
        others = [Tile(color, number) for color in COLORS if color is not self._color]
        partners = [task.required[other] + task.optional[other] for other in others]
        shares = self._shares[number]
        return [
            [
                (
                    grouped,
                    left,
                    left * task.cost_of_leaving(tile),
                    jokers_to_group(grouped, partners),
                    sum(shares[: max(0, len(shares) - grouped)]),
                )
                for grouped in range(at_hand - in_runs + 1)
                if (left := at_hand - in_runs - grouped) <= task.optional[tile]
            ]
            for in_runs in range(at_hand + 1)
        ]

    def _list_choices(self, number: int, state: int, jokers: int) -> list[Choice]:
        splits, place_value = self._splits[number], PLACE_VALUES[self._color]
        count_jokers = number < self._last_joker_claim
        runs, claims = self._runs[state], self._claims[number]
        found = []
        for advance in advances(runs, len(splits) - 1, jokers, claims, count_jokers):
            following = self._state_of(advance.runs)
            for grouped, left, cost, group_jokers, share in splits[advance.real]:
                spare = jokers - advance.jokers - group_jokers
                # A joker never needs to stand for a tile that is left in the rack, nor,
                # unless melds are being kept, for one that goes to a group.
                if spare < 0 or (advance.jokers and (left or (grouped and not self._task.keep))):
                    continue
                cost += advance.broken * BREAK_COST
                floor = cost + share + self.floor(number + 1, following, spare)
                if floor < IMPOSSIBLE:
                    supply = grouped * place_value
                    found.append(Choice(floor, advance.jokers, cost, supply, following, advance))
        found.sort()
        return found

    def _state_of(self, runs: OpenRuns) -> int:
        state = self._states.setdefault(runs, len(self._runs))
        if state == len(self._runs):
            self._runs.append(runs)
        return state
