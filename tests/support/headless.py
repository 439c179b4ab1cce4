"""A Kivy window that needs no display. Import this before anything that imports Kivy.

It draws for real where libGL and libEGL load, and into a mock elsewhere.
RUMMY_TEST_GL=real or =mock insists on one of them.
"""

import ctypes
import os
import sys

from tutor.ui.startup import configure_kivy


def _gl_loads():
    try:
        return all(map(ctypes.CDLL, ("libGL.so.1", "libEGL.so.1", "libEGL_mesa.so.0")))
    except OSError:
        return False


_wanted = os.environ.get("RUMMY_TEST_GL")
HAS_REAL_GL = _wanted == "real" or (_wanted != "mock" and sys.platform == "linux" and _gl_loads())

os.environ.update(SDL_AUDIODRIVER="dummy", KIVY_METRICS_DENSITY="1", KCFG_GRAPHICS_MAXFPS="0")
if HAS_REAL_GL:
    os.environ.update(SDL_VIDEODRIVER="offscreen")
else:
    os.environ.update(KIVY_GL_BACKEND="mock", KIVY_WINDOW="")
# An offscreen window draws nothing beyond the size at which it started.
configure_kivy(tuple(map(int, os.environ.get("RUMMY_TEST_WINDOW", "3840x2560").split("x"))))


def _open_window():
    import kivy.core.window
    from kivy.base import EventLoop

    if not HAS_REAL_GL:

        class MockWindow(kivy.core.window.WindowBase):
            @property
            def _win(self):
                """On Windows, Kivy asks SDL's own window for the size."""
                return self

            def _get_gl_size(self):
                return self._size

        kivy.core.window.Window = MockWindow()
    EventLoop.ensure_window()
    return kivy.core.window.Window


WINDOW = _open_window()
