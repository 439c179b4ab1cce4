"""The one finger that the board listens to: it handles pieces, or scrolls the felt."""

from collections.abc import Callable
from functools import partial
from math import dist
from typing import TYPE_CHECKING, Any

from kivy.clock import Clock

from tutor.activity.board.drops import Place
from tutor.activity.board.pieces import Piece
from tutor.activity.device import Sound
from tutor.ui.board import scrolling
from tutor.ui.geometry.rect import Point
from tutor.ui.geometry.targets import piece_at
from tutor.ui.render.double_taps import ignore_its_echo
from tutor.ui.scale import px

if TYPE_CHECKING:
    from tutor.ui.board.board import Board

_HOLD_SECONDS = 0.65
_LONGEST_TAP = 2.5  # seconds; a longer touch is a resting hand
_LONGEST_FLICK, _LEAST_REST = 0.4, 0.06  # seconds
_SLOP = 12  # dp that a finger on bare felt goes before it scrolls
_SECONDS_AT_AN_EDGE = 0.25  # a piece that only passes it, on its way to a row, scrolls nothing


class Touching:
    def __init__(self, board: "Board") -> None:
        self._board = board
        self._touch: Any = None
        self._touched_at = self._moved_at = self._at_an_edge = 0.0
        self._scrolls_from: float | None = None  # the finger's height, once it is scrolling
        self._hold_timer = Clock.create_trigger(self._hold, _HOLD_SECONDS)
        self._next_frame = Clock.create_trigger(self._scroll_at_an_edge)

    def let_go(self) -> None:
        """Whatever is being dragged goes back to its place."""
        self._touch = self._scrolls_from = None
        self._hold_timer.cancel()
        self._next_frame.cancel()
        if (hand := self._board.hand) and hand.grip:
            hand.abandon()
            self._board.draw_hand()

    def down(self, touch: Any) -> None:
        board, hand, layout = self._board, self._board.hand, self._board.layout
        if not any(area.holds(touch.pos) for area in (layout.felt, layout.rack) if area):
            return
        if layout.is_overview and layout.felt.holds(touch.pos):
            ignore_its_echo(touch)
            board.habits.do(partial(board.come_closer, touch.pos))
            return
        is_on_a_piece = piece_at(layout, touch.pos) is not None
        # The newest touch wins, unless it is on nothing while a finger is just taking a piece.
        if is_on_a_piece or not (hand and hand.grip and hand.grip.piece and self._is_brief):
            self.let_go()
            touch.grab(board, exclusive=True)  # or every move would visit every widget
            self._touch, self._touched_at = touch, Clock.get_time()
            if hand:
                hand.press(touch.pos)
                self._hold_timer()

    def move(self, touch: Any) -> bool:
        board, hand = self._board, self._board.hand
        if touch is not self._touch:
            return False
        self._moved_at = Clock.get_time()
        if self._scrolls_from is not None:
            board.scroll_by(touch.y - self._scrolls_from)
            self._scrolls_from = touch.y
        elif hand and hand.is_dragging:
            hand.slide(touch.pos)
            board.follow_the_finger()
            self._next_frame()
        elif self._begins_to_scroll(touch):
            if hand:
                hand.grip = None
            board.scroll_by(touch.y - touch.oy)
            self._scrolls_from = touch.y
        elif hand:
            hand.slide(touch.pos)
            if hand.is_dragging:
                self._begin_to_drag()
        return True

    def up(self, touch: Any) -> bool:
        hand = self._board.hand
        touch.ungrab(self._board)
        if touch is not self._touch:
            return True
        if self._scrolls_from is None and self._is_a_flick(touch):
            self.let_go()
            self._board.scroll_by(touch.y - touch.oy)
        elif self._scrolls_from is None:
            if hand and (hand.is_dragging or self._is_brief):
                self._handle(hand.release)
            elif not self._sends(touch) and (self._is_brief or self._is_meant_as_a_tap(touch)):
                ignore_its_echo(touch)
                self.tap(touch.opos)
        self.let_go()
        return True

    def tap(self, point: Point) -> None:
        board = self._board
        if board.hand:
            self._handle(partial(board.hand.tap, point))
        elif board.slot.on_tap and (piece := piece_at(board.layout, point)):
            board.habits.play_sound(Sound.LIFT)
            board.habits.do(partial(board.slot.on_tap, piece))

    def put(self, place: Place) -> None:
        if hand := self._board.hand:
            self._handle(partial(hand.desk.move, hand.pieces, place))

    def take_group_of(self, piece: Piece) -> None:
        if hand := self._board.hand:
            self._handle(partial(hand.take_group_of, piece))

    @property
    def _is_brief(self) -> bool:
        return bool(Clock.get_time() - self._touched_at < _LONGEST_TAP)

    def _is_meant_as_a_tap(self, touch: Any) -> bool:
        """A drag, however slow, where tiles can only be tapped."""
        return self._board.slot.on_tap is not None and dist(touch.opos, touch.pos) > px(_SLOP)

    def _begins_to_scroll(self, touch: Any) -> bool:
        """On the felt, unless it has come down on a piece that it may carry away."""
        board, layout = self._board, self._board.layout
        is_on_felt = layout.scrolls and layout.felt.holds(touch.opos)
        if not is_on_felt or abs(touch.y - touch.oy) < px(_SLOP):
            return False
        piece = piece_at(layout, touch.opos)
        if piece is None or not layout.pieces[piece].holds(touch.opos):
            return True
        return not (board.hand.desk.may_lift(piece) if board.hand else board.slot.on_send)

    def _is_a_flick(self, touch: Any) -> bool:
        """Up or down a felt that scrolls, and let go in full flight: it aims at no set."""
        layout, now = self._board.layout, Clock.get_time()
        is_on_felt = layout.scrolls and all(map(layout.felt.holds, (touch.opos, touch.pos)))
        is_upright = abs(touch.y - touch.oy) > max(2 * abs(touch.x - touch.ox), layout.grid.tile)
        is_swift = now - self._touched_at < _LONGEST_FLICK and now - self._moved_at < _LEAST_REST
        return bool(is_on_felt and is_upright and is_swift)

    def _begin_to_drag(self) -> None:
        board = self._board
        board.habits.play_sound(Sound.LIFT)
        board.draw_hand()
        self._at_an_edge = 0
        self._next_frame()

    def _scroll_at_an_edge(self, elapsed: float) -> None:
        board, hand = self._board, self._board.hand
        speed = scrolling.speed_at(board.layout, hand.grip.point) if hand and hand.grip else 0
        self._at_an_edge = self._at_an_edge + elapsed if speed else 0
        if self._at_an_edge > _SECONDS_AT_AN_EDGE:
            board.scroll_by(speed * elapsed)
        if speed:
            self._next_frame()

    def _sends(self, touch: Any) -> bool:
        board, ends_on_rack = self._board, self._is_on_rack(touch.pos)
        piece = piece_at(board.layout, touch.opos)
        is_across = piece is None or ends_on_rack != self._is_on_rack(touch.opos)
        if board.slot.on_send and is_across:
            board.habits.do(partial(board.slot.on_send, piece, ends_on_rack))
            return True
        return False

    def _is_on_rack(self, point: Point) -> bool:
        rack = self._board.layout.rack
        return rack is not None and rack.holds(point)

    def _hold(self, _elapsed: float) -> None:
        if hand := self._board.hand:
            self._handle(hand.hold)

    def _handle(self, gesture: Callable[[], object]) -> None:
        board = self._board
        before = board.hand.pieces if board.hand else ()
        board.habits.do(gesture)
        if board.hand and board.hand.pieces != before:
            board.habits.play_sound(Sound.LIFT if board.hand.pieces else Sound.SETTLE)
