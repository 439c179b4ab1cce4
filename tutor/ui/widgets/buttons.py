"""Things to press."""

from collections.abc import Callable, Iterator
from typing import Any

from kivy.clock import Clock
from kivy.graphics import Canvas

from tutor.activity.actions import Action, Look
from tutor.ui import theme
from tutor.ui.focus import Stop
from tutor.ui.scale import px
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box, window_rect
from tutor.ui.widgets.text import Text
from tutor.ui.widgets.typesetting import Style, line_height, two_line_width, width_of

LEAST_SIDE = 56
_SIDE_PADDING = 16
_CORNER = 14
_LONGEST_PRESS = 4  # seconds; a longer one is a resting hand


# Fill, edge and ink.
COLORS_OF = {
    Look.PLAIN: (theme.CARD, theme.EDGE, theme.INK),
    Look.PRIMARY: (theme.AMBER, theme.AMBER_EDGE, theme.INK),
    Look.CHOSEN: (theme.FELT, theme.FELT, theme.CARD),
}
DISABLED_COLORS = theme.DISABLED, theme.EDGE, theme.DISABLED_INK


class Pressable(Box):
    def __init__(self, name: str, run: Callable[[], object], width: float, height: float) -> None:
        super().__init__(width, height)
        self.name = name
        self.run = run
        self.is_enabled = True
        self.is_primary = False
        self._shade = Canvas()
        self.canvas.after.insert(0, self._shade)

    def stops(self) -> Iterator[Stop]:
        if self.is_enabled:
            yield Stop(self.name, window_rect(self), self.run, widget=self)

    def on_touch_down(self, touch: Any) -> bool:
        if not self.collide_point(*touch.pos) or touch.is_mouse_scrolling:
            return False
        if self.is_enabled:
            touch.grab(self)
            touch.ud[self] = Clock.get_time()
            with self._shade:
                paint.fill(self.inside, theme.INK, _CORNER, opacity=0.12)
        return True

    def on_touch_up(self, touch: Any) -> bool:
        if touch.grab_current is not self:
            return False
        touch.ungrab(self)
        self._shade.clear()
        is_near = self.inside.grown(px(12)).holds(self.to_local(*touch.pos))
        is_brief = Clock.get_time() - touch.ud[self] < _LONGEST_PRESS
        # Another finger may have changed the screen since this one came down.
        if is_near and is_brief and self.is_enabled and self.get_root_window():
            self.run()
        return True


class Button(Pressable):
    def __init__(
        self,
        action: Action,
        width: float = 0,
        height: float = 0,
        size: float = theme.BODY,
        most_width: float = float("inf"),
    ) -> None:
        fill, edge, ink = COLORS_OF[action.look] if action.is_enabled else DISABLED_COLORS
        width = width or min(most_width, button_width(action, size))
        text = Text(action.label, Style(size, ink, True, "center"), width - px(_SIDE_PADDING))
        super().__init__(
            text.words, action.run, width, max(height, px(LEAST_SIDE), text.height + px(8))
        )
        self.is_enabled = action.is_enabled
        self.is_primary = action.look is Look.PRIMARY
        with self.canvas.before:
            paint.panel(self.inside, fill, edge, _CORNER)
        self.put_centered(text, self.inside)


def button_width(action: Action, size: float = theme.BODY, in_two_lines: bool = False) -> float:
    style = Style(size, is_bold=True)
    measure = two_line_width if in_two_lines else width_of
    widest = max(measure(label, style) for label in (action.label, *action.alternates))
    if in_two_lines:
        return max(px(LEAST_SIDE), widest + px(_SIDE_PADDING + 2))
    padding = _SIDE_PADDING * (1.6 if action.look is Look.PRIMARY else 1)
    return max(px(LEAST_SIDE), widest + 2 * px(padding))


def button_height(lines: int = 1, size: float = theme.BODY) -> float:
    return max(px(LEAST_SIDE), lines * line_height(Style(size)) + px(10))
