"""Reads taps, drags and holds as moves: which pieces are in hand, and where they go."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import dist

from tutor.activity.board.desk import Desk
from tutor.activity.board.pieces import Piece, Pieces, Row
from tutor.activity.board.places import InRack, NewRow, Place
from tutor.ui.geometry.board import BoardLayout
from tutor.ui.geometry.felt import Spot
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.geometry.targets import invitation_at, piece_at, place_at

# A finger that strays less than this many tile widths has tapped, however shakily.
_SLOP = 0.3


@dataclass
class Grip:
    """One finger on the board."""

    start: Point
    point: Point
    piece: Piece | None
    is_dragging: bool = False
    has_held: bool = False


class Hand:
    def __init__(self, desk: Desk, layout: Callable[[], BoardLayout]) -> None:
        self.desk = desk
        self.pieces: Pieces = ()
        self.grip: Grip | None = None
        self.wishes: dict[Piece, Spot] = {}  # for the layout that follows a move
        self._layout = layout

    @property
    def is_dragging(self) -> bool:
        return self.grip is not None and self.grip.is_dragging

    @property
    def cut_before(self) -> Piece | None:
        """The one piece in hand, if its row could be split just before it."""
        if len(self.pieces) != 1 or self.is_dragging:
            return None
        row = self._row_of(self.pieces[0])
        return self.pieces[0] if row and row.pieces[0] != self.pieces[0] else None

    def forget_stale(self) -> None:
        """Lets go of what the new scene no longer has, or no longer lets it hold."""
        layout = self._layout()
        self.pieces = tuple(p for p in self.pieces if p in layout.pieces and self.desk.may_lift(p))
        piece = self.grip.piece if self.grip else None
        if piece and piece not in (self.pieces if self.is_dragging else layout.pieces):
            self.grip = None

    def abandon(self) -> None:
        """Ends the touch as if it had never been: it was a resting palm, or was interrupted."""
        if self.grip and (self.grip.has_held or self.grip.is_dragging):
            self.pieces = ()
        self.grip = None

    def press(self, point: Point) -> None:
        self.grip = Grip(point, point, piece_at(self._layout(), point))

    def hold(self) -> None:
        if self.grip and self.grip.piece and not self.grip.is_dragging:
            self.grip.has_held = self.take_rest_of_row(self.grip.piece)

    def slide(self, point: Point) -> None:
        grip = self.grip
        if grip is None:
            return
        grip.point = point
        if grip.is_dragging or dist(grip.start, point) < _SLOP * self._layout().plan.scale.tile:
            return
        if grip.piece and self.desk.lift(grip.piece):
            self.pieces = self.pieces if grip.piece in self.pieces else (grip.piece,)
            grip.is_dragging = True
        else:
            self.grip = None

    def release(self) -> None:
        grip, place, held = self.grip, self.target, self.held_rects()
        self.grip = None
        if grip is None:
            return
        if not grip.is_dragging:
            if not grip.has_held:
                self.tap(grip.start)
        elif place is None:
            self.pieces = ()
        else:
            self._put(place, self._invitation(grip.point) or held[self.pieces[0]])

    def tap(self, point: Point) -> None:
        layout = self._layout()
        piece = piece_at(layout, point)
        if piece and piece in self.pieces:
            self.pieces = tuple(each for each in self.pieces if each != piece)
        elif piece and self._would_join(piece):
            self.pieces += (piece,) if self.desk.lift(piece) else ()
        elif self.pieces and (place := self._place_at(point)):
            tile = layout.pieces[self.pieces[0]]
            around = Rect(*point, 0, 0).centered(tile.width * len(self.pieces), tile.height)
            self._put(place, self._invitation(point) or around)
        elif self._invitation(point):
            self.desk.ask_for_tiles()

    def take_rest_of_row(self, piece: Piece) -> bool:
        """That piece and all after it; so the first one takes the whole row."""
        row = self._row_of(piece)
        # With other pieces in hand, a slow tap on a row still means "put them here".
        if row is None or not {*self.pieces} <= {*row.pieces} or not self.desk.may_lift(piece):
            return False
        self.pieces = row.pieces[row.pieces.index(piece) :]
        return True

    def cut(self) -> None:
        if piece := self.cut_before:
            self.pieces = ()
            self.desk.cut(piece)

    def held_rects(self) -> dict[Piece, Rect]:
        """While dragging: side by side, with the gripped piece under the finger."""
        grip = self.grip
        if grip is None or grip.piece is None or not grip.is_dragging:
            return {}
        layout = self._layout()
        tile = layout.pieces[grip.piece]
        under_finger = Rect(*grip.point, 0, 0).centered(*tile.size)
        first = -self.pieces.index(grip.piece)
        return {
            piece: under_finger.moved(index * tile.width * 1.1, 0)
            for index, piece in enumerate(self.pieces, first)
        }

    @property
    def target(self) -> Place | None:
        if self.grip is None or not self.grip.is_dragging:
            return None
        return self._place_at(self.grip.point)

    def _place_at(self, point: Point) -> Place | None:
        return place_at(self._layout(), point, self.pieces, partial(self.desk.fits, self.pieces))

    def _would_join(self, piece: Piece) -> bool:
        """Whether a tap on the piece picks it up too, rather than naming a destination."""
        if row := self._row_of(piece):
            return {*self.pieces} <= {*row.pieces}
        all_from_table = self.pieces and all(map(self._row_of, self.pieces))
        return not (all_from_table and self.desk.allows(self.pieces, InRack()))

    def _put(self, place: Place, first: Rect) -> None:
        pieces, self.pieces = self.pieces, ()
        if isinstance(place, NewRow) and self.desk.allows(pieces, place):
            self.wishes = {pieces[0]: self._layout().spot_at(first)}
        self.desk.move(pieces, place)

    def _invitation(self, point: Point) -> Rect | None:
        return invitation_at(self._layout(), point)

    def _row_of(self, piece: Piece) -> Row | None:
        return next((row for row in self._layout().scene.rows if piece in row.pieces), None)
