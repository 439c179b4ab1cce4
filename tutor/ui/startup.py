"""Sets Kivy up, which must happen before it is imported, and opens the window."""

import gc
import logging
import os
import sys

from tutor.course.lesson import Lesson
from tutor.i18n import _
from tutor.storage.database import Database
from tutor.text.refusals import Refused

_DEFAULT_SIZE = (1280, 800)
_SMALLEST_SIDE = 360
_KIVY_SETTINGS = {
    "SDL_VIDEO_X11_WMCLASS": "aprende-rummy",  # or the task bar would call it Python
    "KIVY_NO_ARGS": "1",
    "KIVY_NO_CONFIG": "1",
    "KIVY_NO_FILELOG": "1",
    "KIVY_LOG_MODE": "PYTHON",
    "KIVY_WINDOW": "sdl2",  # the X11 fallback ends the process instead of raising
    "KIVY_AUDIO": "sdl2",  # Android's own provider blocks each time that a sound starts
    "KCFG_KIVY_EXIT_ON_ESCAPE": "0",
    "KCFG_INPUT_MOUSE": "mouse,disable_multitouch",  # or a right click draws red dots
    "KCFG_GRAPHICS_MULTISAMPLES": "0",  # edges are smoothed already, and it triples a frame's cost
}


def kivy_environment(size: tuple[int, int] = _DEFAULT_SIZE) -> dict[str, str]:
    sizes = {"WIDTH": size[0], "HEIGHT": size[1]}
    sizes |= {"MINIMUM_WIDTH": _SMALLEST_SIDE, "MINIMUM_HEIGHT": _SMALLEST_SIDE}
    settings = _KIVY_SETTINGS | {f"KCFG_GRAPHICS_{key}": str(n) for key, n in sizes.items()}
    if sys.platform == "win32":
        # Through Direct3D. An old PC has no OpenGL 2, and Kivy would stop at a box in English.
        settings["KIVY_GL_BACKEND"] = "angle_sdl2"
    return settings


def configure_kivy(size: tuple[int, int] = _DEFAULT_SIZE) -> None:
    for name, value in kivy_environment(size).items():
        os.environ.setdefault(name, value)
    # A move makes a new tree. At the usual threshold its nodes live long enough to count as old,
    # and bring on full collections, each a visible stutter.
    gc.set_threshold(20_000)
    # Kivy reports, in English, every optional provider that it goes without.
    logging.getLogger("kivy").addHandler(logging.NullHandler())


def run_app(
    database: Database,
    lesson: Lesson | str | None,
    language: str | None,
    size: tuple[int, int] | None,
) -> None:
    _require_display()
    configure_kivy(size or _DEFAULT_SIZE)
    from kivy.config import Config

    # On Linux this provider reads a laptop's touchpad as if it were a touch screen.
    Config.remove_option("input", "%(name)s")
    try:
        from kivy.core.window import Window
    except SystemExit:
        Window = None
    if Window is None:
        raise Refused(
            _(
                "No pude abrir la ventana: falta OpenGL. En Debian o Ubuntu se instala con "
                "«sudo apt install libgl1 libgl1-mesa-dri»; en Windows, actualiza el controlador "
                "de video."
            )
        )
    from tutor.ui.app import RummyApp
    from tutor.ui.platform import display

    if "ANDROID_ARGUMENT" in os.environ:
        display.set_up_android()
    elif size is None:
        display.keep_on_screen(Window)
    leave_imports_uncollected()
    RummyApp(Window, database, lesson, language).run()


def leave_imports_uncollected() -> None:
    """They live for ever, and looking through them is most of a collection's pause."""
    gc.freeze()


def _require_display() -> None:
    """Without one, Kivy would run unseen for ever."""
    ways = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "ANDROID_ARGUMENT")
    if sys.platform == "linux" and not any(map(os.environ.get, ways)):
        raise Refused(
            _(
                "No hay una pantalla donde abrir la ventana. Ábrelo desde el escritorio o, si "
                "entraste por SSH, usa «ssh -X»."
            )
        )
