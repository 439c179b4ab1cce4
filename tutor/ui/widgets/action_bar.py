"""The buttons at the foot of a screen."""

from collections.abc import Callable, Sequence

from tutor.activity.actions import Action
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import px, sized
from tutor.ui.widgets.boxes import Box
from tutor.ui.widgets.buttons import Button, bar_height, button_width, least_side

Actions = Sequence[Action]
MakeButton = Callable[[Action, float, float], Box]


def action_bar(left: Actions, right: Actions, width: float) -> Box:
    """One row if it can be, with labels on two lines if need be; else two rows."""
    is_one_row = not (left and right) or _needs([*left, *right], in_two_lines=True) <= width
    rows = [(left, right)] if is_one_row else [(left, ()), ((), right)]
    bar = Box(width, len(rows) * (bar_height() + gap()) - gap())
    for number, (first, second) in enumerate(reversed(rows)):
        put_buttons(
            bar, Rect(0, number * (bar_height() + gap()), width, bar_height()), first, second
        )
    return bar


def put_buttons(
    box: Box, band: Rect, left: Actions, right: Actions, make: MakeButton = Button
) -> None:
    actions = [*left, *right]
    widths, x = _widths(actions, band.width), band.x
    for index, (action, own) in enumerate(zip(actions, widths, strict=True)):
        if index == len(left):
            x = band.right - sum(widths[index:]) - gap() * (len(right) - 1)
        box.put(make(action, own, band.height), x, band.y)
        x += own + gap()


def gap() -> float:
    return sized(10, 6)


def _needs(actions: Actions, in_two_lines: bool) -> float:
    widths = [button_width(action, in_two_lines=in_two_lines) for action in actions]
    return sum(widths) + gap() * (len(actions) - 1)


def _widths(actions: Actions, width: float) -> list[float]:
    """On a narrow phone the buttons with words take up all the row."""
    is_tight = _needs(actions, in_two_lines=False) > width
    widths = [button_width(action, in_two_lines=is_tight) for action in actions]
    spare = width - _needs(actions, is_tight)
    if spare < 0:
        beyond_least = sum(widths) - len(widths) * least_side()
        return [int(own + spare * (own - least_side()) / beyond_least) for own in widths]
    wordy = sum(not action.icon for action in actions)
    most = width if width < px(480) else px(24) * is_tight
    extra = min(most, spare / max(1, wordy))
    return [int(own + extra * (not a.icon)) for a, own in zip(actions, widths, strict=True)]
