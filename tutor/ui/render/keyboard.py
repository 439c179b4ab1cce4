"""Keys, turned into what a finger would do."""

from kivy.clock import Clock
from kivy.graphics import Canvas

from tutor.ui import theme
from tutor.ui.focus import Stop, nearest, toward
from tutor.ui.render import paint
from tutor.ui.render.double_taps import ECHO_SECONDS
from tutor.ui.render.surface import Surface
from tutor.ui.scale import px
from tutor.ui.view.layout import Pane

_TAB, _BACKSPACE, _PAGE_UP, _PAGE_DOWN = 9, 8, 280, 281
_ENTERS = (13, 271)
_TAPS = (*_ENTERS, ord(" "))
_ARROWS = {273: (0, 1), 274: (0, -1), 275: (1, 0), 276: (-1, 0)}
_KEYPAD_ZERO = 256


class Keyboard:
    def __init__(self) -> None:
        self.ring = Canvas()
        self.stop: Stop | None = None
        self._deaf_until = 0.0

    def forget(self) -> None:
        self.stop = None
        self.ring.clear()

    def press(self, screen: Surface, key: int, modifiers: list[str]) -> bool:
        if field := screen.field:
            is_a_new_line = field.multiline and self.stop is None
            if key != _TAB and (is_a_new_line or key not in _ENTERS):
                return False
        stops, is_shifted = [*screen.stops()], "shift" in modifiers
        current = self._current(stops)
        if key not in _TAPS:
            self._deaf_until = 0
        if key in _TAPS:
            if chosen := current or _primary(stops):
                self._tap(chosen, is_shifted)
        elif stops and (key == _TAB or key in _ARROWS):
            if current is None:
                self.stop = _primary(stops) or stops[0]
            elif key == _TAB:
                self.stop = stops[(stops.index(current) + (-1 if is_shifted else 1)) % len(stops)]
            else:
                self.stop = toward(stops, current, _ARROWS[key])
            if self.stop.reveal:
                self.stop.reveal()
        elif key in (_PAGE_UP, _PAGE_DOWN):
            _turn_page(screen, -1 if key == _PAGE_UP else 1)
        elif not screen.activity.press_key(_name_of(key, modifiers)):
            return False
        return True

    def draw(self, screen: Surface) -> None:
        """Follows its stop through a change of the screen, or moves to the nearest one left."""
        self.ring.clear()
        self.stop = self._current([*screen.stops()]) if self.stop else None
        if self.stop:
            with self.ring:
                paint.outline(self.stop.rect.grown(px(4)), theme.CARD, thickness=7)
                paint.outline(self.stop.rect.grown(px(4)), theme.INK, thickness=3)

    def _tap(self, stop: Stop, is_shifted: bool) -> None:
        """A key that bounces, or is held down, presses a button once."""
        if Clock.get_time() >= self._deaf_until:
            (stop.hold if is_shifted and stop.hold else stop.tap)()
        if not stop.repeats:
            self._deaf_until = Clock.get_time() + ECHO_SECONDS

    def _current(self, stops: list[Stop]) -> Stop | None:
        if self.stop is None or not stops:
            return None
        same = [stop for stop in stops if stop.key == self.stop.key]
        return nearest(same or stops, self.stop.rect.center)


def _primary(stops: list[Stop]) -> Stop | None:
    return next((stop for stop in stops if stop.is_primary), None)


def _name_of(key: int, modifiers: list[str]) -> str:
    if key == _BACKSPACE:
        return "backspace"
    if 0 <= key - _KEYPAD_ZERO <= 9:
        return str(key - _KEYPAD_ZERO)
    letter = chr(key) if 32 < key < 127 else ""
    return f"ctrl+{letter}" if {"ctrl", "meta"} & set(modifiers) else letter


def _turn_page(screen: Surface, direction: int) -> None:
    if screen.board:
        screen.board.scroll_by(direction * 0.8 * screen.board.layout.view.height)
    for mark, rect, _around in screen.sheet.placed:
        if isinstance(mark, Pane):
            screen.sheet.scroll(mark, direction * 0.8 * rect.height)
