"""The buttons under the board for the steps that are answered without moving tiles."""

from functools import partial
from typing import Any

from tutor.activity.attempts import Answering, Attempt, Classifying, Counting
from tutor.i18n import _
from tutor.rules.melds import Kind
from tutor.ui.scale import px
from tutor.ui.widgets.boxes import Box, flow, share_of
from tutor.ui.widgets.buttons import Action, Button, Look, button_width
from tutor.ui.widgets.keypad import keypad

_GAP = 8


def answer_band(attempt: Attempt[Any], width: float) -> Box | None:
    if isinstance(attempt, Classifying):
        kinds = {_("Tercia"): Kind.GROUP, _("Corrida"): Kind.RUN, _("No vale"): None}
        actions = [
            Action(label, partial(attempt.say, kind), is_enabled=not attempt.is_closed)
            for label, kind in kinds.items()
        ]
        return _options(actions, width)
    if isinstance(attempt, Answering):
        return _options([_option(attempt, i) for i in range(len(attempt.step.options))], width)
    if isinstance(attempt, Counting):
        return keypad(attempt.typed, attempt.press, width, not attempt.is_closed)
    return None


def _option(attempt: Answering, index: int) -> Action:
    option, answer = attempt.step.options[index], partial(attempt.answer, index)
    right, wrong = f"✓ {option.text}", f"✗ {option.text}"
    if index not in attempt.tried:
        return Action(option.text, answer, is_enabled=not attempt.is_closed, alternates=[right])
    if option.is_right:
        return Action(right, answer, Look.CHOSEN)
    return Action(wrong, answer, is_enabled=False)


def _options(actions: list[Action], width: float) -> Box:
    """Side by side while each label fits in two lines."""
    needed = max(button_width(action, in_two_lines=True) for action in actions)
    counts = (n for n in (len(actions), 2) if needed <= share_of(width, n, _GAP))
    each = share_of(width, next(counts, 1), _GAP)
    height = max(px(64), *(Button(action, each).height for action in actions))
    return flow([Button(action, each, height) for action in actions], width, _GAP)
