"""A finger on a sheet: it presses what it came down on, or scrolls it."""

from collections.abc import Callable
from functools import partial
from math import dist, exp
from typing import Any

from kivy.clock import Clock
from kivy.graphics import Canvas

from tutor.activity.actions import Action
from tutor.ui import theme
from tutor.ui.geometry.rect import Point
from tutor.ui.render import paint
from tutor.ui.render.double_taps import ignore_its_echo
from tutor.ui.render.sheet import GUTTER, Sheet
from tutor.ui.scale import px
from tutor.ui.view.layout import Pane, Placed
from tutor.ui.view.nodes import Backdrop
from tutor.ui.view.slots import BoardSlot, Sensitive, Typing

_LONGEST_PRESS = 4  # seconds; a longer one is a resting hand
_SLOP = 14  # dp that a tap may stray
_WHEEL = {"scrollup": 60, "scrolldown": -60}
_FRICTION = 4  # a fling's speed falls by a factor of e to this, each second
_SOLID = Action, Sensitive, BoardSlot, Typing, Backdrop, Pane


def under(sheet: Sheet, point: Point) -> Placed | None:
    """The topmost thing there that a touch does not pass through."""
    for each in reversed(sheet.placed):
        pane = each.around.pane
        if isinstance(each.mark, _SOLID) and (pane is None or pane.rect.holds(point)):
            rect = sheet.where(each)
            bar = px(GUTTER) if isinstance(each.mark, Pane) else 0
            if rect._replace(width=rect.width + bar).holds(point):
                return each
    return None


def pane_of(placed: Placed) -> Pane | None:
    return placed.mark if isinstance(placed.mark, Pane) else placed.around.pane


def wheel_turn(button: str) -> float:
    """How far down it scrolls."""
    return px(_WHEEL.get(button, 0))


class Press:
    def __init__(self, sheet: Sheet, placed: Placed, start: Point) -> None:
        self.shade = Canvas()
        self._sheet = sheet
        self._placed = placed
        self._pane = pane_of(placed)
        self._start = self._point = start
        self._began = self._moved_at = Clock.get_time()
        self._is_scrolling = False
        self._speed = 0.0
        self._coast_soon = Clock.create_trigger(self._coast)
        self._light()

    def slide(self, point: Point) -> None:
        risen, now = point[1] - self._point[1], Clock.get_time()
        self._point = point
        if self._pane and (self._is_scrolling or abs(point[1] - self._start[1]) > px(_SLOP)):
            rect = self._pane.rect
            is_on_the_bar = self._start[0] > rect.right
            down = -risen * (1 + self._pane.hidden / rect.height) if is_on_the_bar else risen
            self._speed = down / (now - self._moved_at) if now > self._moved_at else self._speed
            self._is_scrolling = True
            self._sheet.scroll(self._pane, down)
        self._moved_at = now
        self._light()

    def lift(self, touch: Any) -> Callable[[], object] | None:
        """What it has asked for. Another finger may have changed the screen meanwhile."""
        self.shade.clear()
        if self._is_scrolling:
            if Clock.get_time() - self._moved_at < 0.1:
                self._coast_soon()
            return None
        mark, rect = self._mark_now(), self._sheet.where(self._placed)
        if isinstance(mark, Sensitive):
            ignore_its_echo(touch, mark.key_at(rect, self._start))
            return partial(mark.release, rect, self._start, touch.pos)
        is_near = rect.grown(px(_SLOP)).holds(touch.pos)
        is_brief = Clock.get_time() - self._began < _LONGEST_PRESS
        if not (isinstance(mark, Action) and mark.is_enabled):
            return None
        is_dragged = mark.takes_drags and dist(self._start, touch.pos) > px(_SLOP)
        if not (is_dragged or (is_near and is_brief)):
            return None
        if not mark.repeats:
            ignore_its_echo(touch)
        return mark.run

    def stop(self) -> None:
        self._coast_soon.cancel()

    def _mark_now(self) -> object:
        """What has its place and its name, if anything still does."""
        was, rect, _around = self._placed
        if isinstance(was, Action) and not was.is_enabled:
            return None
        alike = (each.mark for each in self._sheet.placed if each.rect == rect)
        name = type(was), getattr(was, "label", "")
        return next((m for m in alike if (type(m), getattr(m, "label", "")) == name), None)

    def _light(self) -> None:
        mark, rect = self._placed.mark, self._sheet.where(self._placed)
        self.shade.clear()
        with self.shade:
            if isinstance(mark, Sensitive):
                for cell in mark.lit(rect, self._start, self._point):
                    paint.fill(cell, theme.INK, 6, opacity=0.25)
            elif isinstance(mark, Action) and mark.is_enabled and not self._is_scrolling:
                in_sight = rect.cut_to(self._pane.rect) if self._pane else rect
                paint.fill(in_sight, theme.INK, 14, opacity=0.12)

    def _coast(self, elapsed: float) -> None:
        self._speed *= exp(-_FRICTION * elapsed)
        if self._pane and abs(self._speed) > px(20):
            self._sheet.scroll(self._pane, self._speed * elapsed)
            self._coast_soon()
