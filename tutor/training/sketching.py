"""Positions that are likely to need a technique. Nothing here is proven: `making` does that."""

from dataclasses import replace
from random import Random

from tutor.moves.move import Technique
from tutor.rules.dealing import RACK_SIZE
from tutor.rules.melds import SHORTEST, is_meld, tidy
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import (
    BOX,
    COLORS,
    HIGHEST,
    JOKER,
    NUMBERS,
    Tile,
    Tiles,
    contains,
    flatten,
    numbered,
    without,
)
from tutor.rules.turn import Position

_TRIES = 30


class Sketch:
    """A table and a rack, made from one box."""

    def __init__(self, rng: Random, numbers: range = NUMBERS) -> None:
        self.table: list[Tiles] = []
        self.rack: Tiles = ()
        self._rng = rng
        self._numbers = numbers
        self._box = BOX

    def position(self, opened: bool = True) -> Position:
        table = self._rng.sample(self.table, len(self.table))
        rack = self._rng.sample(self.rack, len(self.rack))
        return Position(tuple(map(tidy, table)), tuple(rack), opened)

    def take(self, melds: list[Tiles], rack: Tiles = ()) -> bool:
        """Adds them, if they are melds and the box still has their tiles."""
        wanted = sum(melds, rack)
        exist = all(tile.is_joker or tile.number in NUMBERS for tile in wanted)
        if not (exist and all(map(is_meld, melds)) and contains(self._box, wanted)):
            return False
        self.table += melds
        self.rack += rack
        self._box = without(self._box, wanted)
        return True

    def any_meld(self, length: int = 0) -> Tiles:
        rng, numbers = self._rng, self._numbers
        length = length or rng.choice((3, 3, 3, 3, 4, 4, 5))
        if length <= len(COLORS) and rng.random() < 0.45:
            number = rng.choice(numbers)
            return tuple(Tile(color, number) for color in rng.sample(COLORS, length))
        first = rng.choice(numbers[: len(numbers) - length + 1])
        return _run(Tile(rng.choice(COLORS), first), 0, length)

    def fill_table(self, melds: int) -> None:
        for _try in range(_TRIES):
            if len(self.table) < melds:
                self.take([self.any_meld()])

    def add_loose_tiles(self, count: int, numbers: range = NUMBERS) -> None:
        tiles = [tile for tile in self._box if tile.number in numbers]
        self.take([], tuple(self._rng.sample(tiles, min(count, len(tiles)))))

    def add_fitting_tile(self) -> None:
        longer = self.any_meld(self._rng.choice((4, 4, 5)))[:: self._rng.choice((1, -1))]
        self.take([longer[1:]], longer[:1])

    def add_borrowing(self, techniques: list[Technique]) -> None:
        """A meld that the rack can only make with a tile from the table for each technique."""
        if techniques == [Technique.SPLIT] and self._rng.random() < 0.6:
            run = _run(Tile(self._rng.choice(COLORS), self._rng.randint(1, 9)), 0, 5)
            self.take([run], run[2:3])
            return
        meld = self._rng.sample(self.any_meld(SHORTEST), SHORTEST)
        sources = [self._source(*pair) for pair in zip(meld, techniques, strict=False)]
        needs = sum((own for _source, own in sources), tuple(meld[len(techniques) :]))
        self.take([source for source, _own in sources], needs)

    def add_meld_to_scatter(self) -> None:
        """Each of its tiles has another home: a meld of the table, or two tiles of the rack."""
        scattered, homes = self.any_meld(SHORTEST), []
        for tile in scattered:
            others = [Tile(color, tile.number) for color in COLORS if color is not tile.color]
            is_group = scattered[0].number == scattered[1].number
            run = self._rng.choice([_run(tile, 1, 4), _run(tile, -3, 0)[::-1]])
            homes.append(run if is_group else tuple(self._rng.sample(others, SHORTEST)))
        in_rack = self._rng.choice((1, 1, 2))
        pairs = tuple(tile for home in homes[:in_rack] for tile in home[:2])
        self.take([scattered, *homes[in_rack:]], pairs)

    def _source(self, tile: Tile, technique: Technique) -> tuple[Tiles, Tiles]:
        """A meld that gives up the tile by that technique, and what the rack needs for it."""
        rng = self._rng
        if technique is Technique.JOKER:
            meld = self.any_meld(rng.choice((3, 3, 4)))
            place = rng.randrange(len(meld))
            return (*meld[:place], JOKER, *meld[place + 1 :]), (meld[place],)
        if technique is Technique.SPLIT:
            return _run(tile, -SHORTEST, SHORTEST + 1), ()
        others = [Tile(color, tile.number) for color in COLORS if color is not tile.color]
        longer = rng.choice(
            [(tile, *rng.sample(others, SHORTEST)), _run(tile, 0, 4), _run(tile, -3, 1)[::-1]]
        )
        return (longer, ()) if technique is Technique.TAKE else (longer[:-1], longer[-1:])


def unsettled(position: Position, rng: Random) -> Position:
    """Its rack loses some tiles, and gains a few of nearby numbers, so that not all can be laid."""
    kept = rng.sample(position.rack, max(0, len(position.rack) - rng.choice((0, 0, 1, 2))))
    near = {tile.number + step for tile in numbered(position.rack) for step in (-1, 0, 1)}
    spare = [t for t in without(BOX, flatten(position.table) + position.rack) if t.number in near]
    rack = (*kept, *rng.sample(spare, min(len(spare), rng.randint(1, 3))))
    return replace(position, rack=tuple(rng.sample(rack, len(rack))))


def sketch(technique: Technique, level: int, rng: Random, rules: RuleSet) -> Position:
    if technique is Technique.REBUILD and level > 2:
        return _crowded(level, rng)
    made = Sketch(rng)
    if technique is Technique.OPEN:
        for _meld in range(rng.choice((1, 2, 2)) + max(0, rules.opening_minimum - 25) // 30):
            made.take([], made.any_meld())
        made.add_loose_tiles(max(1, RACK_SIZE - len(made.rack)))
    elif technique is Technique.NEW:
        for _meld in range(rng.choice((2, 2, 3))):
            made.take([], made.any_meld())
    elif technique is Technique.ADD:
        for _tile in range(rng.randint(2, 4)):
            made.add_fitting_tile()
    elif technique is Technique.REBUILD:
        made.add_meld_to_scatter()
    else:
        _add_borrowings(made, technique, level - 1, rng)
    made.fill_table(max(len(made.table) + 2, rng.randint(4, 6)))
    return made.position(opened=technique is not Technique.OPEN)


def _add_borrowings(made: Sketch, hardest: Technique, count: int, rng: Random) -> None:
    simpler = [each for each in Technique if Technique.TAKE.rank <= each.rank <= hardest.rank]
    wanted = [hardest] + [rng.choice([Technique.TAKE, *simpler]) for _other in range(count - 1)]
    while wanted:
        together = rng.choice((1, 2, 2) if count > 2 else (1, 1, 2))
        made.add_borrowing(wanted[:together])
        wanted = wanted[together:]
    if count < 3 and rng.random() < 0.4:
        made.add_fitting_tile()


def _crowded(level: int, rng: Random) -> Position:
    """Melds of nearby numbers, which can be rebuilt in many ways, among others that cannot."""
    first = rng.randint(1, HIGHEST - 4)
    numbers = range(first, first + 5)
    made = Sketch(rng, numbers)
    made.fill_table(level + rng.randint(1, 2))
    made.add_loose_tiles(rng.choice((1, 2, 2, 3)), numbers)
    others = Sketch(rng)
    for _meld in range(2):
        made.take([others.any_meld()])
    return made.position()


def _run(tile: Tile, start: int, stop: int) -> Tiles:
    return tuple(Tile(tile.color, tile.number + step) for step in range(start, stop))
