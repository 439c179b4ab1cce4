"""Android's pause and resume, in SDL's own order, through the SDL that Kivy has loaded.

SDL sends the two background events and releases the GL context. On the way back it sends the two
foreground events, and only then restores the context, or makes a new one if that was lost.
"""

import ctypes
import struct
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tests.support.headless import HAS_REAL_GL, WINDOW

_TO_BACKGROUND, _TO_FOREGROUND = (0x103, 0x104), (0x105, 0x106)
_EVENT_SIZE = 56  # bytes, of which the first four are its type


@contextmanager
def paused(loses_context=False):
    if not HAS_REAL_GL:
        from kivy.app import App

        App.get_running_app().dispatch("on_pause")
        yield
        App.get_running_app().dispatch("on_resume")
        return
    sdl = _sdl()
    window, context = sdl.SDL_GL_GetCurrentWindow(), sdl.SDL_GL_GetCurrentContext()
    _push(_TO_BACKGROUND)
    if not WINDOW._pause_loop or sdl.SDL_GL_MakeCurrent(window, None) or has_context():
        raise RuntimeError("the pause was not replayed")
    try:
        yield
        _push(_TO_FOREGROUND)
    finally:
        if loses_context:
            sdl.SDL_GL_DeleteContext(context)
            context = sdl.SDL_GL_CreateContext(window)
        sdl.SDL_GL_MakeCurrent(window, context)


def has_context():
    return bool(_sdl().SDL_GL_GetCurrentContext())


def may_sleep():
    return bool(_sdl().SDL_IsScreenSaverEnabled())


def push(event):
    _sdl().SDL_PushEvent(ctypes.create_string_buffer(event, _EVENT_SIZE))


def _push(types):
    for event_type in types:
        push(struct.pack("I", event_type))


@cache
def _sdl():
    mapped = (line.split()[-1] for line in Path("/proc/self/maps").read_text().splitlines())
    sdl = ctypes.CDLL(next(path for path in mapped if Path(path).name.startswith("libSDL2-2")))
    pointer = ctypes.c_void_p
    sdl.SDL_GL_GetCurrentWindow.restype = sdl.SDL_GL_GetCurrentContext.restype = pointer
    sdl.SDL_GL_CreateContext.restype = pointer
    sdl.SDL_GL_CreateContext.argtypes = sdl.SDL_GL_DeleteContext.argtypes = [pointer]
    sdl.SDL_GL_MakeCurrent.argtypes = [pointer, pointer]
    return sdl
