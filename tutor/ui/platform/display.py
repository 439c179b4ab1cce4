"""What the system says of its screen."""

from typing import Any

from kivy.metrics import Metrics
from kivy.utils import platform

_ROOM_FOR_BARS = 48  # above a window and below it: its title, and the task bar


def density() -> float:
    """Pixels in a dp. On Android, Kivy's figure has the system's text size multiplied in."""
    return float(Metrics.density / (Metrics.fontscale if platform == "android" else 1))


def text_percent() -> int:
    return round(100 * float(Metrics.fontscale))


def keep_on_screen(window: Any) -> None:
    """Kivy cannot tell the screen's size, but a new window is centred, which shows what is left."""
    left, top = window.left, window.top
    if left < 0 or top < _ROOM_FOR_BARS:
        width, height = window.system_size
        window.size = width + 2 * min(0, left), height - 2 * max(0, _ROOM_FOR_BARS - top)
        window.left, window.top = max(0, left), max(_ROOM_FOR_BARS, top)
        window.maximize()  # a window manager may have moved it, and knows the true size
