"""A number, and large keys to type it with."""

from functools import partial

from tutor.activity.actions import Action, Keypad
from tutor.ui import theme
from tutor.ui.scale import px
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box, column, flow, row, share_of
from tutor.ui.widgets.buttons import Button, least_side
from tutor.ui.widgets.text import TITLE, fitted_text

_GAP = 6


def keypad(keys: Keypad, width: float) -> Box:
    typed, press, is_enabled = keys
    side = max(least_side(), min(px(84), share_of(width, 8, _GAP)))
    actions = [
        Action(digit, partial(press, digit), is_enabled=is_enabled, repeats=True)
        for digit in "1234567890"
    ]
    buttons = [Button(action, side, least_side(), theme.LARGE) for action in actions]
    digits = flow(buttons, 5 * side + 4 * px(_GAP), _GAP)
    rest = width - digits.width - px(_GAP)
    rub_out = Action("⌫", partial(press, "backspace"), is_enabled=is_enabled, repeats=True)
    if rest < 2.5 * side:
        erase = Button(rub_out, rest, least_side(), theme.HEADING)
        return row([digits, column([_display(typed, rest, least_side()), erase], _GAP)], _GAP)
    erase = Button(rub_out, side, digits.height, theme.HEADING)
    return row([_display(typed, rest - side - px(_GAP), digits.height), digits, erase], _GAP)


def _display(typed: str, width: float, height: float) -> Box:
    display = Box(width, height)
    with display.canvas.before:
        paint.panel(display.inside, theme.CARD, theme.FELT_CENTER, corner=14, thickness=3)
    return display.put_centered(
        fitted_text(typed or "?", TITLE, width - px(8), height), display.inside
    )
