from collections.abc import Iterable
from math import dist, hypot
from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def pos(self) -> Point:
        return self.x, self.y

    @property
    def size(self) -> Point:
        return self.width, self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def centered(self, width: float, height: float) -> "Rect":
        x, y = self.center
        return Rect(x - width / 2, y - height / 2, width, height)

    def aligned(self, width: float, height: float, across: float, down: float) -> "Rect":
        """One of that size on whole pixels; 0 is the left or the top, and 1 the other side."""
        left, above = int((self.width - width) * across), int((self.height - height) * down)
        return Rect(self.x + left, self.y + self.height - above - height, width, height)

    def kept_inside(self, outer: "Rect") -> "Rect":
        x = max(outer.x, min(self.x, outer.right - self.width))
        y = max(outer.y, min(self.y, outer.top - self.height))
        return Rect(x, y, self.width, self.height)

    def cut_to(self, outer: "Rect") -> "Rect":
        """Without what lies above the other, or below it."""
        bottom = max(self.y, outer.y)
        return Rect(self.x, bottom, self.width, min(self.top, outer.top) - bottom)

    def distance_to(self, point: Point) -> float:
        x, y = point
        return hypot(max(self.x - x, 0, x - self.right), max(self.y - y, 0, y - self.top))

    def holds(self, point: Point) -> bool:
        return self.distance_to(point) == 0

    def overlaps(self, other: "Rect") -> bool:
        across = min(self.right, other.right) - max(self.x, other.x)
        return across > 0 and min(self.top, other.top) > max(self.y, other.y)

    # Each cut returns the slice, then the rest beyond the gap.

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = self._replace(y=self.y + height + gap, height=self.height - height - gap)
        return self._replace(height=height), rest


def around(rects: Iterable[Rect]) -> Rect:
    lefts, bottoms, rights, tops = zip(*((r.x, r.y, r.right, r.top) for r in rects), strict=True)
    x, y = min(lefts), min(bottoms)
    return Rect(x, y, max(rights) - x, max(tops) - y)


def along_a_curve(start: Point, bend: Point, end: Point, share: float) -> Point:
    weights = (1 - share) ** 2, 2 * share * (1 - share), share**2
    x, y = (
        sum(w * c for w, c in zip(weights, axis, strict=True))
        for axis in zip(start, bend, end, strict=True)
    )
    return x, y


def curve(start: Point, bend: Point, end: Point, step: float) -> list[Point]:
    """Points about that far apart."""
    count = max(3, round(dist(start, end) / step))
    return [along_a_curve(start, bend, end, index / count) for index in range(count + 1)]


def bend_between(start: Rect, end: Rect) -> Point:
    """For a curve that passes under their line, if they lie on one."""
    (x, y), (end_x, end_y) = start.center, end.center
    if abs(y - end_y) < start.height / 2:
        return (x + end_x) / 2, y - 2 * start.height
    return end_x, y + (end_y - y) * 0.3


def way_between(start: Rect, end: Rect, step: float) -> list[Point]:
    path = curve(start.center, bend_between(start, end), end.center, step)
    return [point for point in path if not (start.holds(point) or end.holds(point))]
