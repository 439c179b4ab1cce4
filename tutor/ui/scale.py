"""How large things are in a window."""

from math import ceil
from typing import NamedTuple

SMALLEST_TEXT = 12  # dp of the device itself, whatever the zoom

_DESIGNED_FOR = (1280, 800)
_LEAST_AT_FULL_SIZE = (1024, 600)
_MOST_SHRINKAGE = 0.88  # a window that would need more is laid out as a phone
_PHONE_TEXT = 0.84
_LOW = 480
_NARROW = 660


class Scale(NamedTuple):
    """Lengths are in dp unless they say otherwise. A dp is larger in a large window."""

    window: tuple[int, int] = _DESIGNED_FOR  # in pixels
    density: float = 1
    zoom: float = 1
    compactness: float = 1  # of the text
    text_setting: float = 1
    is_phone: bool = False
    is_animated: bool = True

    @property
    def wide(self) -> float:
        return self.window[0] / self.px(1)

    @property
    def tall(self) -> float:
        return self.window[1] / self.px(1)

    @property
    def is_upright(self) -> bool:
        return self.tall > self.wide

    @property
    def is_narrow(self) -> bool:
        return self.wide < _NARROW

    @property
    def is_on_its_side(self) -> bool:
        """A phone, with no height to spare."""
        return self.is_phone and not self.is_narrow and (self.tall < _LOW or not self.is_upright)

    def pick(self, tablet: float, phone: float) -> float:
        return phone if self.is_phone else tablet

    def for_text(self, length: float) -> float:
        """Room that must grow as the text does."""
        return length * self.compactness * self.text_setting

    def px(self, length: float) -> float:
        return length * self.density * self.zoom

    def font_px(self, size: float) -> int:
        usual = max(ceil(SMALLEST_TEXT * self.density), self.px(size) * self.compactness)
        return round(usual * self.text_setting)


def scale_for(window: tuple[int, int], density: float, text_percent: int) -> Scale:
    long, short = max(window) / density, min(window) / density
    growth = min(long / _DESIGNED_FOR[0], short / _DESIGNED_FOR[1])
    shrinkage = min(1, long / _LEAST_AT_FULL_SIZE[0], short / _LEAST_AT_FULL_SIZE[1])
    if shrinkage < _MOST_SHRINKAGE:
        return Scale(window, density, 1, _PHONE_TEXT, text_percent / 100, is_phone=True)
    compactness = 0.9 if growth < 0.9 else 1
    return Scale(window, density, max(growth, shrinkage), compactness, text_percent / 100)


# The window's own, for what draws and reads touches. Layout is given one instead.
_current = Scale()


def use_scale(scale: Scale) -> None:
    global _current
    _current = scale


def current_scale() -> Scale:
    return _current


def px(length: float) -> float:
    return length * _current.density * _current.zoom
