"""The keyboard's way round a screen: Tab and the arrows move a ring, and Enter taps."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from tutor.ui.geometry.rect import Point, Rect


class Stop(NamedTuple):
    key: Hashable
    name: str  # to be read aloud
    rect: Rect  # in the window
    tap: Callable[[], object]
    hold: Callable[[], None] | None = None
    reveal: Callable[[], None] | None = None  # scrolls it into sight
    is_primary: bool = False
    repeats: bool = True  # a key that is held down taps it again and again


def nearest(stops: Sequence[Stop], point: Point) -> Stop:
    return min(stops, key=lambda stop: stop.rect.distance_to(point))


def toward(stops: Sequence[Stop], start: Stop, direction: Point) -> Stop:
    """The stop that an arrow key leads to; `start` if there is none that way."""
    (dx, dy), (x, y) = direction, start.rect.center

    def ahead(stop: Stop) -> float:
        return (stop.rect.center[0] - x) * dx + (stop.rect.center[1] - y) * dy

    def effort(stop: Stop) -> float:
        level = (x + dx * ahead(stop), y + dy * ahead(stop))
        # Sideways stays in its line; up and down go to the next line, however far along it.
        return ahead(stop) + stop.rect.distance_to(level) * (8 if dx else 0.1)

    least = (start.rect.width if dx else start.rect.height) / 2
    return min((stop for stop in stops if ahead(stop) > least), key=effort, default=start)
