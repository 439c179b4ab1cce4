"""The root widget. What lies still is drawn once into a texture; only what moves is redrawn."""

from typing import Any

from kivy.graphics import Callback, Canvas, ClearBuffers, ClearColor, Color, Fbo, Rectangle, opengl
from kivy.uix.widget import Widget
from kivy.utils import get_color_from_hex

from tutor.ui import theme
from tutor.ui.geometry.rect import Point


class Stage(Widget):
    def __init__(self) -> None:
        super().__init__(size_hint=(None, None))
        self._still, self._moving = Canvas(), Canvas()

    def fit(self, size: Point) -> None:
        self.size = size
        self.canvas.clear()
        buffer = Fbo(size=size, with_stencilbuffer=True)
        with buffer:
            ClearColor(*get_color_from_hex(theme.PAPER))
            ClearBuffers()
        self.clear_widgets()
        self._still, self._moving = Canvas(), Canvas()
        buffer.add(self._still)
        # Unfiltered and unblended, copying it costs half as much.
        buffer.texture.mag_filter = buffer.texture.min_filter = "nearest"
        self.canvas.add(buffer)
        with self.canvas:
            Color(1, 1, 1)
            Callback(lambda _instruction: opengl.glDisable(opengl.GL_BLEND))
            Rectangle(size=size, texture=buffer.texture)
            Callback(lambda _instruction: opengl.glEnable(opengl.GL_BLEND))
        self.canvas.add(self._moving)

    def show(self, still: Any, moving: Any) -> None:
        self.clear_widgets()
        self.add_widget(still)
        self.canvas.remove(still.canvas)
        self._still.add(still.canvas)
        self._moving.add(moving)

    def clear_widgets(self, children: Any = None) -> None:
        self._still.clear()
        self._moving.clear()
        super().clear_widgets(children)
