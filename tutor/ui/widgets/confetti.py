"""A short burst of confetti, for a solved step or a won game."""

from math import cos, sin, tau
from random import Random
from typing import Any

from kivy.clock import Clock
from kivy.graphics import Ellipse

from tutor.ui import theme
from tutor.ui.geometry.rect import Point
from tutor.ui.scale import px
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box

_COLORS = (theme.AMBER, theme.FRESH, "#FF8A80", "#9BE29B", theme.CARD)
_SECONDS = 1.1


class Confetti(Box):
    """Removes itself."""

    def __init__(self, center: Point, reach: float, count: int) -> None:
        super().__init__(0, 0)
        self._center, self._age, rng = center, 0.0, Random(count)
        self._dots: list[tuple[Any, Any, float, float]] = []
        with self.canvas:
            for index in range(count):
                color, side = paint.ink(_COLORS[index % len(_COLORS)]), px(rng.uniform(8, 16))
                dot = Ellipse(pos=center, size=(side, side), segments=rng.choice((4, 5, 16)))
                self._dots.append((color, dot, rng.uniform(0, tau), reach * rng.uniform(0.35, 1)))
        Clock.schedule_interval(self._advance, 0)

    def _advance(self, elapsed: float) -> bool:
        self._age = min(1, self._age + elapsed / _SECONDS)
        (x, y), spread, fall = self._center, 1 - (1 - self._age) ** 3, px(70) * self._age**2
        for color, dot, angle, reach in self._dots:
            dot.pos = x + cos(angle) * reach * spread, y + sin(angle) * reach * spread * 0.7 - fall
            color.a = min(1, 3 * (1 - self._age))
        if self._age == 1 and self.parent:
            self.parent.remove_widget(self)
        return self._age < 1
