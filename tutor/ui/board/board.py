"""The widget: draws a scene, and hands touches to a `Hand`."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from kivy.clock import Clock
from kivy.graphics import Canvas
from kivy.uix.widget import Widget

from tutor.activity.board.drops import InRack, NewRow, OnRow, Place
from tutor.activity.board.pieces import Piece
from tutor.activity.device import Sound
from tutor.i18n import _
from tutor.text.names import mention
from tutor.ui import theme
from tutor.ui.board import labels, marks
from tutor.ui.board.hand import Hand
from tutor.ui.board.sprites import Pose, Sprites
from tutor.ui.focus import Stop
from tutor.ui.geometry import atlas
from tutor.ui.geometry.board import BoardLayout, free_place, lay_out
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.geometry.targets import piece_at
from tutor.ui.render import paint
from tutor.ui.render.double_taps import ignore_its_echo
from tutor.ui.render.sheet import Sheet
from tutor.ui.scale import current_scale, px
from tutor.ui.view.slots import BoardSlot

_HOLD_SECONDS = 0.65
_LONGEST_TAP = 2.5  # seconds; a longer touch is a resting hand
_SECONDS_A_TALLY = 0.6
_LIFT = 0.16  # in tile widths


class Habits(NamedTuple):
    lights_up_rows: bool
    fourth_color: str
    do: Callable[[Callable[[], object]], None]  # runs a gesture, and then shows the screen again
    play_sound: Callable[[Sound], None]
    hold_still: Callable[[bool], None]  # is told when a drag begins and ends


class Board(Widget):
    """Its owner draws `moving` last, so that it passes over everything."""

    layout: BoardLayout
    _slot: BoardSlot

    def __init__(self, habits: Habits, before: BoardLayout | None) -> None:
        """`before` is how the last board of this screen lay, so that the rows keep their places."""
        super().__init__()
        self.hand: Hand | None = None
        self.sprites = Sprites(current_scale().is_animated)
        self.labels = Sheet()
        self.has_scene = False
        self._habits = habits
        self._before = before
        self._touch: Any = None
        self._touched_at = 0.0
        self._hold_timer = Clock.create_trigger(self._hold, _HOLD_SECONDS)
        self._landing_key: object = None
        self._ground, self._outlines, self._padlocks, self._landing = (Canvas() for _n in range(4))
        for layer in (self._ground, self._outlines, self.sprites.lying, self._padlocks):
            self.canvas.add(layer)
        self.canvas.add(self.labels.canvas)
        self._tallied = 0
        self._tally_timer = Clock.create_trigger(self._tally_one_more, _SECONDS_A_TALLY)
        self.moving = Canvas()
        self.moving.add(self._landing)
        self.moving.add(self.sprites.raised)

    def show(self, slot: BoardSlot, area: Rect, is_on_felt: bool, origin: Point | None) -> None:
        """New pieces fly in from `origin`."""
        scene, desk = slot.scene, slot.desk
        drawn = self.layout if self.has_scene else None
        previous = drawn or self._before
        previous = previous if previous and scene.continues(previous.scene) else None
        if desk is None or self.hand is None or self.hand.desk is not desk:
            self.hand = Hand(desk, lambda: self.layout) if desk else None
        wishes = self.hand.wishes if self.hand else {}
        measures = labels.measures(slot, area, previous)
        self.layout = layout = lay_out(scene, area, measures, previous, wishes)
        self._slot = slot
        self.has_scene = True
        wishes.clear()
        if self.hand:
            self.hand.forget_stale()
        if drawn is None or (drawn.felt, drawn.rack) != (layout.felt, layout.rack):
            self._draw_ground(is_on_felt)
        self._padlocks.clear()
        with self._padlocks:
            marks.draw_padlocks(layout)
            for piece, place in scene.arrows:
                if end := self.rect_of(place):
                    marks.draw_arrow(layout.pieces[piece], end)
        if drawn is None or drawn.scene.tallies != scene.tallies:
            self._tallied = 0 if current_scale().is_animated else len(scene.tallies)
        self._draw_hand(origin if drawn or (slot.is_dealing and not self._before) else None)

    @property
    def beside_the_rack(self) -> Rect:
        area, measures = self.layout.frame
        column = area.cut_right(measures.beside_rack)[0]
        return column._replace(height=min(measures.least_rack_height, self.layout.strip.y - area.y))

    @property
    def takers(self) -> frozenset[int]:
        """The rows that are lit up for the pieces in hand."""
        if self.hand is None or not self._habits.lights_up_rows:
            return frozenset()
        return self.hand.desk.takers(self.hand.pieces)

    def stops(self) -> Iterator[Stop]:
        layout, hand = self.layout, self.hand
        if hand is None and self._slot.on_tap is None:
            return
        for piece in sorted(layout.pieces, key=lambda p: (-layout.pieces[p].y, layout.pieces[p].x)):
            rect = layout.pieces[piece]
            tap, hold = partial(self._tap, rect.center), partial(self._hold_key, piece)
            yield Stop(piece, self._name_of(piece), rect, tap, hold)
        if hand and hand.pieces and (free := free_place(layout, len(hand.pieces))):
            yield Stop(NewRow(), _("Lugar libre en la mesa"), free, partial(self._tap, free.center))
        if hand and hand.pieces and layout.rack:
            end = layout.rack.grown(-px(4)).cut_right(px(20))[0]
            yield Stop(InRack(), _("Tu base"), end, partial(self._tap, end.center))

    def _name_of(self, piece: Piece) -> str:
        scene = self.layout.scene
        if self._slot.is_rack_secret and scene.rack and piece in scene.rack.pieces:
            return _("Una ficha de tu base")
        return _("Ficha boca abajo") if piece in scene.face_down else mention(piece.tile)

    def rect_of(self, stop: Piece | Place) -> Rect | None:
        """Where a finger would go for it."""
        layout = self.layout
        if isinstance(stop, Piece):
            return layout.pieces.get(stop)
        if isinstance(stop, OnRow):
            return layout.gaps.get(stop.row) or layout.rows.get(stop.row)
        return free_place(layout, 3) if isinstance(stop, NewRow) else layout.rack

    def let_go(self) -> None:
        """Whatever is being dragged goes back to its place."""
        self._touch = None
        self._hold_timer.cancel()
        if self.hand and self.hand.grip:
            self.hand.abandon()
            self._draw_hand()

    def on_touch_down(self, touch: Any) -> bool:
        hand, layout = self.hand, self.layout
        if not any(area.holds(touch.pos) for area in (layout.felt, layout.rack) if area):
            return False
        is_on_a_piece = piece_at(layout, touch.pos) is not None
        # The newest touch wins, unless it is on nothing while a finger is just taking a piece.
        if is_on_a_piece or not (hand and hand.grip and hand.grip.piece and self._is_brief):
            self.let_go()
            touch.grab(self, exclusive=True)  # or every move would visit every widget
            self._touch, self._touched_at = touch, Clock.get_time()
            if hand:
                hand.press(touch.pos)
                self._hold_timer()
        return True

    def on_touch_move(self, touch: Any) -> bool:
        if touch.grab_current is not self or touch is not self._touch or self.hand is None:
            return False
        was_dragging = self.hand.is_dragging
        self.hand.slide(touch.pos)
        if self.hand.is_dragging and not was_dragging:
            self._habits.play_sound(Sound.LIFT)
            self._draw_hand()
        elif was_dragging:
            self.sprites.carry(self._carried())
            self._draw_landing()
        return True

    def on_touch_up(self, touch: Any) -> bool:
        if touch.grab_current is not self:
            return False
        touch.ungrab(self)
        if touch is not self._touch:
            return True
        if self.hand and (self.hand.is_dragging or self._is_brief):
            self._handle(self.hand.release)
        elif not self._sends(touch) and self._is_brief:
            ignore_its_echo(touch)
            self._tap(touch.opos)
        self.let_go()
        return True

    @property
    def _is_brief(self) -> bool:
        return bool(Clock.get_time() - self._touched_at < _LONGEST_TAP)

    def _sends(self, touch: Any) -> bool:
        piece, ends_on_rack = piece_at(self.layout, touch.opos), self._is_on_rack(touch.pos)
        is_across = piece is None or ends_on_rack != self._is_on_rack(touch.opos)
        if self._slot.on_send and is_across:
            self._habits.do(partial(self._slot.on_send, piece, ends_on_rack))
            return True
        return False

    def _is_on_rack(self, point: Point) -> bool:
        return self.layout.rack is not None and self.layout.rack.holds(point)

    def _tap(self, point: Point) -> None:
        if self.hand:
            self._handle(partial(self.hand.tap, point))
        elif self._slot.on_tap and (piece := piece_at(self.layout, point)):
            self._habits.play_sound(Sound.LIFT)
            self._habits.do(partial(self._slot.on_tap, piece))

    def _hold(self, _elapsed: float) -> None:
        if self.hand:
            self._handle(self.hand.hold)

    def _hold_key(self, piece: Piece) -> None:
        if self.hand:
            self._handle(partial(self.hand.take_group_of, piece))

    def _handle(self, gesture: Callable[[], object]) -> None:
        before = self.hand.pieces if self.hand else ()
        self._habits.do(gesture)
        if self.hand and self.hand.pieces != before:
            self._habits.play_sound(Sound.LIFT if self.hand.pieces else Sound.SETTLE)

    def _draw_labels(self) -> None:
        """One more tally at each tick, so that the points are seen to add up."""
        tallies, hand = self.layout.scene.tallies, self.hand
        placed = labels.around_rows(self.layout)
        placed += labels.tallies(self.layout, dict(islice(tallies.items(), self._tallied + 1)))
        if hand and (piece := hand.cut_before):
            placed += labels.scissors(self.layout.pieces[piece], partial(self._handle, hand.cut))
        self.labels.show(placed)
        if self._tallied + 1 < len(tallies):
            self._tally_timer()

    def _tally_one_more(self, _elapsed: float) -> None:
        self._tallied += 1
        self._draw_labels()

    def _draw_ground(self, is_on_felt: bool) -> None:
        self._ground.clear()
        with self._ground:
            if not is_on_felt:
                paint.felt(self.layout.felt)
            if self.layout.rack:
                paint.wood(self.layout.rack)

    def _draw_hand(self, origin: Point | None = None) -> None:
        carried = self._carried()
        self._habits.hold_still(bool(carried))
        self._outlines.clear()
        with self._outlines:
            marks.draw_outlines(self.layout, self.takers)
        self.sprites.show(dict(self._poses(carried)), set(carried), origin)
        self._landing_key = None
        self._draw_landing()
        self._draw_labels()

    def _carried(self) -> dict[Piece, Rect]:
        held = self.hand.held_rects() if self.hand else {}
        return {
            piece: rect.centered(rect.width * 1.08, rect.height * 1.08)
            for piece, rect in held.items()
        }

    def _poses(self, carried: dict[Piece, Rect]) -> Iterator[tuple[Piece, Pose]]:
        scene = self.layout.scene
        lifted, faces = (
            scene.chosen.union(self.hand.pieces if self.hand else ()),
            scene.joker_faces(),
        )
        marked = lifted.union(
            scene.face_down, scene.fresh, scene.own, scene.dimmed, scene.lit, faces
        )
        for piece, rect in self.layout.pieces.items():
            if piece not in marked:
                yield piece, Pose(rect, atlas.cell_of(piece.tile))
                continue
            is_hidden, is_fresh = piece in scene.face_down, piece in scene.fresh
            cell = (
                atlas.Emblem.BACK.cell if is_hidden else atlas.cell_of(piece.tile, faces.get(piece))
            )
            halo, mark = (
                marks.NEWS if is_fresh else marks.OWN if piece in scene.own else (None, None)
            )
            if piece in scene.dimmed:
                halo = mark = None
            if piece in lifted or piece in scene.lit:
                halo = theme.AMBER
            if piece in lifted:
                rect = carried.get(piece) or rect.moved(0, _LIFT * rect.width)
            yield piece, Pose(rect, cell, halo, mark, piece in scene.dimmed and piece not in lifted)

    def _draw_landing(self) -> None:
        hand, layout = self.hand, self.layout
        place = hand.target if hand else None
        where = None
        if hand and hand.grip and isinstance(place, NewRow):
            grid, first = layout.grid, hand.held_rects()[hand.pieces[0]]
            where = grid.rect_at(grid.spot_at(first), grid.span(len(hand.pieces))).kept_inside(
                grid.area
            )
        if self._landing_key == (place, where):
            return
        self._landing_key = place, where
        self._landing.clear()
        if hand is None or place is None or not hand.desk.allows(hand.pieces, place):
            return
        with self._landing:
            if isinstance(place, OnRow):
                index = hand.desk.landing(hand.pieces, place)
                marks.landing_on_row(layout, place, index, hand.pieces)
            elif isinstance(place, InRack):
                marks.landing_in_rack(layout, place)
            elif where:
                marks.landing_as_new_row(where)
