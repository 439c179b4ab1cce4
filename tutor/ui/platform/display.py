"""What the system says of its screen."""

from typing import Any

from kivy.metrics import Metrics
from kivy.utils import platform

_ANDROID_DPI = 160  # at which a dp is a pixel
_FIRST_EDGE_TO_EDGE_API = 35
_ROOM_FOR_BARS = 48  # above a window and below it: its title, and the task bar


def density() -> float:
    """Pixels in a dp.

    On Android, Kivy's own figure is 0 until the dpi has been asked for, and from then on it has the
    system's text size multiplied in.
    """
    return float(Metrics.dpi / _ANDROID_DPI if platform == "android" else Metrics.density)


def text_percent() -> int:
    return round(100 * float(Metrics.fontscale))


def set_up_android() -> None:
    from android import api_version

    Metrics.density = density()  # or Kivy would keep its 0, and take any tremor for a scroll
    if api_version >= _FIRST_EDGE_TO_EDGE_API:
        from tutor.ui.platform.android_insets import pad_by_insets

        pad_by_insets()


def keep_on_screen(window: Any) -> None:
    """Kivy cannot tell the screen's size, but a new window is centred, which shows what is left."""
    left, top = window.left, window.top
    if left < 0 or top < _ROOM_FOR_BARS:
        width, height = window.system_size
        window.size = width + 2 * min(0, left), height - 2 * max(0, _ROOM_FOR_BARS - top)
        window.left, window.top = max(0, left), max(_ROOM_FOR_BARS, top)
        window.maximize()  # a window manager may have moved it, and knows the true size
