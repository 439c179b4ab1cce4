"""The ways in which one colour's tiles of one number can be used. No position affects them."""

from functools import cache
from typing import NamedTuple

from tutor.solver.open_runs import MOST_RUNS, STATES


class Crossing(NamedTuple):
    state: int
    half_jokers: int  # those put in runs, and its share of those that groups will need
    left: int  # in the rack
    grouped: int
    jokers: int  # put in runs


class Crossings(dict[int, list[Crossing]]):
    """By the state before. Jokers are spent only where a meld needs one."""

    def __init__(
        self, at_hand: int, optional: int, owed: tuple[int, ...], jokers: int, joker_may_start: bool
    ) -> None:
        self._uses = [
            (at_hand - left - grouped + wild, 2 * wild + owed[grouped], left, grouped, wild)
            for left in range(optional + 1)
            for grouped in range(at_hand - left + 1)
            # A joker need not stand in a run for a tile that goes elsewhere: they can swap.
            for wild in range(1 if left or grouped else jokers + 1)
            if 2 * wild + owed[grouped] <= 2 * jokers
        ]
        # A run that starts with a joker may as well end with it, unless 13 is in the way.
        self._most_started = MOST_RUNS if joker_may_start else at_hand

    def __missing__(self, state: int) -> list[Crossing]:
        ones, twos, long = STATES[state]
        found = []
        for in_runs, *use in self._uses:
            # Going on with a run is never worse than ending it and starting another.
            started = max(0, in_runs - ones - twos - long)
            if in_runs >= ones + twos and started <= self._most_started:
                following = STATES.index((started, ones, in_runs - started - ones))
                found.append(Crossing(following, *use))
        self[state] = found  # only now: every thread shares this table
        return found


crossings = cache(Crossings)
