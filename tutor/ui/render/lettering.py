"""Measures and draws text, with the fonts' own rasteriser."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from kivy.core.text import Label
from kivy.graphics import Rectangle

from tutor.ui import theme
from tutor.ui.geometry.rect import Rect
from tutor.ui.render import paint
from tutor.ui.view.nodes import Lettering
from tutor.ui.view.typesetting import Run, line_height


@lru_cache(maxsize=8192)
def ruler(text: str, font: str, size: int) -> int:
    return int(_font(font, size).get_extents(text)[0])


def runs_in(text: Lettering, rect: Rect) -> Iterator[tuple[Run, Rect]]:
    """Where each stretch of one font and colour lies."""
    top, height = rect.top, line_height(text.size)
    for line in text.lines:
        sizes = [_label(run.text, run.font, text.size).texture.size for run in line.runs]
        left = rect.x + int((rect.width - sum(width for width, _height in sizes)) * text.align)
        for run, (width, own) in zip(line.runs, sizes, strict=True):
            yield run, Rect(left, top - (height + own) // 2, width, own)
            left += width
        top -= height if line.runs else height // 2


def write(text: Lettering, rect: Rect) -> list[Any]:
    """Keep what it returns while the text is on show: it fills the textures again after a pause."""
    labels = []
    for run, place in runs_in(text, rect):
        # The tiles' inks are for paper; on a dark ground a tile's name takes the text's colour.
        color = None if text.color == theme.CARD else run.color
        paint.ink(text.color if color is None else theme.ink_of(color))
        labels.append(_label(run.text, run.font, text.size))
        Rectangle(pos=place.pos, size=place.size, texture=labels[-1].texture)
    return labels


def sign(letter: str, font: str, rect: Rect, color: str) -> Any:
    """One letter as a picture, as tall as its place. Keep what it returns, too."""
    label = _label(letter, font, round(rect.height))
    width, height = label.texture.size
    place = rect.aligned(width, height, 0.5, 0.5)
    paint.ink(color)
    Rectangle(pos=place.pos, size=place.size, texture=label.texture)
    return label


@lru_cache(maxsize=320)
def _label(text: str, font: str, size: int) -> Any:
    """White, so that one texture serves every colour."""
    label = Label(text=text, font_name=font, font_size=size)
    label.refresh()
    return label


@lru_cache(maxsize=64)
def _font(font: str, size: int) -> Any:
    return Label(font_name=font, font_size=size)
