"""The buttons under the board for the steps that are answered without moving tiles."""

from tutor.activity.actions import Action
from tutor.ui.scale import sized
from tutor.ui.widgets.boxes import Box, flow, share_of
from tutor.ui.widgets.buttons import Button, button_width

_GAP = 8


def answer_buttons(actions: list[Action], width: float) -> Box:
    """Side by side while each label fits in two lines."""
    needed = max(button_width(action, in_two_lines=True) for action in actions)
    counts = (n for n in (len(actions), 2) if needed <= share_of(width, n, _GAP))
    across = next(counts, 1)
    each = share_of(width, across, _GAP)
    tallest = max(Button(action, each).height for action in actions) if across > 1 else 0
    return flow(
        [
            Button(action, each, max(sized(64, 48), tallest) if across > 1 else 0)
            for action in actions
        ],
        width,
        _GAP,
    )
