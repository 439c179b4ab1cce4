"""The second half of a double tap was meant for what the first half pressed, so it does nothing."""

from functools import partial
from math import dist
from typing import Any

from kivy.clock import Clock

from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.scale import px

ECHO_SECONDS = 0.6
_ECHO_REACH = 32  # dp


class Echoes:
    def __init__(self) -> None:
        self._point: Point = (0, 0)
        self._key: Rect | None = None
        self._until = 0.0

    def covers(self, point: Point) -> bool:
        if self._key and not self._key.holds(point):
            return False
        return Clock.get_time() < self._until and dist(point, self._point) < px(_ECHO_REACH)

    def admit(self, touch: Any) -> bool:
        """For a touch that has just come down, in the window's coordinates."""
        touch.ud[Echoes] = partial(self._expect, touch.pos)
        return not self.covers(touch.pos)

    def _expect(self, point: Point, key: Rect | None) -> None:
        # What the press brings about may take a while, so the time counts from the frame after.
        self._point, self._key, self._until = point, key, float("inf")
        Clock.schedule_once(self._start_counting)

    def _start_counting(self, _elapsed: float) -> None:
        self._until = Clock.get_time() + ECHO_SECONDS


def ignore_its_echo(touch: Any, key: Rect | None = None) -> None:
    """Of a `key` that stays among others, only on it: a tap on its neighbour is meant."""
    touch.ud[Echoes](key)
