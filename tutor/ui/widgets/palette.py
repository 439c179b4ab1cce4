"""The box's tiles, a colour to a line. A finger taps one, or sweeps a run or a group."""

from collections.abc import Callable, Iterator
from functools import partial
from math import dist
from typing import Any

from kivy.graphics import Canvas

from tutor.rules.tiles import COLORS, HIGHEST, NUMBERS, Tile, Tiles
from tutor.text.prose import tile_name
from tutor.ui import theme
from tutor.ui.focus import Stop
from tutor.ui.geometry.atlas import ASPECT, cell_of
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.scale import px
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box, window_rect
from tutor.ui.widgets.double_taps import ignore_its_echo


class Palette(Box):
    def __init__(
        self,
        can_add: Callable[[Tile], bool],
        add: Callable[[Tiles], None],
        width: float,
        height: float,
    ) -> None:
        super().__init__(width, height)
        self._add, self._can_add = add, can_add
        self._sweep = Canvas()
        with self.canvas:
            paint.fill(self.inside, theme.SAND, 12)
            for tile in _ALL:
                cell = self._cell(tile)
                face = min(cell.width * 0.94, cell.height * 0.92 / ASPECT)
                paint.picture(
                    cell_of(tile), cell.centered(face, face * ASPECT), 1 if can_add(tile) else 0.25
                )
        self.canvas.add(self._sweep)

    def place_of(self, tile: Tile) -> Rect:
        """In the window."""
        return self._cell(tile).moved(*window_rect(self).pos)

    def stops(self) -> Iterator[Stop]:
        for tile in filter(self._can_add, _ALL):
            yield Stop(tile, tile_name(tile), self.place_of(tile), partial(self._add, (tile,)))

    def on_touch_down(self, touch: Any) -> bool:
        if not self.collide_point(*touch.pos) or touch.is_mouse_scrolling:
            return False
        touch.grab(self)
        touch.ud[self] = self.to_local(*touch.pos)
        self._show(self._swept(touch))
        return True

    def on_touch_move(self, touch: Any) -> bool:
        if touch.grab_current is self:
            self._show(self._swept(touch))
        return touch.grab_current is self

    def on_touch_up(self, touch: Any) -> bool:
        if touch.grab_current is not self:
            return False
        touch.ungrab(self)
        self._show(())
        if self.get_root_window():  # another finger may have changed the screen
            ignore_its_echo(touch)
            self._add(self._swept(touch))
        return True

    def _swept(self, touch: Any) -> Tiles:
        """Along its line or its column, whichever the finger has gone further in."""
        start, end = touch.ud[self], self.to_local(*touch.pos)
        first, last = (min(_ALL, key=lambda t: self._cell(t).distance_to(p)) for p in (start, end))
        if dist(start, end) < px(14):
            return (first,)
        if abs(end[0] - start[0]) >= abs(end[1] - start[1]):
            low, high = sorted((first.number, last.number))
            return tuple(Tile(first.color, number) for number in range(low, high + 1))
        low, high = sorted((first.color, last.color))
        return tuple(Tile(color, first.number) for color in COLORS[low : high + 1])

    def _show(self, tiles: Tiles) -> None:
        self._sweep.clear()
        with self._sweep:
            for tile in tiles:
                paint.fill(self._cell(tile), theme.AMBER, 6, opacity=0.5)

    def _cell(self, tile: Tile) -> Rect:
        width, height = self.width / HIGHEST, self.height / len(COLORS)
        return Rect(
            (tile.number - 1) * width, self.height - (tile.color + 1) * height, width, height
        )


_ALL = [Tile(color, number) for color in COLORS for number in NUMBERS]


def palette_size(area: Rect) -> Point:
    """It leaves the most of the area to what has been entered."""
    line = max(px(40), min(px(72), area.height * 0.11, area.width / HIGHEST * 1.6))
    return min(area.width, HIGHEST * px(72)), len(COLORS) * line
