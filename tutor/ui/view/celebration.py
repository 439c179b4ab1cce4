"""What a learner has achieved: the teacher's word for it, and a tick for each thing they can do."""

from tutor.activity.actions import Controls
from tutor.activity.celebration import Feat, Tick
from tutor.ui.view.cards import card, grid, panel
from tutor.ui.view.frames import SHORT_PAGE, WIDE_PAGE, page
from tutor.ui.view.groups import FirstThatFits, Flow, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Grow, Text
from tutor.ui.view.pictures import TEACHER, face, tiles
from tutor.ui.view.styles import BODY, HEADING, LARGE, TITLE, WIDE, Bulk, Ink


def celebration_page(feat: Feat, controls: Controls, lesson: Node | None = None) -> Node:
    """`lesson` is something to learn on the occasion."""
    words = Text(feat.headline, TITLE), Text(feat.line, LARGE) if feat.line else None
    ticks = grid([*map(_ticked, feat.ticks)]) if feat.ticks else None
    made = Flow([tiles(row, Bulk.LARGE) for row in feat.picture], WIDE, 0.5)
    cheer = panel(face(TEACHER, Bulk.LARGE), *words, made if feat.picture else None)
    return page("", controls, cheer, lesson, ticks, most=WIDE_PAGE if ticks else SHORT_PAGE)


def _ticked(tick: Tick) -> Node:
    picture, words = tiles(tick.tiles, Bulk.SMALL), Text(tick.words, BODY)
    mark = Text("✓", HEADING.in_ink(Ink.GOOD))
    return card(FirstThatFits([Row([picture, Grow(words), mark]), Flow([picture, words, mark])]))
