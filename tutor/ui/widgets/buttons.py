"""Things to press."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from kivy.clock import Clock
from kivy.graphics import Canvas

from tutor.activity.actions import Action, Look
from tutor.text.prose import plain
from tutor.ui import theme
from tutor.ui.focus import Stop
from tutor.ui.scale import px, sized
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box, window_rect
from tutor.ui.widgets.double_taps import ignore_its_echo
from tutor.ui.widgets.text import Text, fitted_text, icon
from tutor.ui.widgets.typesetting import Style, line_height, two_line_width, width_of

_CORNER = 14
_LONGEST_PRESS = 4  # seconds; a longer one is a resting hand


class Colors(NamedTuple):
    fill: str
    lip: str | None
    ink: str


COLORS_OF = {
    Look.PLAIN: Colors(theme.CARD, theme.EDGE, theme.INK),
    Look.PRIMARY: Colors(theme.AMBER, theme.AMBER_EDGE, theme.INK),
    Look.CHOSEN: Colors(theme.FELT, theme.FELT_SHADE, theme.CARD),
}


def least_side() -> float:
    return sized(56, 48)


def bar_height() -> float:
    """Of a row of buttons: an icon with a word under it."""
    return max(sized(62, 48), sized(36, 28) + line_height(Style(theme.TINY)))


class Pressable(Box):
    def __init__(self, name: str, run: Callable[[], object], width: float, height: float) -> None:
        super().__init__(width, height)
        self.name = name
        self.run = run
        self.is_enabled = True
        self.is_primary = False
        self.repeats = False
        self._shade = Canvas()
        self.canvas.after.insert(0, self._shade)

    def stops(self) -> Iterator[Stop]:
        if self.is_enabled:
            yield Stop(self.name, self.name, window_rect(self), self.run, widget=self)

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
            if not self.repeats:
                ignore_its_echo(touch)
            self.run()
        return True


class Button(Pressable):
    """With no `height` it grows to hold its label; with one, the label shrinks to fit."""

    def __init__(
        self,
        action: Action,
        width: float = 0,
        height: float = 0,
        size: float = theme.BODY,
        most_width: float = float("inf"),
        is_on_felt: bool = False,
    ) -> None:
        colors = _colors(action, is_on_felt)
        width = width or min(most_width, button_width(action, size))
        label, style = action.label, Style(size, colors.ink, True, "center")
        room = width - sized(16, 10)
        if action.icon:
            height, picture = height or bar_height(), icon(action.icon, sized(25, 21), colors.ink)
            style, room = Style(theme.TINY, colors.ink, align="center"), width - px(4)
            face = [picture, fitted_text(label, style, room, height - picture.height - px(4))]
        elif height:
            face = [fitted_text(label, style, room, height - px(6))]
        else:
            face = [Text(label, style, room)]
            height = max(least_side(), face[0].height + px(12))
        super().__init__(plain(label), action.run, width, height)
        self.is_enabled, self.repeats = action.is_enabled, action.repeats
        self.is_primary = action.look is Look.PRIMARY
        with self.canvas.before:
            if colors.lip is None:
                paint.fill(self.inside, colors.fill, _CORNER)
            elif colors.fill == theme.CARD and not is_on_felt:  # it may lie on a white card
                paint.fill(self.inside, colors.lip, _CORNER)
                paint.fill(
                    self.inside.grown(-px(1.5)).cut_bottom(px(2.5))[1], colors.fill, _CORNER - 1
                )
            else:
                paint.raised(self.inside, colors.fill, colors.lip, _CORNER)
        top = (self.height + sum(part.height for part in face) + px(3 if colors.lip else 0)) / 2
        for part in face:
            top -= part.height
            self.put(part, (self.width - part.width) / 2, top)


def _colors(action: Action, is_on_felt: bool) -> Colors:
    if not action.is_enabled and is_on_felt:
        return Colors(theme.FELT_OFF, None, theme.FELT_OFF_INK)
    if not action.is_enabled:
        return Colors(theme.DISABLED, None, theme.DISABLED_INK)
    if action.icon and action.look is Look.PLAIN:
        return (
            Colors(theme.FELT_TOOL, None, theme.CARD)
            if is_on_felt
            else Colors(theme.SAND, None, theme.INK)
        )
    return COLORS_OF[action.look]


def button_width(action: Action, size: float = theme.BODY, in_two_lines: bool = False) -> float:
    if action.icon:
        return max(sized(84, 54), width_of(action.label, Style(theme.TINY)) + sized(14, 6))
    style = Style(size, is_bold=True)
    measure = two_line_width if in_two_lines else width_of
    widest = max(measure(label, style) for label in (action.label, *action.alternates))
    if in_two_lines:
        return max(least_side(), widest + sized(18, 12))
    padding = sized(32, 22) * (1.6 if action.look is Look.PRIMARY else 1)
    return max(least_side(), widest + padding)
