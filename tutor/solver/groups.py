"""The groups that can be made at one number, from the tiles that the runs leave over."""

from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, permutations, product

from tutor.rules.melds import LONGEST_GROUP, SHORTEST
from tutor.rules.tiles import COLORS, COPIES, Color

# A group without its number; WILD is a joker.
Shape = tuple[Color, ...]
# How many tiles of each colour, packed as a base-3 number.
Supply = int

PLACE_VALUES = tuple((COPIES + 1) ** color for color in COLORS)
_MOST_GROUPS = 3  # eight tiles and two jokers


@cache
def _arrangements() -> dict[tuple[Supply, int], list[tuple[Shape, ...]]]:
    shapes = [
        (*colors, *(Color.WILD,) * jokers)
        for size, jokers in product((LONGEST_GROUP, SHORTEST), range(COPIES + 1))
        for colors in combinations(COLORS, size - jokers)
    ]
    found: dict[tuple[Supply, int], list[tuple[Shape, ...]]] = {}
    for count in range(_MOST_GROUPS + 1):
        for groups in combinations_with_replacement(shapes, count):
            tiles = sum(groups, ())
            if all(tiles.count(color) <= COPIES for color in Color):
                supply = sum(tiles.count(color) * PLACE_VALUES[color] for color in COLORS)
                found.setdefault((supply, tiles.count(Color.WILD)), []).append(groups)
    return found


@lru_cache(maxsize=512)
def group_choices(keep: tuple[Shape, ...]) -> list[list[tuple[int, int, tuple[Shape, ...]]]]:
    """For each supply, its uses as (jokers spent, groups of `keep` broken, the groups made)."""
    choices: list[list[tuple[int, int, tuple[Shape, ...]]]]
    choices = [[] for _supply in range((COPIES + 1) ** len(COLORS))]
    for (supply, jokers), arrangements in sorted(_arrangements().items()):
        best = min(arrangements, key=lambda groups: _broken(keep, groups))
        choices[supply].append((jokers, _broken(keep, best), best))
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


def jokers_to_group(given: int, other_colors: list[int]) -> int:
    """The fewest jokers with which `given` tiles of one colour can all be in groups."""
    partners = sum(min(count, given) for count in other_colors)
    return max(0, (SHORTEST - 1) * given - partners)
