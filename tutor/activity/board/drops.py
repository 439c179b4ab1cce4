"""Where pieces can be put down."""

from dataclasses import dataclass

from tutor.activity.board.pieces import Piece


@dataclass(frozen=True)
class OnRow:
    row: int
    index: int  # among the row's pieces that are not being moved


@dataclass(frozen=True)
class NewRow:
    pass


@dataclass(frozen=True)
class InRack:
    beside: Piece | None = None  # None: at the end
    after: bool = True
    apart: bool = False  # with a gap between them and that piece's cluster


Place = OnRow | NewRow | InRack
