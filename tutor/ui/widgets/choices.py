"""A question with a few answers, one of them chosen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from tutor.ui.scale import px
from tutor.ui.widgets.boxes import GAP, Box, card, column, flow, inner_width
from tutor.ui.widgets.buttons import Action, Button, Look
from tutor.ui.widgets.text import SOFT, STRONG, Text

T = TypeVar("T")


def choice_card(
    title: str,
    detail: str,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], None],
    width: float,
) -> Box:
    room = inner_width(width)
    actions = [
        Action(f"✓ {label}", partial(choose, value), Look.CHOSEN)
        if value == chosen
        else Action(label, partial(choose, value), alternates=[f"✓ {label}"])
        for value, label in labels.items()
    ]
    buttons = flow(map(Button, actions), room, 8)
    is_beside = buttons.width < room * 0.6
    words_room = room - buttons.width - px(GAP) if is_beside else room
    lines = [Text(title, STRONG, words_room)] + [Text(detail, SOFT, words_room)] * bool(detail)
    words = column(lines, 2)
    if not is_beside:
        return card(column([words, buttons]), width)
    both = Box(room, max(words.height, buttons.height))
    return card(both.put_left(words, both.inside).put_right(buttons, both.inside), width)
