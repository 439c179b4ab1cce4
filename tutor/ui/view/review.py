"""The parts of a review: the line of chances, and a card for each thing found."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.activity.match.review import Finding
from tutor.i18n import _
from tutor.moves.excerpts import MarkedRow
from tutor.ui.scale import Scale
from tutor.ui.view import styles
from tutor.ui.view.buttons import button
from tutor.ui.view.cards import card
from tutor.ui.view.groups import Column, FirstThatFits, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import UNBOUNDED, Box, Grow, Picture, Reserve, Spoken, Text, space
from tutor.ui.view.parts import part
from tutor.ui.view.pictures import SignDisc, strip
from tutor.ui.view.slots import Chances
from tutor.ui.view.styles import BODY, NO_GAP, SNUG, SOFT, STRONG, TINY, Ink

_AXIS = TINY.in_ink(Ink.SOFT)
_TILE_WIDTHS = 46, 38, 31, 24  # the first that has room


@part
def chances_card(scale: Scale, line: Chances, turns: int, plays_seen: str, caption: str) -> Node:
    title = Text(_("Tus posibilidades de ganar"), BODY.bold)
    heading: Node = title
    if plays_seen:
        seen = Text(plays_seen)
        in_a_line = Row([Grow(replace(title, lines=1)), replace(seen, lines=1)])
        heading = FirstThatFits([in_a_line, Column([seen, title], SNUG)])
    height = max(96, min(scale.tall * scale.pick(0.18 if caption else 0.23, 0.15), 260))
    ends = [Grow(Text(_("Turno {number}").format(number=1), _AXIS)), Text(str(turns), _AXIS)]
    levels = [
        Box(Text(_("Ganas"), _AXIS), align=(0, 0)),
        Box(Text(_("Parejos"), _AXIS), align=(0, 0.5)),
        Box(Text(_("Pierdes"), _AXIS), align=(0, 1)),
    ]
    axis = Column([*map(Grow, levels)], NO_GAP)
    graph = Row([axis, Grow(Picture(line, height=height, stretches=True))], SNUG, None)
    below = Row([Reserve(space(), levels[1]), Grow(Row(ends))], SNUG)
    drawing = Spoken(Column([graph, below], NO_GAP))
    return card(Column([heading, drawing, Text(caption, SOFT) if caption else None], SNUG))


@part
def finding_card(scale: Scale, finding: Finding) -> Node:
    side = scale.pick(32, 28)
    turn = _("Turno {number}").format(number=finding.number) if finding.number else ""
    title = Row([Picture(SignDisc(finding.sign), side, side), Grow(Text(finding.title, STRONG))], 8)
    when = Text(turn, SOFT, lines=1)
    heading = FirstThatFits([Row([Grow(title), when], SNUG), Column([title, when], NO_GAP)])
    picture = _on_felt(finding.picture) if finding.picture else None
    words = Grow(Box(Text(finding.text), align=(0, 0)))
    return card(Column([heading, picture, words, finding.action and button(finding.action)], 10))


def _on_felt(rows: Sequence[MarkedRow]) -> Node:
    forms = [Row([strip(row.tiles, width, row.laid) for row in rows]) for width in _TILE_WIDTHS]
    smallest = [strip(row.tiles, _TILE_WIDTHS[-1], row.laid) for row in rows]
    tiles = FirstThatFits([*forms, Box(Column(smallest, SNUG), most=(200, UNBOUNDED))])
    return Box(tiles, styles.FELT, (10, 10), least=(0, 88), align=(0.5, 0.5))
