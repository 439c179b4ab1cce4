"""How large things are in this window. Screens are rebuilt whenever it changes."""

from typing import NamedTuple

_DESIGNED_FOR = (1280, 800)
_LEAST_AT_FULL_SIZE = (1024, 600)
_MOST_SHRINKAGE = 0.88  # a window that would need more is laid out as a phone
_PHONE_TEXT = 0.84


class _Zoom(NamedTuple):
    dp: float = 1
    text: float = 1
    is_phone: bool = False


_current = _Zoom()


def fit_to(window: tuple[float, float], density: float, text_percent: int) -> None:
    global _current
    long, short = max(window) / density, min(window) / density
    growth = min(long / _DESIGNED_FOR[0], short / _DESIGNED_FOR[1])
    shrinkage = min(1, long / _LEAST_AT_FULL_SIZE[0], short / _LEAST_AT_FULL_SIZE[1])
    if shrinkage < _MOST_SHRINKAGE:
        _current = _Zoom(density, _PHONE_TEXT * text_percent / 100, is_phone=True)
    else:
        compactness = 0.9 if growth < 0.9 else 1
        _current = _Zoom(density * max(growth, shrinkage), compactness * text_percent / 100)


def is_phone() -> bool:
    return _current.is_phone


def sized(tablet: float, phone: float) -> float:
    """In pixels, from the dp that it has on each."""
    return px(phone if _current.is_phone else tablet)


def px(dp: float) -> float:
    return dp * _current.dp


def text_px(size: float) -> int:
    """For font sizes, and for room that must grow with the text."""
    return max(1, round(size * _current.dp * _current.text))
