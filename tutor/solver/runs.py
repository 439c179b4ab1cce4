"""How the runs of one colour can go on from one number to the next."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from tutor.rules.melds import SHORTEST


class Claim(NamedTuple):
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

    def claimed(self, claim: Claim) -> "OpenRun":
        # Holding a whole table run makes it long enough by itself.
        return OpenRun(0, min(0, self.jokers - claim.jokers), True, claim.real)

    def extended(self, with_joker: bool, count_jokers: bool) -> "OpenRun":
        counts = with_joker and (self.jokers < 0 if self.is_claimed else count_jokers)
        short_by = max(0, self.short_by - 1)
        return OpenRun(short_by, self.jokers + counts, self.is_claimed, self.real_ahead[1:])


OpenRuns = tuple[OpenRun, ...]
NEW = -1


class Advance(NamedTuple):
    runs: OpenRuns
    # For each of `runs`: its index before (or NEW), and whether it took a joker.
    links: tuple[tuple[int, bool], ...]
    real: int
    jokers: int
    broken: int


@lru_cache(maxsize=8192)
def advances(
    runs: OpenRuns, real: int, jokers: int, claims: tuple[Claim, ...], count_jokers: bool
) -> tuple[Advance, ...]:
    """The different ways to cross a number with at most so many real tiles and jokers.

    `claims` are the table runs that start here. `count_jokers` says that a later one has
    a joker, so that it matters which run holds one.
    """
    found: dict[tuple[OpenRuns, int, int], Advance] = {}
    for crossing, ends_a_free_run in _crossings(runs, real + jokers):
        for assigned, broken in _assignments(crossing, claims):
            # Ending a run only to start another is never better than going on with it.
            if ends_a_free_run and any(i == NEW and not run.is_claimed for i, run in assigned):
                continue
            for advance in _fillings(assigned, real, jokers, broken, count_jokers):
                found.setdefault((advance.runs, advance.jokers, broken), advance)
    return tuple(found.values())


_Crossing = list[tuple[int, OpenRun]]


def _crossings(runs: OpenRuns, room: int) -> Iterator[tuple[_Crossing, bool]]:
    fates = [(True, False) if run.may_end else (True,) for run in runs]
    for goes_on in product(*fates):
        going = [(index, run) for index, run in enumerate(runs) if goes_on[index]]
        ends_a_free_run = any(not (goes_on[i] or run.is_claimed) for i, run in enumerate(runs))
        for started in range(room - len(going) + 1):
            yield going + [(NEW, OpenRun())] * started, ends_a_free_run


def _assignments(crossing: _Crossing, claims: tuple[Claim, ...]) -> Iterator[tuple[_Crossing, int]]:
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
            yield Advance(runs, links, len(crossing) - spent, spent, broken)
