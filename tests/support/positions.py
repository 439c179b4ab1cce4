"""Seeded random positions."""

from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.tiles import BOX, COLORS, JOKER, Tile, contains, flatten, without
from tutor.rules.turn import Position


def random_table(rng, most_tiles, box=BOX):
    table, left = [], tuple(box)
    for _try in range(6 * most_tiles):
        meld = list(_random_meld(rng))
        while meld.count(JOKER) < 2 and rng.random() < 0.12:
            meld[rng.randrange(len(meld))] = JOKER
        if len(box) - len(left) + len(meld) <= most_tiles and contains(left, meld):
            table.append(tuple(meld))
            left = without(left, meld)
    return tuple(table)


def _random_meld(rng):
    if rng.random() < 0.45:
        number = rng.randint(1, 13)
        return [Tile(color, number) for color in rng.sample(COLORS, rng.choice((3, 3, 4)))]
    color, length = rng.choice(COLORS), rng.choice((3, 3, 3, 4, 4, 5, 6, 8))
    first = rng.randint(1, 14 - length)
    return [Tile(color, number) for number in range(first, first + length)]


def random_position(rng, on_table, in_rack, opened=True, rules=REGLAMENTO, highest=13):
    """A low `highest` crowds the tiles together, and makes openings fall near their minimum."""
    box = [tile for tile in BOX if tile.number <= highest]
    table = random_table(rng, on_table, box)
    left = without(box, flatten(table))
    return Position(table, tuple(rng.sample(left, min(in_rack, len(left)))), opened, rules)
