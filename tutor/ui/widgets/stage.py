"""The root widget: the screen at the front, over the one that shows behind it if it is a card."""

from typing import Any

from kivy.graphics import Callback, Canvas, ClearBuffers, ClearColor, Color, Fbo, Rectangle, opengl
from kivy.uix.widget import Widget
from kivy.utils import get_color_from_hex

from tutor.ui import theme
from tutor.ui.geometry.rect import Point
from tutor.ui.widgets.double_taps import Echoes


class Stage(Widget):
    def __init__(self) -> None:
        super().__init__(size_hint=(None, None))
        self.echoes = Echoes()
        self._still, self._moving = Canvas(), Canvas()
        self._buffer: Any = None
        self._is_held = False
        self._compose()

    def fit(self, size: Point) -> None:
        self.hold_still(False)
        self.size, self._buffer = size, None

    def show(self, front: Any, behind: Any = None) -> None:
        self.hold_still(False)
        self._still.clear()
        self._moving.clear()
        self.clear_widgets()
        self.add_widget(front)
        self.canvas.remove(front.canvas)
        for layer in (behind.canvas, behind.moving) if behind else ():
            self._still.add(layer)
        self._still.add(front.canvas)
        self._moving.add(front.moving)

    def hold_still(self, is_held: bool) -> None:
        """During a drag, all that lies still is drawn once into a texture."""
        if is_held != self._is_held:
            self._is_held = is_held
            self._compose()

    def on_touch_down(self, touch: Any) -> bool:
        return not self.echoes.admit(touch) or bool(super().on_touch_down(touch))

    def _compose(self) -> None:
        self.canvas.clear()
        if self._buffer:
            self._buffer.clear()
        if self._is_held:
            self._add_picture_of(self._still)
        else:
            self.canvas.add(self._still)
        self.canvas.add(self._moving)

    def _add_picture_of(self, layer: Any) -> None:
        buffer = self._buffer = self._buffer or Fbo(size=self.size, with_stencilbuffer=True)
        with buffer:
            ClearColor(*get_color_from_hex(theme.PAPER))
            ClearBuffers()
        buffer.add(layer)
        # Unfiltered and unblended, copying it costs half as much.
        buffer.texture.mag_filter = buffer.texture.min_filter = "nearest"
        self.canvas.add(buffer)
        with self.canvas:
            Color(1, 1, 1)
            Callback(lambda _instruction: opengl.glDisable(opengl.GL_BLEND))
            Rectangle(size=self.size, texture=buffer.texture)
            Callback(lambda _instruction: opengl.glEnable(opengl.GL_BLEND))
