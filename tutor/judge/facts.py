"""The position after a choice, as numbers that can be put into words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import log1p
from typing import NamedTuple

from tutor.judge.choices import Decision
from tutor.judge.sight import BEGINNER, LEVELS, Skill
from tutor.moves.singles import takes
from tutor.rules.game import PlayerView
from tutor.rules.melds import SHORTEST, is_meld, possible_melds
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import BOX, JOKER, Tile, Tiles, flatten, numbered, without


class Facts(NamedTuple):
    # The player's rack.
    draws: float
    tiles: float
    jokers: float
    waiting: float  # tiles that have no place without a joker
    stuck: float  # and those that have none even so
    points: float
    stuck_points: float
    paired: float  # waiting tiles that make a pair with another
    pair_draws: float  # unseen tiles that complete such a pair
    useful_draws: float  # unseen tiles that give some waiting tile a place
    hardship: float  # the waiting tiles, each counted less the more draws would help it
    opened: float
    # The table.
    on_the_table: float
    table_jokers: float
    spares: float  # different tiles that a meld can lend
    fitting: float  # unseen tiles that a meld takes as they are
    # The rivals and the pool.
    rivals: float
    least_rack: float
    mean_rack: float
    rivals_opened: float
    rounds_left: float
    # The rules, while they hold someone back.
    is_locked: float
    opening_minimum: float
    # The rivals' skill.
    top_level: float
    top_patience: float
    mean_level: float

    @property
    def inputs(self) -> list[float]:
        """For the model. One tile more matters less the more there are."""
        counts = self.tiles, self.waiting, self.stuck, self.least_rack, self.rounds_left
        return [*self, *map(log1p, counts), *(1 / (1 + count) for count in counts)]


class Surroundings:
    """What all of a turn's choices share."""

    def __init__(self, view: PlayerView, level: int, rivals: Sequence[Skill]) -> None:
        position = view.position
        self._view = view
        self._borrows = LEVELS[level] != BEGINNER
        self._rivals = rivals
        self._unseen = Counter(without(BOX, flatten(position.table) + position.rack))

    def after(self, choice: Decision) -> Facts:
        view = self._view
        position, rules = view.position, view.position.rules
        table = position.table if choice.table is None else choice.table
        rack = without(position.rack, choice.laid)
        opened = position.opened or choice.table is not None
        draws = choice.table is None and view.pool_size > 0

        fitting = frozenset[Tile]().union(*map(takes, table)) - {JOKER}
        spares = frozenset[Tile]().union(*map(_lends, table))
        at_hand = spares.union(rack) if self._borrows else frozenset(rack)
        waiting = frozenset(choice.waiting)
        to_pair = [_completing(tile, waiting) for tile in choice.waiting]
        to_place = [
            _completing(tile, at_hand) | (fitting & _beside(tile)) for tile in choice.waiting
        ]

        seats = [seat for seat in range(len(view.rack_sizes)) if seat != view.seat]
        sizes = [view.rack_sizes[seat] for seat in seats]
        rivals_opened = sum(view.opened[seat] for seat in seats) / len(seats)
        strongest = max(self._rivals)
        return Facts(
            draws=draws,
            tiles=len(rack),
            jokers=rack.count(JOKER),
            waiting=len(choice.waiting),
            stuck=len(choice.stuck),
            points=rack_points(rack, rules),
            stuck_points=rack_points(choice.stuck, rules),
            paired=sum(map(bool, to_pair)),
            pair_draws=self._copies(set().union(*to_pair)),
            useful_draws=self._copies(set().union(*to_place)),
            hardship=sum(1 / (1 + self._copies(tiles)) for tiles in to_place),
            opened=opened,
            on_the_table=sum(map(len, table)),
            table_jokers=sum(row.count(JOKER) for row in table),
            spares=len(spares),
            fitting=self._copies(fitting),
            rivals=len(seats),
            least_rack=min(sizes),
            mean_rack=sum(sizes) / len(sizes),
            rivals_opened=rivals_opened,
            rounds_left=(view.pool_size - draws) / len(view.rack_sizes),
            is_locked=0 if rules.table_in_opening_turn else rivals_opened - opened,
            opening_minimum=rules.opening_minimum * (rivals_opened - opened),
            top_level=strongest.level,
            top_patience=strongest.patience,
            mean_level=sum(rival.level for rival in self._rivals) / len(self._rivals),
        )

    def _copies(self, tiles: Iterable[Tile]) -> int:
        return sum(map(self._unseen.__getitem__, tiles))


def _completing(tile: Tile, at_hand: frozenset[Tile]) -> set[Tile]:
    """The tiles that make a meld with this one and one that is at hand."""
    return {third for second, third in _partners(tile) if second in at_hand}


@cache
def _partners(tile: Tile) -> list[tuple[Tile, Tile]]:
    pairs = [
        without(meld, [tile]) for meld in possible_melds(numbered(BOX), SHORTEST) if tile in meld
    ]
    return [pair for one, other in pairs for pair in ((one, other), (other, one))]


@cache
def _beside(tile: Tile) -> frozenset[Tile]:
    return frozenset(Tile(tile.color, tile.number + step) for step in (-1, 1))


@lru_cache(maxsize=1024)
def _lends(meld: Tiles) -> frozenset[Tile]:
    return frozenset(tile for tile in numbered(meld) if is_meld(without(meld, [tile])))
