"""A number, and large keys to type it with."""

from functools import partial

from tutor.activity.actions import Action, Keypad
from tutor.ui import theme
from tutor.ui.scale import px
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box, flow, row, share_of
from tutor.ui.widgets.buttons import LEAST_SIDE, Button
from tutor.ui.widgets.text import TITLE, Text

_GAP = 8


def keypad(keys: Keypad, width: float) -> Box:
    typed, press, is_enabled = keys
    side = max(px(LEAST_SIDE), min(px(84), share_of(width, 8, _GAP)))
    actions = [
        Action(digit, partial(press, digit), is_enabled=is_enabled) for digit in "1234567890"
    ]
    buttons = [Button(action, side, size=theme.LARGE) for action in actions]
    digits = flow(buttons, 5 * side + 4 * px(_GAP), _GAP)
    rub_out = Action("⌫", partial(press, "backspace"), is_enabled=is_enabled)
    erase = Button(rub_out, side, digits.height, theme.HEADING)
    display = Box(width - digits.width - side - 2 * px(_GAP), digits.height)
    with display.canvas.before:
        paint.panel(display.inside, theme.CARD, theme.FELT_CENTER, corner=14, thickness=3)
    display.put_centered(Text(typed or "?", TITLE, display.width), display.inside)
    return row([display, digits, erase], _GAP)
