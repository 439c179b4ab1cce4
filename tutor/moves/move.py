"""One move of a play, as data. `tutor.coach` puts it in words."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from tutor.rules.tiles import Table, Tiles


class Technique(Enum):
    """Simplest first. The values are public: the command line prints them."""

    OPEN = "bajada"
    NEW = "nuevo"
    ADD = "agregar"
    TAKE = "quitar"
    SHIFT = "recorrer"
    SPLIT = "partir"
    JOKER = "comodin"
    REBUILD = "reacomodar"

    @cached_property
    def rank(self) -> int:
        return list(Technique).index(self)


class Taking(NamedTuple):
    source: Tiles  # the row, before it gave the tiles
    tiles: Tiles


@dataclass(frozen=True)
class Move:
    technique: Technique
    table: Table  # after the move; rows may be broken until the last one
    made: Table  # the melds that the move makes or adds to
    from_rack: Tiles = ()
    takings: tuple[Taking, ...] = ()
    onto: Tiles = ()  # the row that was added to, if any
    freed: Tiles = ()  # tiles of that row that a later move will use
