"""A game turn by turn: the board at one turn, what is said of it, and the whole game as a line."""

from collections.abc import Sequence

from tutor.activity.actions import Controls
from tutor.activity.board.scene import Tone
from tutor.text.prose import shortened
from tutor.ui import theme
from tutor.ui.scale import Scale
from tutor.ui.view import styles
from tutor.ui.view.buttons import least_side
from tutor.ui.view.frames import gap, titled_header, toolbar, window
from tutor.ui.view.groups import Column, Flow, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Box, Grow, Picture, Reserve, Scroll, Spoken, Text, space
from tutor.ui.view.parts import part
from tutor.ui.view.pictures import Disc
from tutor.ui.view.slots import BoardSlot, Timeline
from tutor.ui.view.styles import SNUG, TINY, Ink


@part
def replay_page(
    scale: Scale,
    title: str,
    controls: Controls,
    board: BoardSlot,
    comment: Node,
    tone: Tone,
    timeline: Timeline,
) -> Node:
    padding = scale.pick(18, 10), scale.pick(14, 8)
    said = Box(Scroll(comment, timeline.turn), styles.TONES[tone], padding)
    line = Picture(timeline, height=max(least_side(scale), scale.tall * 0.1), stretches=True)
    if scale.is_upright:
        room = space(height=min(scale.tall * 0.2, scale.for_text(220)))
        body = [Reserve(said, room), Grow(board), line]
    elif scale.is_phone:
        side = Reserve(Column([Grow(said), line], gap(scale)), space())
        body = [Grow(Row([Grow(board, 4), Grow(side, 3)], gap(scale), None))]
    else:
        body = [Grow(Row([Grow(board, 2), Grow(Reserve(said, space()))], gap(scale), None)), line]
    top = Spoken(titled_header(scale, controls, title))
    return window(scale, [top, *body, toolbar(scale, controls, 2 if scale.is_upright else 1)])


def legend(names: Sequence[str]) -> Node:
    """Whose each line is."""
    keys = [
        Row([Picture(Disc(color), 12, 12), Text(shortened(name, 14), TINY.in_ink(Ink.SOFT))], SNUG)
        for name, color in zip(names, theme.PLAYERS, strict=False)
    ]
    return Flow(keys)
