"""A unit's lessons as stops along a winding path."""

from collections.abc import Callable, Sequence
from enum import Enum
from itertools import pairwise
from math import ceil, cos, pi, sin
from typing import NamedTuple

from kivy.graphics import Line

from tutor.rules.tiles import Tiles
from tutor.ui import theme
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.scale import px, sized, text_px
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box, column
from tutor.ui.widgets.buttons import Pressable
from tutor.ui.widgets.text import fitted_text
from tutor.ui.widgets.tiles import TileStrip
from tutor.ui.widgets.typesetting import Style, line_height


class Reached(Enum):
    """With the colours of a stop: its face and its lip."""

    DONE = theme.FELT_CENTER, theme.FELT_SHADE
    NEXT = theme.AMBER, theme.AMBER_EDGE
    AHEAD = theme.CARD, theme.EDGE


class PathStop(NamedTuple):
    title: str
    cover: Tiles
    status: str
    reached: Reached
    run: Callable[[], None]
    is_starred: bool = False


def path(stops: Sequence[PathStop], width: float, least_height: float) -> Box:
    bend = sized(26, 14)
    most = max(2, int((width - 2 * bend) / max(sized(140, 100), text_px(118))))
    lines = ceil(len(stops) / most)
    across = ceil(len(stops) / lines)
    each = (width - 2 * bend) // across
    words = [_words(stop, each - px(6)) for stop in stops]
    tallest = max(box.height for box in words)
    side = min(
        each * 0.72, max(sized(76, 72), min(px(104), least_height / lines - tallest - px(24)))
    )
    pitch = max(side + tallest + px(12), int(least_height) // lines)
    box, centers, nodes = Box(width, pitch * lines), [], []
    for index, (stop, label) in enumerate(zip(stops, words, strict=True)):
        line, place = divmod(index, across)
        x = bend + each * (across - 1 - place if line % 2 else place)
        node = _node(stop, label, each, side, tallest)
        y = box.height - (line + 0.5) * pitch - node.height / 2
        nodes.append((node, x, y))
        centers.append((x + each / 2, y + node.height - side / 2 - px(4)))
    with box.canvas.before:
        for stop, (start, end) in zip(stops, pairwise(centers), strict=False):
            paint.ink(theme.FELT_CENTER if stop.reached is Reached.DONE else theme.EDGE)
            _draw_way(start, end, (each / 2 + bend - px(6)) * (1 if start[0] > width / 2 else -1))
    for node, x, y in nodes:
        box.put(node, x, y)
    return box


def _draw_way(start: Point, end: Point, bulge: float) -> None:
    """Straight along a line, and half an ellipse from one line to the next."""
    (x, y), reach, points = start, (start[1] - end[1]) / 2, [*start, *end]
    if x == end[0]:
        turns = [pi * step / 32 for step in range(33)]
        points = [n for t in turns for n in (x + bulge * sin(t), y - reach + reach * cos(t))]
    Line(points=points, width=px(5), cap="none", joint="bevel")


def _words(stop: PathStop, width: float) -> Box:
    title = Style(theme.SMALL, is_bold=True, align="center")
    status = Style(theme.BODY, theme.STAR) if stop.is_starred else Style(theme.TINY, theme.SOFT_INK)
    lines = [
        fitted_text(stop.title, title, width, 2 * line_height(title)),
        fitted_text(stop.status, status, width, line_height(status)),
    ]
    return column(lines, 0, align=0.5)


def _node(stop: PathStop, words: Box, width: float, side: float, words_height: float) -> Box:
    node = Pressable(stop.title, stop.run, width, side + words_height + px(10))
    disc, (face, lip) = (
        Rect((width - side) / 2, node.height - side - px(4), side, side),
        stop.reached.value,
    )
    with node.canvas.before:
        if stop.reached is Reached.NEXT:
            paint.circle(disc.grown(px(7)).moved(0, -px(2)), theme.AMBER, opacity=0.3)
        paint.circle(disc.moved(0, -px(5)), lip)
        paint.circle(disc, face)
    node.put_centered(TileStrip(stop.cover[:3], side * 0.27), disc)
    return node.put(words, (width - words.width) / 2, words_height - words.height)
