"""The window's two layers: what lies still, and what moves over it."""

from collections.abc import Iterable
from typing import Any

from kivy.graphics import (
    Callback,
    Canvas,
    ClearBuffers,
    ClearColor,
    Color,
    Fbo,
    InstructionGroup,
    Rectangle,
    opengl,
)
from kivy.utils import get_color_from_hex

from tutor.ui import theme
from tutor.ui.scale import current_scale


class Layers:
    def __init__(self) -> None:
        self.canvas = Canvas()
        self._still = InstructionGroup()
        self._moving = InstructionGroup()
        self._buffer: Any = None
        self._is_held = False
        self._compose()

    def show(self, still: Iterable[Any], moving: Iterable[Any]) -> None:
        self.hold_still(False)
        self._still.clear()
        self._moving.clear()
        for layer, canvases in ((self._still, still), (self._moving, moving)):
            for canvas in canvases:
                layer.add(canvas)

    def forget(self) -> None:
        self.hold_still(False)
        self._buffer = None

    def hold_still(self, is_held: bool) -> None:
        """During a drag, all that lies still is drawn once into a texture."""
        if is_held != self._is_held:
            self._is_held = is_held
            self._compose()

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
        size = current_scale().window
        buffer = self._buffer = self._buffer or Fbo(size=size, with_stencilbuffer=True)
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
            Rectangle(size=size, texture=buffer.texture)
            Callback(lambda _instruction: opengl.glEnable(opengl.GL_BLEND))
