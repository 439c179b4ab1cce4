"""A card with a few buttons: things to do, or answers of which one is chosen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from tutor.activity.actions import Action, Look
from tutor.ui.scale import px, text_px
from tutor.ui.widgets.boxes import GAP, Box, card, column, flow, inner_width, spread
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.text import SOFT, STRONG, Text

T = TypeVar("T")


def option(label: str, is_chosen: bool, choose: Callable[[], None]) -> Action:
    if is_chosen:
        return Action(f"✓ {label}", choose, Look.CHOSEN)
    return Action(label, choose, alternates=[f"✓ {label}"])


def options(labels: Mapping[T, str], chosen: T, choose: Callable[[T], None]) -> list[Action]:
    return [option(text, value == chosen, partial(choose, value)) for value, text in labels.items()]


def action_card(title: str, detail: str, actions: Sequence[Action], width: float) -> Box:
    room = inner_width(width)
    buttons = flow((Button(action, most_width=room) for action in actions), room, 8)
    is_beside = buttons.width < room * 0.66 and room - buttons.width > text_px(150)
    words_room = room - buttons.width - px(GAP) if is_beside else room
    lines = [Text(title, STRONG, words_room), *([Text(detail, SOFT, words_room)] if detail else [])]
    words = column(lines, 2)
    return card(spread(words, buttons, room) if is_beside else column([words, buttons]), width)
