"""A finger that shows a gesture, rests on it, and shows it again."""

from collections.abc import Callable
from math import pi, sin
from typing import NamedTuple

from kivy.clock import Clock

from tutor.rules.tiles import Tile
from tutor.ui import theme
from tutor.ui.geometry import atlas
from tutor.ui.geometry.rect import Rect, along_a_curve, bend_between, way_between
from tutor.ui.render import paint
from tutor.ui.render.reel import Reel
from tutor.ui.scale import current_scale, px

_SECONDS_A_DRAG, _SECONDS_A_TAP = 2.2, 0.9
_SECONDS_TO_APPEAR, _SECONDS_AT_REST = 0.6, 5
_SECONDS_AFTER_A_TOUCH = 4
_TIP = 0.4  # across the picture
_RESTING_SHARE = 0.45  # of a drag


class Mime(NamedTuple):
    """With `carried`, a drag from the first stop to the second; else a tap on each."""

    stops: tuple[Rect, ...]
    carried: Tile | None = None
    delay: float = 0


class Fingertip:
    def __init__(self, is_in_the_way: Callable[[], bool]) -> None:
        self.mime: Mime | None = None
        self._is_in_the_way = is_in_the_way
        self._reel = Reel(self._draw, self._rest)
        self.canvas = self._reel.canvas

    @property
    def is_on_show(self) -> bool:
        return bool(self.canvas.children)

    def show(self, mime: Mime | None) -> None:
        if mime != self.mime:
            self.mime = mime
            self._hide_for(_SECONDS_TO_APPEAR)

    def make_way(self) -> None:
        """The learner has touched the screen, or a key."""
        self._hide_for(_SECONDS_AFTER_A_TOUCH)

    def _hide_for(self, seconds: float) -> None:
        self._reel.erase()
        Clock.unschedule(self._play)
        if self.mime:
            Clock.schedule_once(self._play, max(seconds, self.mime.delay))

    def _play(self, _elapsed: float) -> None:
        if self._is_in_the_way():
            self.make_way()
        elif self.mime:
            seconds = (
                _SECONDS_A_DRAG if self.mime.carried else _SECONDS_A_TAP * len(self.mime.stops)
            )
            self._reel.play(seconds if current_scale().is_animated else 0)

    def _rest(self) -> None:
        if current_scale().is_animated:
            Clock.schedule_once(self._play, _SECONDS_AT_REST)

    def _draw(self, share: float) -> None:
        if self.mime and self.mime.carried:
            # It lingers at both ends.
            eased = _RESTING_SHARE if share == 1 else max(0, min(1, (share - 0.15) / 0.65))
            start, end = self.mime.stops
            _draw_drag(self.mime.carried, start, end, eased)
        elif self.mime:
            _draw_taps(self.mime.stops, 0.5 if share == 1 else share * len(self.mime.stops))


def _draw_drag(tile: Tile, start: Rect, end: Rect, share: float) -> None:
    bend, between = bend_between(start, end), way_between(start, end.centered(0, 0), px(15))
    paint.outline(end.grown(px(3)), theme.AMBER)
    if len(between) > 1:
        paint.arrow(between, theme.AMBER, is_dotted=True)
    ghost = Rect(*along_a_curve(start.center, bend, end.center, share), 0, 0).centered(*start.size)
    paint.picture(atlas.cell_of(tile), ghost, opacity=0.6)
    _draw_hand(ghost)


def _draw_taps(stops: tuple[Rect, ...], progress: float) -> None:
    for stop in stops:
        paint.outline(stop.grown(px(3)), theme.AMBER, thickness=4)
    stop, pressure = stops[int(progress)], sin(pi * (progress % 1))
    _draw_hand(stop.moved(0, -px(14) * (1 - pressure)))


def _draw_hand(target: Rect) -> None:
    """Low on its target, so that a number or a label can still be read."""
    width = px(current_scale().pick(58, 42))
    x, y = target.center[0] + target.width * 0.12, target.y + max(target.height * 0.3, px(18))
    y = max(y, width * 0.9)  # or the window's edge would cut it off
    paint.stretched("finger", Rect(x - _TIP * width, y - width * 1.25, width, width * 1.25))
