"""Reads taps, drags and holds as moves: which pieces are in hand, and where they go."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import dist

from tutor.activity.board.drops import NewRow, Place
from tutor.activity.board.pieces import Piece, Pieces, TileRow
from tutor.ui.board.movable import Movable
from tutor.ui.geometry.atlas import ASPECT
from tutor.ui.geometry.board import BoardLayout
from tutor.ui.geometry.felt import STEP, Spot
from tutor.ui.geometry.rect import Point, Rect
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
        self.wishes: dict[Piece, Spot] = {}  # for the layout that follows a move
        self._layout = layout

    @property
    def pieces(self) -> Pieces:
        return self.grip.carried if self.grip and self.grip.carried else self.desk.picked

    @property
    def is_dragging(self) -> bool:
        return self.grip is not None and bool(self.grip.carried)

    @property
    def cut_before(self) -> Piece | None:
        """The one piece in hand, if its row could be split just before it."""
        if len(self.pieces) != 1 or self.is_dragging:
            return None
        row = self._row_of(self.pieces[0])
        return self.pieces[0] if row and row.pieces[0] != self.pieces[0] else None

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
        grip, place, held = self.grip, self.target, self.held_rects()
        self.grip = None
        if grip is None:
            return
        if not grip.carried:
            if not grip.has_held:
                self.tap(grip.start)
        elif place is None:
            self.desk.pick(())
        else:
            self._put(grip.carried, place, held[grip.carried[0]])

    def tap(self, point: Point) -> None:
        layout, picked = self._layout(), self.pieces
        piece = piece_at(layout, point)
        if piece and piece in picked:
            self.desk.pick(tuple(each for each in picked if each != piece))
        elif piece and self.desk.joins_the_picked(piece):
            if self.desk.lift(piece):
                self.desk.pick((*picked, piece))
        elif picked and (place := self._place_at(point)):
            width = layout.grid.tile
            around = Rect(*point, 0, 0).centered(width * STEP * len(picked), width * ASPECT)
            self._put(picked, place, around)

    def take_group_of(self, piece: Piece) -> bool:
        if group := self.desk.group_of(piece):
            self.desk.pick(group)
        return bool(group)

    def cut(self) -> None:
        if piece := self.cut_before:
            self.desk.cut(piece)

    def held_rects(self) -> dict[Piece, Rect]:
        """While dragging: side by side at the table's size, the gripped one under the finger."""
        grip = self.grip
        if grip is None or grip.piece is None or not grip.carried:
            return {}
        width = self._layout().grid.tile
        under_finger = Rect(*grip.point, 0, 0).centered(width, width * ASPECT)
        return {
            piece: under_finger.moved(index * width * STEP, 0)
            for index, piece in enumerate(grip.carried, -grip.carried.index(grip.piece))
        }

    @property
    def target(self) -> Place | None:
        return self._place_at(self.grip.point) if self.grip and self.grip.carried else None

    def _place_at(self, point: Point) -> Place | None:
        return place_at(self._layout(), point, self.pieces, partial(self.desk.fits, self.pieces))

    def _put(self, pieces: Pieces, place: Place, first: Rect) -> None:
        if isinstance(place, NewRow) and self.desk.allows(pieces, place):
            self.wishes = {pieces[0]: self._layout().grid.spot_at(first)}
        self.desk.move(pieces, place)

    def _row_of(self, piece: Piece) -> TileRow | None:
        return next((row for row in self._layout().scene.rows if piece in row.pieces), None)
