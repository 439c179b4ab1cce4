"""Actions as buttons."""

from collections.abc import Sequence
from functools import partial

from tutor.activity.actions import Action, Keypad, Look
from tutor.ui.scale import Scale
from tutor.ui.view import styles
from tutor.ui.view.groups import Column, FirstThatFits, Flow, Grid, Overlay, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Box, Grow, Pressable, Reserve, Text
from tutor.ui.view.parts import part, remembered_part
from tutor.ui.view.pictures import icon
from tutor.ui.view.styles import BODY, HEADING, LARGE, NO_GAP, SNUG, TINY, TITLE, Ground, Style

_GROUNDS = {Look.PLAIN: styles.BUTTON, Look.PRIMARY: styles.PRIMARY, Look.CHOSEN: styles.CHOSEN}
_MIDDLE = (0.5, 0.5)


def least_side(scale: Scale) -> float:
    return scale.pick(56, 48)


def button(action: Action, style: Style = BODY, lines: int = 2) -> Node:
    """Its words take two lines where one has no room."""
    words = action.label, *action.alternates
    return Pressable(
        _button(words, action.icon, _ground_of(action, styles.BUTTON), style, lines), action
    )


def tool(action: Action, ground: Ground = styles.TOOL) -> Node:
    """A picture with a word under it; a button, if it has no picture."""
    if not action.icon:
        return button(action)
    words = action.label, *action.alternates
    return Pressable(_tool(words, action.icon, _ground_of(action, ground)), action)


def _ground_of(action: Action, plain: Ground) -> Ground:
    if not action.is_enabled:
        return styles.OFF
    return plain if action.look is Look.PLAIN else _GROUNDS[action.look]


@remembered_part
def _button(
    scale: Scale, labels: tuple[str, ...], picture: str, ground: Ground, style: Style, lines: int
) -> Node:
    words = _first_of([Text(label, style.bold, lines) for label in labels])
    if picture:
        words = Row([icon(picture), words], 8)
    side, padding = least_side(scale), (scale.pick(16, 8), scale.pick(5, 3))
    return Box(words, ground, padding, (side, side), align=_MIDDLE)


@remembered_part
def _tool(scale: Scale, labels: tuple[str, ...], picture: str, ground: Ground) -> Node:
    words = Column(
        [icon(picture), _first_of([Text(label, TINY, lines=1) for label in labels])], NO_GAP, 0.5
    )
    least = scale.pick(80, 48), least_side(scale)
    return Box(words, ground, (scale.pick(7, 4), 2), least, align=_MIDDLE)


def _first_of(texts: Sequence[Node]) -> Node:
    """It shows the first, and has room for any."""
    return Reserve(texts[0], Overlay(texts)) if texts[1:] else texts[0]


def buttons(actions: Sequence[Action]) -> Node:
    return Flow([*map(button, actions)], 8)


@part
def button_grid(scale: Scale, actions: Sequence[Action], most: int = 3) -> Node:
    cells = [Box(button(action), least=(0, scale.pick(62, 48))) for action in actions]
    return Grid(cells, 8, most=most)


@part
def keypad(scale: Scale, keys: Keypad) -> Node:
    def key(label: str, name: str, style: Style) -> Node:
        action = Action(label, partial(keys.press, name), is_enabled=keys.is_enabled, repeats=True)
        return button(action, style)

    lines = ([Grow(key(each, each, LARGE)) for each in line] for line in ("12345", "67890"))
    digits = Column([Row(line, SNUG) for line in lines], SNUG)
    typed = Box(Text(keys.typed or "?", TITLE), styles.MARKED, (4, 0), (0, 48), align=_MIDDLE)
    erase = key("⌫", "backspace", HEADING)
    in_a_row = Row([Grow(Box(typed, least=(96, 0)), 2), Grow(digits, 5), Grow(erase)], SNUG, None)
    stacked = Column([Row([Grow(typed, 4), Grow(erase)], SNUG, None), digits], SNUG)
    return FirstThatFits([in_a_row, stacked])
