"""The groups to make at one number, so as to keep whole those that the table has there."""

from functools import cache, lru_cache
from itertools import permutations

from tutor.solver.columns import Groupings
from tutor.solver.groups import SUPPLIES, Shape, arrangements
from tutor.solver.tidy.costs import BREAK_COST


@lru_cache(maxsize=512)
def group_choices(keep: tuple[Shape, ...]) -> Groupings:
    """The cost of each is that of the groups of `keep` that it breaks."""
    choices: list[list[tuple[int, int, tuple[Shape, ...]]]]
    choices = [[] for _supply in SUPPLIES]
    for (supply, jokers), ways in sorted(arrangements().items()):
        best = min(ways, key=lambda groups: _broken(keep, groups))
        choices[supply].append((jokers, _broken(keep, best) * BREAK_COST, best))
    return choices


def _broken(keep: tuple[Shape, ...], groups: tuple[Shape, ...]) -> int:
    homes = groups + ((),) * (len(keep) - len(groups))
    return min(
        sum(not _fits_in(old, home) for old, home in zip(keep, chosen, strict=True))
        for chosen in permutations(homes, len(keep))
    )


@cache
def _fits_in(old: Shape, new: Shape) -> bool:
    return all(old.count(color) <= new.count(color) for color in old)
