"""A short burst of confetti, for a solved step or a won game."""

from math import cos, sin, tau
from random import Random
from typing import Any

from kivy.clock import Clock
from kivy.graphics import Canvas, Ellipse

from tutor.ui import theme
from tutor.ui.geometry.rect import Point
from tutor.ui.render import paint
from tutor.ui.scale import px

_COLORS = (theme.AMBER, theme.FRESH, "#FF8A80", "#9BE29B", theme.CARD)
_SECONDS = 1.1


class Confetti:
    """Removes itself."""

    def __init__(self, canvas: Any, center: Point, reach: float, count: int) -> None:
        self._canvas, self._layer = canvas, Canvas()
        self._center, self._age, rng = center, 0.0, Random(count)
        self._dots: list[tuple[Any, Any, float, float]] = []
        with self._layer:
            for index in range(count):
                color, side = paint.ink(_COLORS[index % len(_COLORS)]), px(rng.uniform(8, 16))
                dot = Ellipse(pos=center, size=(side, side), segments=rng.choice((4, 5, 16)))
                self._dots.append((color, dot, rng.uniform(0, tau), reach * rng.uniform(0.35, 1)))
        canvas.add(self._layer)
        # The clock holds a method weakly, and nothing else holds the confetti.
        Clock.schedule_interval(lambda elapsed: self._advance(elapsed), 0)

    def _advance(self, elapsed: float) -> bool:
        self._age = min(1, self._age + elapsed / _SECONDS)
        (x, y), spread, fall = self._center, 1 - (1 - self._age) ** 3, px(70) * self._age**2
        for color, dot, angle, reach in self._dots:
            dot.pos = x + cos(angle) * reach * spread, y + sin(angle) * reach * spread * 0.7 - fall
            color.a = min(1, 3 * (1 - self._age))
        if self._age == 1 and self._layer in self._canvas.children:
            self._canvas.remove(self._layer)
        return self._age < 1
