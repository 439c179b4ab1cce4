"""Where pieces can be put down."""

from dataclasses import dataclass, field
from typing import NamedTuple

CELLS_A_TILE = 2


class Spot(NamedTuple):
    """On the felt or on the rack. Both are ruled in lines, from the top, of half tiles."""

    line: int
    cell: int


@dataclass(frozen=True)
class OnRow:
    row: int
    index: int  # among the row's pieces that are not being moved
    next_row: int | None = None  # the pieces fill the gap before it, and the two become one


@dataclass(frozen=True)
class NewRow:
    spot: Spot | None = field(default=None, compare=False)  # None: wherever there is room


@dataclass(frozen=True)
class InRack:
    spot: Spot | None = None  # None: where they were before they were laid


Place = OnRow | NewRow | InRack
