"""How the runs of one colour can go on from one number to the next."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, count, product
from typing import NamedTuple

from tutor.rules.melds import SHORTEST
from tutor.solver.tidy.costs import BREAK_COST


class TableRun(NamedTuple):
    """A run on the table, seen from its lowest numbered tile."""

    real: tuple[bool, ...]  # whether it has a numbered tile at each number from there on
    jokers: int


class OpenRun(NamedTuple):
    """All that matters about a run being built. It may hold one table run whole: a claim."""

    short_by: int = SHORTEST
    jokers: int = 0  # those held; once claimed, less those that the claim needs
    is_claimed: bool = False
    real_ahead: tuple[bool, ...] = ()

    @property
    def may_end(self) -> bool:
        return not self.short_by and not self.real_ahead and self.jokers >= 0

    def claimed(self, claim: TableRun) -> "OpenRun":
        # Holding a whole table run makes it long enough by itself.
        return OpenRun(0, min(0, self.jokers - claim.jokers), True, claim.real)

    def extended(self, with_joker: bool, count_jokers: bool) -> "OpenRun":
        counts = with_joker and (self.jokers < 0 if self.is_claimed else count_jokers)
        short_by = max(0, self.short_by - 1)
        return OpenRun(short_by, self.jokers + counts, self.is_claimed, self.real_ahead[1:])


OpenRuns = tuple[OpenRun, ...]
NEW = -1


# For each run left open: its index before (or NEW), and whether it took a joker.
Links = tuple[tuple[int, bool], ...]

# A state is a small number that stands for the runs left open; 0 is none. Its value depends
# on what has been searched before, so it must never decide between two plays.
_runs_of: dict[int, OpenRuns] = {0: ()}
_state_of: dict[OpenRuns, int] = {(): 0}
_new_states = count(1)


# The state after, the real tiles and jokers used, the cost of the table runs broken, and the links.
# Plain tuples, which the garbage collector stops visiting: so many are kept that it would pause.
Advance = tuple[int, int, int, int, Links]


class Advances(dict[tuple[int, int], tuple[Advance, ...]]):
    """By state and jokers at hand, the different ways to cross a number with `real` tiles.

    `claims` are the table runs that start there. `count_jokers` says that a later one has
    a joker, so that it matters which run holds one.
    """

    def __init__(self, real: int, claims: tuple[TableRun, ...], count_jokers: bool) -> None:
        self._real, self._claims, self._count_jokers = real, claims, count_jokers

    def __missing__(self, key: tuple[int, int]) -> tuple[Advance, ...]:
        state, jokers = key
        found: dict[tuple[int, ...], Advance] = {}
        for crossing, ends_a_free_run in _crossings(_runs_of[state], self._real + jokers):
            for assigned, broken in _assignments(crossing, self._claims):
                # Ending a run only to start another is never better than going on with it.
                if ends_a_free_run and any(i == NEW and not run.is_claimed for i, run in assigned):
                    continue
                for each in _fillings(assigned, self._real, jokers, broken, self._count_jokers):
                    found.setdefault(each[:4], each)
        self[key] = tuple(found.values())
        return self[key]


advances = lru_cache(maxsize=256)(Advances)


def may_end(state: int) -> bool:
    return all(run.may_end for run in _runs_of[state])


def _state(runs: OpenRuns) -> int:
    if runs not in _state_of:
        state = next(_new_states)
        _runs_of[state] = runs
        _state_of.setdefault(runs, state)  # another thread may have got there first
    return _state_of[runs]


_Crossing = list[tuple[int, OpenRun]]


def _crossings(runs: OpenRuns, room: int) -> Iterator[tuple[_Crossing, bool]]:
    fates = [(True, False) if run.may_end else (True,) for run in runs]
    for goes_on in product(*fates):
        going = [(index, run) for index, run in enumerate(runs) if goes_on[index]]
        ends_a_free_run = any(not (goes_on[i] or run.is_claimed) for i, run in enumerate(runs))
        for started in range(room - len(going) + 1):
            yield going + [(NEW, OpenRun())] * started, ends_a_free_run


def _assignments(
    crossing: _Crossing, claims: tuple[TableRun, ...]
) -> Iterator[tuple[_Crossing, int]]:
    if not claims:
        yield crossing, 0
        return
    for rest, broken in _assignments(crossing, claims[1:]):
        for place, (index, run) in enumerate(rest):
            if not run.is_claimed:
                yield [*rest[:place], (index, run.claimed(claims[0])), *rest[place + 1 :]], broken
        yield rest, broken + 1


def _fillings(
    crossing: _Crossing, real: int, jokers: int, broken: int, count_jokers: bool
) -> Iterator[Advance]:
    flexible = [place for place, (_, run) in enumerate(crossing) if run.real_ahead[:1] != (True,)]
    for spent in range(max(0, len(crossing) - real), jokers + 1):
        for wild in combinations(flexible, spent):
            linked = sorted(
                (run.extended(place in wild, count_jokers), (index, place in wild))
                for place, (index, run) in enumerate(crossing)
            )
            runs, links = tuple(run for run, _ in linked), tuple(link for _, link in linked)
            yield _state(runs), len(crossing) - spent, spent, broken * BREAK_COST, _shared(links)


@cache
def _shared(links: Links) -> Links:
    """One copy of each: few differ, and they would be most of the memory."""
    return links
