"""The widget: lays a scene out, scrolls it, and hands touches to a `Hand`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from kivy.graphics import Canvas
from kivy.uix.widget import Widget

from tutor.activity.actions import Action
from tutor.activity.board.drops import InRack, NewRow, OnRow, Spot
from tutor.activity.board.pieces import Piece
from tutor.activity.board.rack import Rack
from tutor.activity.device import Sound
from tutor.i18n import _
from tutor.text.names import mention
from tutor.ui.board import labels, marks, scrolling
from tutor.ui.board.hand import Hand
from tutor.ui.board.picture import BoardPicture
from tutor.ui.board.poses import poses
from tutor.ui.board.sprites import GLIDE_SECONDS, SLIDE_SECONDS
from tutor.ui.board.touching import Touching
from tutor.ui.focus import Stop
from tutor.ui.geometry.board import BoardLayout, lay_out, overview_of
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.scale import px
from tutor.ui.view.slots import BoardSlot


class Habits(NamedTuple):
    lights_neighbours: bool
    orders_table: bool
    fourth_color: str
    do: Callable[[Callable[[], object]], None]  # runs a gesture, and then shows the screen again
    play_sound: Callable[[Sound], None]
    hold_still: Callable[[bool], None]  # is told when a drag begins and ends


class Board(Widget):
    """Its owner draws `moving` last, so that it passes over everything."""

    layout: BoardLayout  # as it is on show
    slot: BoardSlot

    def __init__(self, habits: Habits, before: BoardLayout | None) -> None:
        """`before` is how the last board of this screen lay."""
        super().__init__()
        self.habits = habits
        self.hand: Hand | None = None
        self.picture = BoardPicture()
        self.touching = Touching(self)
        self.full_size = before
        self._wants_overview = False
        self.on_scroll: Callable[[], None] = lambda: None
        self._is_on_felt = self._has_scene = False
        self._landing = Canvas()
        self._landing_key: object = None
        self.canvas.add(self.picture.canvas)
        self.moving = Canvas()
        self.moving.add(self._landing)
        self.moving.add(self.picture.sprites.raised)

    def show(
        self, slot: BoardSlot, area: Rect, is_on_felt: bool, origin: Point | None, has_place: bool
    ) -> None:
        """New pieces fly in from `origin`. `has_place`: the screen keeps one for `overview`."""
        scene, desk, last = slot.scene, slot.desk, self.full_size
        scene = scene if self.habits.orders_table else replace(scene, is_ordered=False)
        previous = last if last and scene.continues(last.scene) else None
        if desk is None or self.hand is None or self.hand.desk is not desk:
            self.hand = Hand(desk, lambda: self.layout) if desk else None
        layout = lay_out(scene, area, labels.measures(slot, area, previous, has_place), previous)
        layout = labels.with_room_between(layout, slot.between)
        layout = layout.scrolled_as(previous) if previous else layout
        layout = scrolling.showing_the_news(layout, previous.scene if previous else None)
        if desk:
            desk.remember(scene, layout.berths, layout.whole_rack)
        # The overview lasts through the others' turns, and ends when the player changes a row.
        is_own_change = previous and previous.scene.rows != scene.rows and scene.berths.cells
        self._wants_overview &= layout.overflows and not is_own_change
        has_flights = self._has_scene or (slot.is_dealing and last is None)
        self.slot, self._is_on_felt, self._has_scene = slot, is_on_felt, True
        self._take_up(layout)
        if self.hand:
            self.hand.forget_stale()
        is_gliding = previous is not None and scrolling.moves_by_itself(previous, layout)
        self.draw_hand(origin if has_flights else None, is_gliding)

    @property
    def overview(self) -> Action | None:
        """The way to see all of a table that scrolls, and the way back."""
        if self._wants_overview:
            return Action(_("Acercar"), self.toggle_overview, icon="zoom-in")
        seeing_all = Action(_("Ver todo"), self.toggle_overview, icon="zoom-out")
        return seeing_all if self.layout.overflows else None

    @property
    def neighbours(self) -> frozenset[Piece]:
        if self.hand is None or not self.habits.lights_neighbours:
            return frozenset()
        return self.hand.desk.neighbours(self.hand.pieces)

    def toggle_overview(self) -> None:
        self._wants_overview = not self._wants_overview

    def come_closer(self, point: Point | None = None) -> None:
        """Out of the overview, to the row that is nearest to that point of it."""
        if self._wants_overview and self.full_size:
            rows, layout = self.layout.rows, self.full_size
            if point:
                row = layout.rows[min(rows, key=lambda each: rows[each].distance_to(point))]
                layout = layout.scrolled_to(layout.scroll + layout.view.center[1] - row.center[1])
            self._wants_overview = False
            self._take_up(layout)
            self.draw_hand()

    def scroll_by(self, down: float) -> None:
        layout = self.layout.scrolled_to(self.layout.scroll + down)
        if layout is not self.layout:
            self.picture.sprites.scroll(layout.scroll - self.layout.scroll)
            self._take_up(layout)
            self.follow_the_finger()
            self.on_scroll()

    def reveal(self, rect: Rect) -> None:
        self.scroll_by(self.layout.revealing(rect).scroll - self.layout.scroll)

    def stops(self) -> Iterator[Stop]:
        layout, hand = self.layout, self.hand
        is_touchable = hand is not None or self.slot.on_tap is not None
        for piece in (*self._in_reading_order(), *(layout.scene.rack or Rack()).pieces):
            rect = layout.pieces[piece]
            reveal = partial(self.reveal, rect) if piece in layout.on_felt else None
            tap, hold = partial(self._tap_key, piece), partial(self.touching.take_group_of, piece)
            if is_touchable:
                yield Stop(piece, self._name_of(piece), rect, tap, hold, reveal=reveal)
        if hand and hand.pieces:
            free, name = layout.free_place(len(hand.pieces)), _("Lugar libre en la mesa")
            lay = partial(
                self.touching.put, NewRow(None if layout.is_overview else layout.grid.spot_at(free))
            )
            yield Stop(NewRow(), name, free, lay, reveal=partial(self.reveal, free))
        if hand and hand.pieces and layout.rack_grid:
            for line in range(layout.rack_grid.size.lines):
                spot = Spot(line, layout.rack_grid.size.cells - 1)
                end = layout.rack_grid.tier(line).grown(-px(4))
                end = end._replace(x=end.right - px(12), width=px(12))
                yield Stop(
                    InRack(spot), _("Tu base"), end, partial(self.touching.put, InRack(spot))
                )

    def on_touch_move(self, touch: Any) -> bool:
        return touch.grab_current is self and self.touching.move(touch)

    def on_touch_up(self, touch: Any) -> bool:
        return touch.grab_current is self and self.touching.up(touch)

    def draw_hand(self, origin: Point | None = None, is_gliding: bool = False) -> None:
        carried = self._carried()
        self.habits.hold_still(bool(carried))
        seconds = GLIDE_SECONDS if is_gliding else SLIDE_SECONDS
        posed = dict(poses(self.layout, carried, self.neighbours))
        self.picture.sprites.show(posed, set(carried), origin, seconds)
        self._draw_landing()

    def follow_the_finger(self) -> None:
        self.picture.sprites.carry(self._carried())
        self._draw_landing()

    def _take_up(self, layout: BoardLayout) -> None:
        self.full_size = layout
        self.layout = overview_of(layout) if self._wants_overview else layout
        self.picture.show(self.layout, self._is_on_felt)

    def _in_reading_order(self) -> list[Piece]:
        spots = self.layout.now.spots
        rows = sorted(self.layout.scene.rows, key=lambda row: spots[row.id])
        return [piece for row in rows for piece in row.pieces]

    def _name_of(self, piece: Piece) -> str:
        if self.slot.is_rack_secret and piece not in self.layout.on_felt:
            return _("Una ficha de tu base")
        return (
            _("Ficha boca abajo") if piece in self.layout.scene.face_down else mention(piece.tile)
        )

    def _tap_key(self, piece: Piece) -> None:
        if piece in self.layout.on_felt:
            self.come_closer()
            self.reveal(self.layout.pieces[piece])
        self.touching.tap(self.layout.pieces[piece].center)

    def _carried(self) -> dict[Piece, Rect]:
        held = self.hand.held_rects() if self.hand else {}
        return {p: rect.centered(rect.width * 1.08, rect.height * 1.08) for p, rect in held.items()}

    def _draw_landing(self) -> None:
        hand = self.hand
        place = hand.target if hand else None
        key = place, getattr(place, "spot", None), self.layout.scroll
        if key == self._landing_key:
            return
        self._landing_key = key
        self._landing.clear()
        if hand and place and hand.desk.allows(hand.pieces, place):
            index = hand.desk.landing(hand.pieces, place) if isinstance(place, OnRow) else 0
            with self._landing:
                marks.draw_landing(self.layout, place, hand.pieces, index)
