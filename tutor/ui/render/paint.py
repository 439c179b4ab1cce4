"""Shapes and pictures, added to whichever canvas is open in a `with` block."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from math import atan2, cos, sin
from typing import Any

from kivy.core.image import Image
from kivy.graphics import (
    BorderImage,
    Callback,
    Color,
    Mesh,
    Rectangle,
    RoundedRectangle,
    SmoothLine,
    Triangle,
    opengl,
)
from kivy.utils import get_color_from_hex

from tutor import resources
from tutor.text.colors import fourth_color
from tutor.ui import theme
from tutor.ui.geometry import atlas
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.scale import px

CORNER = 18
LIP = 4


_rgb = cache(lambda color: get_color_from_hex(color)[:3])


def ink(color: str, opacity: float = 1) -> Any:
    return Color(*_rgb(color), opacity)


def fill(rect: Rect, color: str, corner: float = CORNER, opacity: float = 1) -> None:
    ink(color, opacity)
    radius = min(px(corner), rect.width / 2, rect.height / 2)
    disc = _disc(2 * radius)
    # A picture cut in nine takes a tenth of the time that a smooth shape takes to make.
    slices = {"border": [disc.width / 2] * 4, "display_border": [radius] * 4}
    BorderImage(pos=rect.pos, size=rect.size, texture=disc, **slices)


def circle(rect: Rect, color: str, opacity: float = 1) -> None:
    ink(color, opacity)
    Rectangle(pos=rect.pos, size=rect.size, texture=_disc(rect.width))


def panel(rect: Rect, color: str, edge: str, corner: float = CORNER, thickness: float = 2) -> None:
    fill(rect, edge, corner)
    fill(rect.grown(-px(thickness)), color, corner - thickness)


def raised(rect: Rect, color: str, lip: str, corner: float = CORNER) -> None:
    """With a darker lip below, like a key."""
    fill(rect._replace(height=min(rect.height, 2 * px(corner + LIP))), lip, corner)
    fill(rect.cut_bottom(px(LIP))[1], color, corner)


def flat(rect: Rect, color: str, opacity: float = 1) -> None:
    ink(color, opacity)
    Rectangle(pos=rect.pos, size=rect.size)


def stretched(name: str, rect: Rect) -> None:
    Color(1, 1, 1)
    Rectangle(pos=rect.pos, size=rect.size, texture=image(name))


def outline(rect: Rect, color: str, corner: float = 12, thickness: float = 3) -> None:
    ink(color)
    radius = min(px(corner), rect.width / 2, rect.height / 2)
    SmoothLine(rounded_rectangle=(*rect, radius), width=px(thickness) / 2)


def dashes(rect: Rect, color: str) -> None:
    """One mesh, as each rectangle would be drawn by itself."""
    vertices, indices = _dashed(rect, px(2.5), px(16))
    ink(color)
    Mesh(vertices=vertices, indices=indices, mode="triangles")


@lru_cache(maxsize=64)
def _dashed(rect: Rect, thick: float, pitch: float) -> tuple[list[float], list[int]]:
    strokes = []
    for start, size in _dashes_along(rect.width, pitch):
        strokes += [(rect.x + start, y, size, thick) for y in (rect.y, rect.top - thick)]
    for start, size in _dashes_along(rect.height, pitch):
        strokes += [(x, rect.y + start, thick, size) for x in (rect.x, rect.right - thick)]
    vertices, indices = list[float](), list[int]()
    for number, (x, y, width, height) in enumerate(strokes):
        right, top, first = x + width, y + height, 4 * number
        vertices += (x, y, 0, 0, x, top, 0, 0, right, y, 0, 0, right, top, 0, 0)
        indices += (first, first + 1, first + 2, first + 1, first + 2, first + 3)
    return vertices, indices


def _dashes_along(length: float, pitch: float) -> list[tuple[float, float]]:
    count = max(1, round(length / pitch))
    return [(length * (index + 0.25) / count, length / count / 2) for index in range(count)]


def arrow(points: Sequence[Point], color: str, is_dotted: bool = False) -> None:
    ink(color)
    if is_dotted:
        for point in points[:-2]:
            dot = Rect(*point, 0, 0).centered(px(7), px(7))
            Rectangle(pos=dot.pos, size=dot.size, texture=_disc(dot.width))
    else:
        SmoothLine(points=[number for point in points[:-1] for number in point], width=px(3))
    (x, y), (before_x, before_y) = points[-1], points[-2]
    back = atan2(before_y - y, before_x - x)
    wings = [(x + px(26) * cos(back + turn), y + px(26) * sin(back + turn)) for turn in (-0.5, 0.5)]
    Triangle(points=[x, y, *wings[0], *wings[1]])


def felt(rect: Rect, ground: str | None = theme.PAPER) -> None:
    """Its corners are rounded off with the colour of the `ground`, if it lies on one."""
    texture = image("felt")
    # So smooth a picture needs neither filtering nor blending, which double its cost.
    texture.mag_filter = "nearest"
    Callback(lambda _instruction: opengl.glDisable(opengl.GL_BLEND))
    stretched("felt", rect)
    Callback(lambda _instruction: opengl.glEnable(opengl.GL_BLEND))
    if ground:
        ink(ground)
        side = min(px(22), rect.width / 2, rect.height / 2)
        for right, top in product((0, 1), repeat=2):
            at = rect.x + right * (rect.width - side), rect.y + top * (rect.height - side)
            Rectangle(pos=at, size=(side, side), texture=_corner(right, top))


def wood(rect: Rect, is_top: bool, is_bottom: bool) -> None:
    """One tier of a rack."""
    Color(1, 1, 1)
    radii = [px(12) * is_round for is_round in (is_top, is_top, is_bottom, is_bottom)]
    RoundedRectangle(pos=rect.pos, size=rect.size, radius=radii, texture=image("wood"))


def picture(cell: atlas.Cell, rect: Rect, opacity: float = 1) -> None:
    Color(1, 1, 1, opacity)
    whole = with_shadow(rect)
    Rectangle(pos=whole.pos, size=whole.size, texture=cell_texture(cell, rect.width))


def badge(which: atlas.Emblem, center: tuple[float, float], width: float) -> None:
    picture(which.cell, Rect(*center, 0, 0).centered(width, width * atlas.ASPECT))


def with_shadow(tile: Rect) -> Rect:
    return tile.grown(tile.width * atlas.MARGIN)


def cell_texture(cell: atlas.Cell, tile_width: float) -> Any:
    sharp_enough = (width for width in atlas.TILE_WIDTHS if width >= tile_width - 0.5)
    return _region(cell, next(sharp_enough, atlas.TILE_WIDTHS[-1]), fourth_color())


@cache
def _region(cell: atlas.Cell, tile_width: int, fourth: str) -> Any:
    (column, line), (width, height) = cell, atlas.cell_size(tile_width)
    sheet = f"tiles-{tile_width}"
    if fourth in theme.OTHER_FOURTH_INKS and line in atlas.FOURTH_LINES:
        sheet, line = f"{sheet}-{fourth}", atlas.FOURTH_LINES.index(line)
    bottom = image(sheet).height - (line + 1) * height
    return image(sheet).get_region(column * width, bottom, width, height)


@cache
def _corner(right: int, top: int) -> Any:
    half = image("corners").width // 2
    return image("corners").get_region(right * half, top * half, half, half)


def _disc(side: float) -> Any:
    sharp_enough = (each for each in atlas.DISC_SIDES if each >= side)
    return image(f"disc-{next(sharp_enough, atlas.DISC_SIDES[-1])}")


@cache
def image(name: str) -> Any:
    return Image(str(resources.ASSETS / "images" / f"{name}.png")).texture
