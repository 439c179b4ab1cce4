"""Reads taps, drags and holds as moves: which pieces are in hand, and where they go."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import dist

from tutor.activity.board.drops import Place
from tutor.activity.board.pieces import Piece, Pieces
from tutor.ui.board.movable import Movable
from tutor.ui.geometry.atlas import ASPECT
from tutor.ui.geometry.board import BoardLayout
from tutor.ui.geometry.measures import LEAST_TILE
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.geometry.ruling import STEP
from tutor.ui.geometry.targets import piece_at, place_at
from tutor.ui.scale import px

# A finger that strays less than this many tile widths has tapped, however shakily.
_SLOP = 0.3


@dataclass
class Grip:
    """One finger on the board."""

    start: Point
    point: Point
    piece: Piece | None
    carried: Pieces = ()
    has_held: bool = False


class Hand:
    def __init__(self, desk: Movable, layout: Callable[[], BoardLayout]) -> None:
        self.desk = desk
        self.grip: Grip | None = None
        self._layout = layout

    @property
    def pieces(self) -> Pieces:
        return self.grip.carried if self.grip and self.grip.carried else self.desk.picked

    @property
    def is_dragging(self) -> bool:
        return self.grip is not None and bool(self.grip.carried)

    def forget_stale(self) -> None:
        """Lets go of what the new scene no longer has, or no longer lets it hold."""
        grip, on_show = self.grip, self._layout().pieces
        if (
            grip
            and grip.piece
            and not all(piece in on_show for piece in (grip.piece, *grip.carried))
        ):
            self.grip = None
        if grip and not all(map(self.desk.may_lift, grip.carried)):
            self.grip = None

    def abandon(self) -> None:
        """Ends the touch as if it had never been: it was a resting palm, or was interrupted."""
        grip, self.grip = self.grip, None
        if grip and (grip.carried or grip.has_held):
            self.desk.pick(())

    def press(self, point: Point) -> None:
        self.grip = Grip(point, point, piece_at(self._layout(), point))

    def hold(self) -> None:
        if (grip := self.grip) and grip.piece and not grip.carried:
            grip.has_held = self.take_group_of(grip.piece)

    def slide(self, point: Point) -> None:
        grip = self.grip
        if grip is None:
            return
        grip.point = point
        if grip.carried or dist(grip.start, point) < max(_SLOP * self._layout().grid.tile, px(10)):
            return
        if grip.piece and self.desk.lift(grip.piece):
            grip.carried = self.pieces if grip.piece in self.pieces else (grip.piece,)
        else:
            self.grip = None

    def release(self) -> None:
        grip, place = self.grip, self.target
        self.grip = None
        if grip is None:
            return
        if not grip.carried:
            if not grip.has_held:
                self.tap(grip.start)
        elif place is None:
            self.desk.pick(())
        else:
            self.desk.move(grip.carried, place)

    def tap(self, point: Point) -> None:
        layout, picked = self._layout(), self.pieces
        piece = piece_at(layout, point)
        if piece and piece in picked:
            self.desk.pick(tuple(each for each in picked if each != piece))
        elif piece and self.desk.joins_the_picked(piece):
            if self.desk.lift(piece):
                self.desk.pick((*picked, piece))
        elif picked:
            width = layout.grid.tile
            first = Rect(*point, 0, 0).centered(width * STEP * len(picked), width * ASPECT)
            if place := self._place_at(point, first._replace(width=width)):
                self.desk.move(picked, place)

    def take_group_of(self, piece: Piece) -> bool:
        if group := self.desk.group_of(piece):
            self.desk.pick(group)
        return bool(group)

    def held_rects(self) -> dict[Piece, Rect]:
        """While dragging: side by side at the table's size, the gripped one under the finger."""
        grip = self.grip
        if grip is None or grip.piece is None or not grip.carried:
            return {}
        width = max(self._layout().grid.tile, px(LEAST_TILE))
        under_finger = Rect(*grip.point, 0, 0).centered(width, width * ASPECT)
        return {
            piece: under_finger.moved(index * width * STEP, 0)
            for index, piece in enumerate(grip.carried, -grip.carried.index(grip.piece))
        }

    @property
    def target(self) -> Place | None:
        held = [*self.held_rects().values()]
        return self._place_at(self.grip.point, held[0]) if self.grip and held else None

    def _place_at(self, point: Point, first: Rect) -> Place | None:
        fits = partial(self.desk.fits, self.pieces)
        return place_at(self._layout(), point, self.pieces, first, fits)
