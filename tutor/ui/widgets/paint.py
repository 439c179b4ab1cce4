"""Shapes and pictures, added to whichever canvas is open in a `with` block."""

from functools import cache
from typing import Any

from kivy.core.image import Image
from kivy.graphics import Color, Rectangle, RoundedRectangle, SmoothLine, SmoothRoundedRectangle
from kivy.utils import get_color_from_hex

from tutor import resources
from tutor.ui import theme
from tutor.ui.geometry import atlas
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import px

CORNER = 18


def ink(color: str, opacity: float = 1) -> Any:
    return Color(*get_color_from_hex(color)[:3], opacity)


def fill(rect: Rect, color: str, corner: float = CORNER, opacity: float = 1) -> None:
    ink(color, opacity)
    radius = min(px(corner), rect.width / 2, rect.height / 2)
    SmoothRoundedRectangle(pos=rect.pos, size=rect.size, radius=[radius])


def panel(rect: Rect, color: str, edge: str, corner: float = CORNER, thickness: float = 2) -> None:
    fill(rect, edge, corner)
    fill(rect.grown(-px(thickness)), color, corner - thickness)


def outline(rect: Rect, color: str, corner: float = 12, thickness: float = 3) -> None:
    ink(color)
    radius = min(px(corner), rect.width / 2, rect.height / 2)
    SmoothLine(rounded_rectangle=(*rect, radius), width=px(thickness) / 2)


def dashes(rect: Rect, color: str, opacity: float = 1) -> None:
    ink(color, opacity)
    thick, dash = px(2.5), px(8)
    for is_across, length in ((True, rect.width), (False, rect.height)):
        count = max(1, round(length / dash / 2))
        for start in (length * (2 * index + 0.5) / (2 * count) for index in range(count)):
            size = length / count / 2
            if is_across:
                for y in (rect.y, rect.top - thick):
                    Rectangle(pos=(rect.x + start, y), size=(size, thick))
            else:
                for x in (rect.x, rect.right - thick):
                    Rectangle(pos=(x, rect.y + start), size=(thick, size))


def felt(rect: Rect) -> None:
    fill(rect, theme.FELT, corner=22)
    Color(1, 1, 1)
    glow = rect.grown(-px(8))
    Rectangle(pos=glow.pos, size=glow.size, texture=image("felt"))


def wood(rect: Rect) -> None:
    fill(rect, theme.WOOD)
    Color(1, 1, 1)
    grain = rect.grown(-px(1.5))
    RoundedRectangle(pos=grain.pos, size=grain.size, radius=[px(CORNER - 1)], texture=image("wood"))


def picture(cell: atlas.Cell, rect: Rect) -> None:
    Color(1, 1, 1)
    whole = with_shadow(rect)
    Rectangle(pos=whole.pos, size=whole.size, texture=cell_texture(cell, rect.width))


def badge(which: atlas.Picture, center: tuple[float, float], width: float) -> None:
    picture(which.cell, Rect(*center, 0, 0).centered(width, width * atlas.ASPECT))


def with_shadow(tile: Rect) -> Rect:
    return tile.grown(tile.width * atlas.MARGIN)


def cell_texture(cell: atlas.Cell, tile_width: float) -> Any:
    sharp_enough = (width for width in atlas.TILE_WIDTHS if width >= tile_width - 0.5)
    return _region(cell, next(sharp_enough, atlas.TILE_WIDTHS[-1]))


@cache
def _region(cell: atlas.Cell, tile_width: int) -> Any:
    (column, line), (width, height) = cell, atlas.cell_size(tile_width)
    bottom = (atlas.LINES - 1 - line) * height
    return image(f"tiles-{tile_width}").get_region(column * width, bottom, width, height)


@cache
def image(name: str) -> Any:
    return Image(str(resources.ASSETS / "images" / f"{name}.png")).texture
