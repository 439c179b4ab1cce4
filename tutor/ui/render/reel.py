"""A drawing that changes with time."""

from collections.abc import Callable

from kivy.clock import Clock
from kivy.graphics import Canvas


class Reel:
    """`draw` is given how far along it is, from 0 to 1. The clock does not keep it alive."""

    def __init__(
        self, draw: Callable[[float], None], on_end: Callable[[], None] = lambda: None
    ) -> None:
        self.canvas = Canvas()
        self._draw, self._on_end = draw, on_end
        self._seconds = self._elapsed = 0.0
        self._next_frame = Clock.create_trigger(self._advance)

    def play(self, seconds: float) -> None:
        """In no time, it shows only its end."""
        self._seconds, self._elapsed = seconds, 0
        self._advance(0)

    def erase(self) -> None:
        self._next_frame.cancel()
        self.canvas.clear()

    def _advance(self, elapsed: float) -> None:
        self._elapsed += elapsed
        share = min(1, self._elapsed / self._seconds) if self._seconds else 1
        self.canvas.clear()
        with self.canvas:
            self._draw(share)
        (self._next_frame if share < 1 else self._on_end)()
