"""The second half of a double tap was meant for what the first half pressed, so it does nothing."""

from functools import partial
from math import dist
from typing import Any

from kivy.clock import Clock

from tutor.ui.geometry.rect import Point
from tutor.ui.scale import px

ECHO_SECONDS = 0.6
_ECHO_REACH = 32  # dp


class Echoes:
    def __init__(self) -> None:
        self._point: Point = (0, 0)
        self._until = 0.0

    def covers(self, point: Point) -> bool:
        return Clock.get_time() < self._until and dist(point, self._point) < px(_ECHO_REACH)

    def admit(self, touch: Any) -> bool:
        """For a touch that has just come down, in the window's coordinates."""
        touch.ud[Echoes] = partial(self._expect, touch.pos)
        return not self.covers(touch.pos)

    def _expect(self, point: Point) -> None:
        # What the press brings about may take a while, so the time counts from the frame after.
        self._point, self._until = point, float("inf")
        Clock.schedule_once(self._start_counting)

    def _start_counting(self, _elapsed: float) -> None:
        self._until = Clock.get_time() + ECHO_SECONDS


def ignore_its_echo(touch: Any) -> None:
    touch.ud[Echoes]()
