"""The buttons at the foot of a screen."""

from collections.abc import Sequence

from tutor.activity.actions import Action
from tutor.ui.scale import px
from tutor.ui.widgets.boxes import Box, column
from tutor.ui.widgets.buttons import Button, button_height, button_width

_GAP = 10


def action_bar(left: Sequence[Action], right: Sequence[Action], width: float) -> Box:
    """One row if it can be, with labels on two lines if need be; else two rows."""
    for rows in ([(left, right)], [(left, ()), ((), right)]):
        if all(_needs([*first, *second], True) <= width for first, second in rows):
            break
    return column([_row(first, second, width) for first, second in rows], _GAP)


def _needs(actions: Sequence[Action], in_two_lines: bool) -> float:
    widths = [button_width(action, in_two_lines=in_two_lines) for action in actions]
    return sum(widths) + px(_GAP) * (len(actions) - 1)


def _row(left: Sequence[Action], right: Sequence[Action], width: float) -> Box:
    actions = [*left, *right]
    if not actions:
        return Box(width, button_height())
    is_tight = _needs(actions, False) > width
    spare = min(px(24), (width - _needs(actions, True)) / len(actions)) if is_tight else 0
    bar, x = Box(width, button_height(2 if is_tight else 1)), 0.0
    widths = [button_width(action, in_two_lines=is_tight) + spare for action in actions]
    for index, (action, own) in enumerate(zip(actions, widths, strict=True)):
        if index == len(left):
            x = width - sum(widths[index:]) - px(_GAP) * (len(right) - 1)
        bar.put(Button(action, own, bar.height), x, 0)
        x += own + px(_GAP)
    return bar
