"""Groups (R6) and runs (R7): whether a row is one, and what its jokers stand for (R8)."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from tutor.rules.tiles import COLORS, HIGHEST, JOKER, NUMBERS, Color, Tile, Tiles, numbered

SHORTEST = 3
LONGEST_GROUP = len(COLORS)


class Kind(Enum):
    GROUP = auto()
    RUN = auto()


class Reading(NamedTuple):
    """One valid order for a row, and the tile that each place counts as.

    A joker that could be either of two colours has a face whose colour is WILD.
    """

    kind: Kind
    tiles: Tiles
    faces: Tiles

    @property
    def face_value(self) -> int:
        return sum(face.number for face in self.faces)


@lru_cache(maxsize=4096)
def readings(row: Tiles) -> tuple[Reading, ...]:
    """Every way to read the row in any order, highest run first. Empty if it is no meld."""
    real = numbered(row)
    if len(row) < SHORTEST or not real or len(set(real)) < len(real):
        return ()
    return (*_run_readings(row, real), *_group_readings(row, real))


def _run_readings(row: Tiles, real: Tiles) -> Iterator[Reading]:
    color = real[0].color
    if any(tile.color != color for tile in real):
        return
    highest_start = min(min(real).number, HIGHEST - len(row) + 1)
    lowest_start = max(1, max(real).number - len(row) + 1)
    for start in range(highest_start, lowest_start - 1, -1):
        faces = tuple(Tile(color, number) for number in range(start, start + len(row)))
        yield Reading(Kind.RUN, tuple(face if face in real else JOKER for face in faces), faces)


def _group_readings(row: Tiles, real: Tiles) -> Iterator[Reading]:
    number = real[0].number
    if len(row) > LONGEST_GROUP or any(tile.number != number for tile in real):
        return
    missing = [color for color in COLORS if Tile(color, number) not in real]
    stand_in = Tile(missing[0] if len(missing) == 1 else Color.WILD, number)
    yield Reading(Kind.GROUP, row, tuple(stand_in if tile.is_joker else tile for tile in row))


def is_meld(row: Tiles) -> bool:
    return bool(readings(row))


def kinds(row: Tiles) -> set[Kind]:
    """One tile with two jokers is of both kinds."""
    return {reading.kind for reading in readings(row)}


def read(row: Tiles) -> Reading | None:
    """The row's own order where that is valid, else a tidy one."""
    options = readings(row)
    return next((each for each in options if each.tiles == row), options[0] if options else None)


def highest_reading(row: Tiles) -> Reading | None:
    options = readings(row)
    return max(options, key=lambda each: (each.face_value, each.tiles == row), default=None)


def tidy(row: Tiles) -> Tiles:
    reading = read(row)
    return reading.tiles if reading else row


def possible_melds(tiles: Iterable[Tile], longest: int = HIGHEST) -> list[Tiles]:
    """Every different meld that some of these tiles could make."""
    held = tuple(tiles)
    present, jokers = set(held), held.count(JOKER)
    found: dict[Tiles, Tiles] = {}
    for faces, wanted in _meld_shapes(longest):
        if len(wanted - present) > jokers:
            continue
        at_hand = [face for face in faces if face in present]
        spare_jokers = jokers - (len(faces) - len(at_hand))
        for count in range(spare_jokers + 1):
            for replaced in combinations(at_hand, count):
                meld = tuple(f if f in present and f not in replaced else JOKER for f in faces)
                found.setdefault(tuple(sorted(meld)), meld)
    return list(found.values())


@cache
def _meld_shapes(longest: int) -> list[tuple[Tiles, frozenset[Tile]]]:
    return [(faces, frozenset(faces)) for faces in _every_meld() if len(faces) <= longest]


def _every_meld() -> Iterator[Tiles]:
    for number in reversed(NUMBERS):
        for size in (SHORTEST, LONGEST_GROUP):
            yield from combinations([Tile(color, number) for color in COLORS], size)
    for color in COLORS:
        suit = tuple(Tile(color, number) for number in NUMBERS)
        for end in range(HIGHEST, SHORTEST - 1, -1):
            yield from (suit[start:end] for start in range(end - SHORTEST, -1, -1))
