"""The groups that can be made at one number, from the tiles that the runs leave over."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, combinations_with_replacement, product

from tutor.rules.melds import LONGEST_GROUP, SHORTEST
from tutor.rules.tiles import COLORS, COPIES, JOKER, Color, Tile, Tiles

# A group without its number; WILD is a joker.
Shape = tuple[Color, ...]
# How many tiles of each colour, 0 to 2, as the digits of a base-3 number with red as its units.
# So the supplies of the four colours add up to that of the whole number.
Supply = int

PLACE_VALUES = (1, 3, 9, 27)
SUPPLIES = range(81)
_MOST_GROUPS = 3  # eight tiles and two jokers


@cache
def arrangements() -> dict[tuple[Supply, int], list[tuple[Shape, ...]]]:
    """By supply and jokers, the groups that use them all."""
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
                supply = supply_of(map(tiles.count, COLORS))
                found.setdefault((supply, tiles.count(Color.WILD)), []).append(groups)
    return found


def supply_of(counts: Iterable[int]) -> Supply:
    reds, blues, blacks, greens = counts
    return reds + 3 * blues + 9 * blacks + 27 * greens


def group_of(shape: Shape, number: int) -> Tiles:
    return tuple([JOKER if color is Color.WILD else Tile(color, number) for color in shape])


@cache
def half_jokers_to_group(others: Supply) -> tuple[int, int, int]:
    """The least that 0, 1 or 2 tiles of a colour owe in jokers, with those others at hand.

    In halves, since two tiles share the joker that completes their group.
    """
    counts = [others // place_value % 3 for place_value in PLACE_VALUES]
    by_partners = (4, 1, 0)
    one, both = min(2, sum(map(bool, counts))), min(4, sum(counts))
    return 0, by_partners[one], by_partners[both // 2] + by_partners[both - both // 2]
