"""Draws a list of placed marks, and changes only those that differ from the last list."""

from collections.abc import Hashable, Iterator, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from kivy.graphics import (
    Canvas,
    InstructionGroup,
    PopMatrix,
    PushMatrix,
    ScissorPop,
    ScissorPush,
    Translate,
)

from tutor.ui import theme
from tutor.ui.geometry.rect import Rect
from tutor.ui.render import paint
from tutor.ui.render.painters import PAINTERS
from tutor.ui.scale import current_scale, px
from tutor.ui.view.layout import Pane, Placed
from tutor.ui.view.styles import Ground

GUTTER = 8  # dp beside a pane, for its scroll bar


class Drawing(NamedTuple):
    canvas: Any
    kept: object  # what its painter needs alive


class _Stretch(NamedTuple):
    """Marks that follow one another, and move together."""

    pane: Pane | None
    is_still: bool
    canvases: tuple[Any, ...]


class Sheet:
    def __init__(self) -> None:
        self.canvas = InstructionGroup()
        self.placed: list[Placed] = []
        self.drawings: dict[Hashable, Drawing] = {}
        self._guests: Mapping[type, Any] = {}
        self._scrolled: dict[Hashable, float] = {}  # by each pane's key
        self._sunk = 0.0
        self._stretches: list[_Stretch] = []
        self._shifts: list[Any] = []
        self._bars = Canvas()

    def show(self, placed: list[Placed], guests: Mapping[type, Any] | None = None) -> None:
        """`guests` has the canvas of each kind of mark that draws itself."""
        self.placed = placed
        self._guests = guests or {}
        panes = [each.mark for each in placed if isinstance(each.mark, Pane)]
        self._scrolled = {pane.key: min(pane.hidden, self.scrolled(pane)) for pane in panes}
        self._draw()

    def forget(self) -> None:
        self.drawings = {}

    def scrolled(self, pane: Pane | None) -> float:
        return self._scrolled.get(pane.key, pane.hidden * pane.starts_at_its_end) if pane else 0

    def scroll(self, pane: Pane, down: float) -> None:
        self._scrolled[pane.key] = max(0, min(pane.hidden, self.scrolled(pane) + down))
        self._draw()

    def reveal(self, rect: Rect, pane: Pane | None) -> None:
        """Scrolls to what is now at that place in the window."""
        if pane:
            wanted = rect.grown(px(8))
            self.scroll(pane, wanted.kept_inside(pane.rect).y - wanted.y)

    def sink(self, by: float) -> None:
        """All but what is still lies that much lower."""
        self._sunk = by
        self._shift()

    def where(self, placed: Placed) -> Rect:
        """In the window, as it is scrolled now."""
        pane = placed.around.pane
        return placed.rect.moved(0, round(self.scrolled(pane))) if pane else placed.rect

    def in_sight(self) -> Iterator[Placed]:
        for each in self.placed:
            if each.around.pane is None or self.where(each).overlaps(each.around.pane.rect):
                yield each

    def _draw(self) -> None:
        """What is scrolled out of sight is not drawn until it comes into it."""
        before, self.drawings, drawn = self.drawings, {}, []
        for mark, rect, around in self.in_sight():
            kind = type(mark)
            if kind in PAINTERS:
                key = kind, mark, rect, around.ground
                drawing = self.drawings[key] = before.get(key) or _painted(
                    mark, rect, around.ground
                )
                # What covers the window must not move off its edge.
                is_still = around.is_still or rect.size == current_scale().window
                drawn.append((around.pane, is_still, drawing.canvas))
            elif kind in self._guests:
                drawn.append((around.pane, around.is_still, self._guests[kind]))
        stretches = [
            _Stretch(pane, is_still, tuple(each[2] for each in group))
            for (pane, is_still), group in groupby(drawn, lambda each: each[:2])
        ]
        if stretches != self._stretches:
            self._stretches = stretches
            self._assemble()
        self._shift()

    def _assemble(self) -> None:
        self.canvas.clear()
        self._shifts = [Translate() for _stretch in self._stretches]
        for (pane, _is_still, canvases), shift in zip(self._stretches, self._shifts, strict=True):
            parts = [PushMatrix(), shift, *canvases, PopMatrix()]
            for each in clipped(parts, pane.rect) if pane else parts:
                self.canvas.add(each)
        self.canvas.add(self._bars)

    def _shift(self) -> None:
        for (pane, is_still, _canvases), shift in zip(self._stretches, self._shifts, strict=True):
            shift.y = round(self.scrolled(pane) - (0 if is_still else self._sunk))
        self._bars.clear()
        with self._bars:
            for mark, rect, around in self.placed if self._scrolled else ():
                if isinstance(mark, Pane):
                    color = theme.FELT_SOFT_INK if around.ground.is_dark else theme.FELT_CENTER
                    left = min(rect.right + px(2), current_scale().window[0] - px(6))
                    track = rect._replace(x=left, width=px(5))
                    paint.fill(thumb(track, self.scrolled(mark), mark.hidden), color)


def clipped(instructions: list[Any], view: Rect) -> list[Any]:
    x, y, width, height = map(int, view)
    spill = int(px(GUTTER))  # of shadows and halos
    clip = ScissorPush(x=max(0, x - spill), y=y, width=width + 2 * spill, height=height)
    return [clip, *instructions, ScissorPop()]


def thumb(track: Rect, scrolled: float, hidden: float) -> Rect:
    """The part of a scroll bar that stands for what is in sight."""
    length = max(px(24), track.height**2 / (track.height + hidden))
    top = track.top - (track.height - length) * scrolled / hidden
    return track._replace(y=top - length, height=length)


def _painted(mark: object, rect: Rect, under: Ground) -> Drawing:
    canvas = Canvas()
    with canvas:
        return Drawing(canvas, PAINTERS[type(mark)](mark, rect, under))
