"""Android may throw the GL context away during a pause. SDL then makes another, and says so with
an event that Kivy ignores.
"""

import gc
from typing import Any

from kivy.cache import Cache
from kivy.graphics import opengl
from kivy.graphics.cgl import cgl_get_initialized_backend_name
from kivy.graphics.context import get_context


def reload_if_lost(window: Any) -> None:
    # Every frame leaves blending on, and a new context starts with it off.
    if cgl_get_initialized_backend_name() != "mock" and not opengl.glIsEnabled(opengl.GL_BLEND):
        opengl.glEnable(opengl.GL_BLEND)
        gc.unfreeze()  # Kivy asks the collector what there is to reload, and it hides the frozen
        get_context().reload()
        gc.freeze()
        Cache.remove("kv.graphics.texture")  # what smooths edges, which Kivy does not reload
        window.update_viewport()
