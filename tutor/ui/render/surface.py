"""One activity's screen in the window. It keeps what outlives a tree: the board, and a field."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from kivy.graphics import Canvas
from kivy.uix.widget import Widget

from tutor.activity.actions import Action, Look
from tutor.activity.board.drops import Place
from tutor.activity.board.pieces import Piece
from tutor.activity.board.scene import Cue
from tutor.activity.context import Activity
from tutor.text.prose import plain
from tutor.ui.board import labels
from tutor.ui.board.board import Board, Habits
from tutor.ui.board.picture import rect_in_sight
from tutor.ui.focus import Stop
from tutor.ui.geometry.board import BoardLayout
from tutor.ui.geometry.rect import Rect
from tutor.ui.render import touches
from tutor.ui.render.fingertip import Fingertip, Mime
from tutor.ui.render.lettering import ruler
from tutor.ui.render.sheet import Sheet
from tutor.ui.render.text_field import new_field, put_field
from tutor.ui.render.touches import Press
from tutor.ui.scale import current_scale
from tutor.ui.screens.screen import whole_screen
from tutor.ui.view.layout import Placed, lay_out
from tutor.ui.view.nodes import Tag, Utterance
from tutor.ui.view.slots import OVERVIEW, BoardSlot, Pointing, Sensitive, Typing


class Surface(Widget):
    def __init__(self, activity: Activity, do: Callable[[Callable[[], object]], None]) -> None:
        """Whatever the user asks for is run through `do`."""
        super().__init__()
        self.activity = activity
        self.sheet = Sheet()
        self.board: Board | None = None
        self.field: Any = None
        self.moving = Canvas()  # drawn over the rest, at every frame
        self.fingertip = Fingertip(self._is_a_piece_in_hand)
        self.moving.add(self.fingertip.canvas)
        self._do = do
        self._made_for: object = None
        self._last_layout: BoardLayout | None = None
        self._last_press: Press | None = None
        self._idle_cue: Cue | None = None

    @property
    def sheets(self) -> list[Sheet]:
        return [self.sheet, *([self.board.picture.labels] if self.board else [])]

    @property
    def words(self) -> list[str]:
        """What the voice reads."""
        return [each.mark.prose for each in self.sheet.placed if isinstance(each.mark, Utterance)]

    def refresh(self, habits: Habits) -> None:
        scale = current_scale()
        if (scale, habits) != self._made_for:
            self._drop_board()
            self._made_for = scale, habits
        placed = lay_out(whole_screen(self.activity), scale, ruler)
        shown, guests = list[Placed](), dict[type, Any]()
        self._idle_cue = None
        for each in placed:
            shown.append(each)
            if isinstance(each.mark, BoardSlot):
                shown += self._show_board(each.mark, each, placed, habits)
                guests[BoardSlot] = self.board and self.board.canvas
            elif isinstance(each.mark, Typing):
                guests[Typing] = self._show_field(each.mark, each.rect)
            elif isinstance(each.mark, Pointing):
                self._idle_cue = each.mark.cue
        if BoardSlot not in guests:
            self._drop_board()
        self.sheet.show(shown, guests)
        self._point()

    def forget(self) -> None:
        """All is drawn anew at the next refresh."""
        self._drop_board()
        self.sheet.forget()

    def leave(self) -> None:
        """It is going behind another, or the app is pausing."""
        self.fingertip.show(None)
        if self.board:
            self.board.touching.let_go()
        if self.field:
            self.field.focus = False
        if self._last_press:
            self._last_press.stop()

    def stops(self) -> Iterator[Stop]:
        """All that can be pressed, in the order of the tree."""
        for each in self.sheet.placed:
            mark, rect = each.mark, self.sheet.where(each)
            if isinstance(mark, Action) and mark.is_enabled:
                name, is_primary = plain(mark.label), mark.look is Look.PRIMARY
                reveal = partial(self.sheet.reveal, rect, each.around.pane)
                yield Stop(name, name, rect, mark.run, None, reveal, is_primary, mark.repeats)
            elif isinstance(mark, Sensitive):
                yield from mark.stops(rect)
            elif isinstance(mark, BoardSlot) and self.board:
                yield from self.board.stops()

    def on_touch_down(self, touch: Any) -> bool:
        self.fingertip.make_way()
        if self._last_press:
            self._last_press.stop()
        if self.board and self.board.hand and self.board.hand.is_dragging:
            return True  # a second finger or a palm, anywhere on the screen
        found = touches.under(self.sheet, touch.pos)
        if found is None:
            return True
        if touch.is_mouse_scrolling:
            self._turn_wheel(found, touches.wheel_turn(touch.button))
        elif isinstance(found.mark, BoardSlot) and self.board:
            self.board.touching.down(touch)
        elif isinstance(found.mark, Typing):
            self.field.on_touch_down(touch)
        else:
            press = self._last_press = touch.ud[self] = Press(self.sheet, found, touch.pos)
            self.moving.add(press.shade)
            touch.grab(self)
        return True

    def on_touch_move(self, touch: Any) -> bool:
        if touch.grab_current is self:
            touch.ud[self].slide(touch.pos)
        return touch.grab_current is self

    def on_touch_up(self, touch: Any) -> bool:
        if touch.grab_current is not self:
            return False
        touch.ungrab(self)
        press = touch.ud[self]
        self.moving.remove(press.shade)
        if self.parent and (asked := press.lift(touch)):
            self._do(asked)
        return True

    def _turn_wheel(self, over: Placed, down: float) -> None:
        if pane := touches.pane_of(over):
            self.sheet.scroll(pane, down)
        elif isinstance(over.mark, BoardSlot) and self.board:
            self.board.scroll_by(down)

    def _show_board(
        self, slot: BoardSlot, placed: Placed, others: list[Placed], habits: Habits
    ) -> list[Placed]:
        """Returns what lies in the room that the board leaves."""
        _slot, rect, around = placed
        if self.board is None:
            self.board = self._adopted(Board(habits, self._last_layout))
            self.board.on_scroll = self._point
            self.moving.insert(0, self.board.moving)
        tags = {each.mark.name: each.rect for each in others if isinstance(each.mark, Tag)}
        home = tags.get(slot.origin, Rect(rect.right, rect.y, 0, 0))
        origin = None if slot.origin is None else home.center
        self.board.show(slot, rect, around.ground.is_dark, origin, OVERVIEW in tags)
        layout, scale = self.board.layout, current_scale()
        placed_in_it = labels.at_the_foot(layout, self.board.overview, tags.get(OVERVIEW))
        strip = layout.strip._replace(height=layout.strip.height + layout.covered)
        rooms = strip, *labels.sides_of_the_rack(layout)
        for node, room in zip((slot.between, *slot.sides), rooms, strict=True):
            placed_in_it += lay_out(node, scale, ruler, room, around) if node else []
        return placed_in_it

    def _drop_board(self) -> None:
        if self.board:
            self.board.touching.let_go()
            self._last_layout = self.board.full_size
            self.moving.remove(self.board.moving)
            self.remove_widget(self.board)
        self.board = None

    def _show_field(self, typing: Typing, rect: Rect) -> Any:
        self.field = self.field or self._adopted(new_field(typing))
        put_field(self.field, typing, rect)
        self.field.focus = self.parent is not None
        return self.field.canvas

    def _adopted(self, widget: Any) -> Any:
        """It is a child for the sake of its touches. The sheet draws it, in its turn."""
        self.add_widget(widget)
        self.canvas.remove(widget.canvas)
        return widget

    def _point(self) -> None:
        cue = (self.board and self.board.layout.scene.cue) or self._idle_cue
        stops = [self._rect_of(stop) for stop in (*cue.carried[:1], *cue.stops)] if cue else []
        if cue is None or None in stops or not self.parent:
            self.fingertip.show(None)
        else:
            carried = cue.carried[0].tile if cue.carried else None
            self.fingertip.show(Mime(tuple(filter(None, stops)), carried, cue.delay))

    def _rect_of(self, stop: Piece | Place | str) -> Rect | None:
        if not isinstance(stop, str):
            return rect_in_sight(self.board.layout, stop) if self.board else None
        marks = self.sheet.placed
        named = (e.rect for e in marks if isinstance(e.mark, Action) and e.mark.label == stop)
        return next(named, None)

    def _is_a_piece_in_hand(self) -> bool:
        return bool(self.board and self.board.hand and self.board.hand.grip)
