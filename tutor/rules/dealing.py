"""Before a game: the draw for who starts (R3, K5) and the deal (R5)."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from tutor.rules.tiles import BOX, Tile, Tiles

PLAYER_COUNTS = range(2, 5)
RACK_SIZE = 14


@dataclass(frozen=True)
class Deal:
    racks: tuple[Tiles, ...]
    pool: Tiles  # in drawing order
    starter: int


class StarterDraw(NamedTuple):
    taken: tuple[Tiles, ...]  # by each seat, in order
    starter: int


def shuffled_box(rng: Random) -> Tiles:
    # random() is the only method whose sequence Python promises to keep across versions.
    return tuple(sorted(BOX, key=lambda _tile: rng.random()))


def deal(players: int, starter: int, rng: Random) -> Deal:
    if players not in PLAYER_COUNTS:
        raise ValueError(f"a game takes 2 to 4 players, not {players}")
    tiles = shuffled_box(rng)
    racks = tuple(tiles[seat * RACK_SIZE : (seat + 1) * RACK_SIZE] for seat in range(players))
    return Deal(racks, tiles[players * RACK_SIZE :], starter)


def draw_for_starter(players: int, face_down: Tiles) -> StarterDraw:
    supply = iter(face_down)
    taken: list[list[Tile]] = [[] for _seat in range(players)]
    contenders = list(range(players))
    while len(contenders) > 1:
        for seat in contenders:
            taken[seat].append(next(supply))
            while taken[seat][-1].is_joker:
                taken[seat].append(next(supply))
        highest = max(taken[seat][-1].number for seat in contenders)
        contenders = [seat for seat in contenders if taken[seat][-1].number == highest]
    return StarterDraw(tuple(map(tuple, taken)), contenders[0])
