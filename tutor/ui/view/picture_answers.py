"""Answers that are rows of tiles, each on a card of its own."""

from collections.abc import Sequence

from tutor.activity.steps.attempt import PictureAnswer
from tutor.ui.scale import Scale
from tutor.ui.view import styles
from tutor.ui.view.groups import Column, FirstThatFits, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Box, Grow, Pressable, Reserve, Scroll, Text, centered
from tutor.ui.view.parts import part
from tutor.ui.view.pictures import strip
from tutor.ui.view.styles import HEADING, SNUG, STRONG, TIGHT

_TILE_WIDTHS = (88, 72, 60, 50, 40, 32, 26)
_GROUNDS = {None: styles.FELT, True: styles.FELT, False: styles.PILL}
_FRAMES = {None: styles.DOOR, True: styles.WELL_DONE, False: styles.OFF}
_MARKS = {None: "", True: "✓", False: "✗"}


@part
def picture_answers(scale: Scale, answers: Sequence[PictureAnswer]) -> Node:
    """Side by side or one under another, whichever leaves the tiles larger."""
    gap, forms = scale.pick(14, 6), list[Node]()
    for width in _TILE_WIDTHS:
        cards = [_card(answer, width, scale.pick(18, 4)) for answer in answers]
        across, down = Row([*map(Grow, cards)], gap, None), Column(cards, gap)
        forms += [down, across] if scale.is_upright else [across, down]
    smallest = Scroll(Column([_card(each, _TILE_WIDTHS[-1], 4) for each in answers], gap))
    return FirstThatFits([Box(form, align=(None, 0.5)) for form in (*forms, smallest)])


def _card(answer: PictureAnswer, tile_width: float, margin: float) -> Node:
    room = Text(_MARKS[True], HEADING)
    mark = Reserve(Text(_MARKS[answer.is_right], HEADING), room)
    caption = Text(answer.caption, STRONG) if answer.caption else None
    picture = Column([strip(answer.tiles, tile_width), caption], TIGHT, 0.5)
    inside = Row([Reserve(Text(""), room), Grow(centered(picture)), mark], TIGHT)
    felt = Box(inside, _GROUNDS[answer.is_right]._replace(corner=12), (4, margin), (0, 44))
    return Pressable(Box(felt, _FRAMES[answer.is_right], (SNUG, SNUG)), answer.action)
