"""Actions as buttons."""

from collections.abc import Sequence
from functools import partial

from tutor.activity.actions import Action, Keypad, Look
from tutor.ui.scale import Scale
from tutor.ui.view import styles
from tutor.ui.view.groups import Column, FirstThatFits, Flow, Grid, Overlay, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Box, Grow, Reserve, Text, part
from tutor.ui.view.pictures import icon
from tutor.ui.view.styles import BODY, HEADING, LARGE, NO_GAP, SNUG, TINY, TITLE, Ground, Style

_GROUNDS = {Look.PLAIN: styles.BUTTON, Look.PRIMARY: styles.PRIMARY, Look.CHOSEN: styles.CHOSEN}
_MIDDLE = (0.5, 0.5)


def least_side(scale: Scale) -> float:
    return scale.pick(56, 48)


def _ground_of(action: Action, plain: Ground) -> Ground:
    if not action.is_enabled:
        return styles.OFF
    return plain if action.look is Look.PLAIN else _GROUNDS[action.look]


@part
def button(scale: Scale, action: Action, style: Style = BODY, lines: int = 2) -> Node:
    """Its words take two lines where one has no room."""
    words: Node = Text(action.label, style.bold, lines)
    if action.alternates:
        others = [Text(label, style.bold, lines) for label in action.alternates]
        words = Reserve(words, Overlay([words, *others]))
    if action.icon:
        words = Row([icon(action.icon), words], 8)
    side, ground = least_side(scale), _ground_of(action, styles.BUTTON)
    padding = scale.pick(16, 8), scale.pick(5, 3)
    return Box(words, ground, padding, (side, side), align=_MIDDLE, action=action)


@part
def tool(scale: Scale, action: Action, ground: Ground = styles.TOOL) -> Node:
    """A picture with a word under it; a button, if it has no picture."""
    if not action.icon:
        return button(action)
    words = Column([icon(action.icon), Text(action.label, TINY, lines=1)], NO_GAP, 0.5)
    least, ground = (scale.pick(84, 48), least_side(scale)), _ground_of(action, ground)
    return Box(words, ground, (scale.pick(7, 2), 2), least, align=_MIDDLE, action=action)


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
