"""The best play as an integer program. It shares no logic with the product, only its tiles."""

from collections import Counter
from functools import cache
from itertools import combinations

import highspy

from tutor.rules.tiles import COLORS, JOKER, Tile


@cache
def _melds():
    """Every meld as (its tiles, the highest sum of the numbers that they stand for)."""
    groups = [
        [Tile(color, number) for color in colors]
        for number in range(1, 14)
        for size in (3, 4)
        for colors in combinations(COLORS, size)
    ]
    runs = [
        [Tile(color, number) for number in range(first, last + 1)]
        for color in COLORS
        for first in range(1, 12)
        for last in range(first + 2, 14)
    ]
    found = {}
    for faces in groups + runs:
        for wild in (chosen for count in range(3) for chosen in combinations(faces, count)):
            tiles = tuple(sorted(JOKER if face in wild else face for face in faces))
            found[tiles] = max(found.get(tiles, 0), sum(face.number for face in faces))
    return [(Counter(tiles), value) for tiles, value in found.items()]


class _Program:
    def __init__(self, position):
        self.model = model = highspy.Highs()
        model.silent()
        model.setOptionValue("mip_rel_gap", 0)
        rules, rack = position.rules, Counter(position.rack)
        may_use_table = position.opened or rules.table_in_opening_turn
        table = Counter(tile for row in position.table for tile in row if may_use_table)
        self.laid = {tile: model.addIntegral(0, count) for tile, count in rack.items()}
        self.final = self._meld_counts(table + rack)
        for tile in table + rack:
            self._equal(_uses(self.final, tile), table[tile] + self.laid.get(tile, 0))
        if not position.opened:
            opening = self._meld_counts(rack) if may_use_table else self.final
            for tile in rack:
                model.addConstr(_uses(opening, tile) - self.laid[tile] <= 0)
            worth = sum(_opening_worth(m, value, rules) * n for m, value, n in opening)
            model.addConstr(self._zero + worth >= max(1, rules.opening_minimum))

    @property
    def _zero(self):
        return self.model.addIntegral(0, 0)

    def _equal(self, left, right):
        self.model.addConstr(self._zero + left - right == 0)

    def _meld_counts(self, supply):
        fitting = [(meld, value) for meld, value in _melds() if meld <= supply]
        return [(meld, value, self.model.addIntegral(0, 2)) for meld, value in fitting]

    def maximum(self, objective):
        self.model.maximize(self._zero + objective)
        is_solved = self.model.getModelStatus() == highspy.HighsModelStatus.kOptimal
        return round(self.model.getObjectiveValue()) if is_solved else None


def _uses(melds, tile):
    return sum(meld[tile] * count for meld, _value, count in melds if tile in meld)


def _opening_worth(meld, face_value, rules):
    if rules.joker_in_opening is None:
        return face_value
    return sum(tile.number or rules.joker_in_opening for tile in meld.elements())


def most_tiles(position):
    program = _Program(position)
    return program.maximum(sum(program.laid.values())) or 0


def most_points(position):
    program, joker = _Program(position), position.rules.joker_in_rack
    return program.maximum(sum((t.number or joker) * n for t, n in program.laid.items())) or 0


def fewest_broken(position, tiles=None, points=None, including=None):
    """Of an opened position's melds, by a play as asked; None if there is no such play."""
    program = _Program(position)
    model = program.model
    model.addConstr(sum(program.laid.values()) >= (tiles or 1))
    if points:
        joker = position.rules.joker_in_rack
        model.addConstr(sum((t.number or joker) * n for t, n in program.laid.items()) >= points)
    if including:
        model.addConstr(program.laid[including] >= 1)
    # keeps[old][new]: that old meld lies whole in a copy of that new one, which holds no other.
    keeps = [
        {
            new: model.addBinary()
            for new, (meld, _value, _count) in enumerate(program.final)
            if Counter(old) <= meld
        }
        for old in position.table
    ]
    for homes in keeps:
        model.addConstr(sum(homes.values()) <= 1)
    for new in {new for homes in keeps for new in homes}:
        model.addConstr(sum(homes.get(new, 0) for homes in keeps) - program.final[new][2] <= 0)
    kept = program.maximum(sum(keep for homes in keeps for keep in homes.values()))
    return None if kept is None else len(position.table) - kept


def most_of_kind(position, is_group, tiles=1):
    """The most groups, or runs, that a play of so many tiles or more leaves; None with no play."""

    def is_of_kind(meld):
        real = [tile for tile in meld if tile != JOKER]
        if is_group:
            return len(meld) <= 4 and len({tile.number for tile in real}) == 1
        return len({tile.color for tile in real}) == 1

    program = _Program(position)
    program.model.addConstr(sum(program.laid.values()) >= tiles)
    counts = (count for meld, _value, count in program.final if is_of_kind([*meld.elements()]))
    most = program.maximum(sum(counts))
    is_locked = not position.opened and not position.rules.table_in_opening_turn
    return most if most is None or not is_locked else most + sum(map(is_of_kind, position.table))
