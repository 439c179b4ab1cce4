"""What a learner has achieved: the teacher's word for it, and a tick for each thing they can do."""

from tutor.activity.actions import Controls
from tutor.activity.celebration import Feat, Tick
from tutor.ui.view.cards import card, grid, panel
from tutor.ui.view.frames import SHORT_PAGE, page
from tutor.ui.view.groups import FirstThatFits, Flow, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Grow, Text
from tutor.ui.view.pictures import TEACHER, face, tiles
from tutor.ui.view.styles import BODY, HEADING, LARGE, TITLE, Bulk, Ink


def celebration_page(feat: Feat, controls: Controls, lesson: Node | None = None) -> Node:
    """`lesson` is something to learn on the occasion."""
    words = Text(feat.headline, TITLE), Text(feat.line, LARGE) if feat.line else None
    ticks = grid([*map(_ticked, feat.ticks)], most=2) if feat.ticks else None
    cheer = panel(face(TEACHER, Bulk.LARGE), *words)
    return page("", controls, cheer, lesson, ticks, most=SHORT_PAGE + 120)


def _ticked(tick: Tick) -> Node:
    picture, words = tiles(tick.tiles, Bulk.SMALL), Text(tick.words, BODY)
    mark = Text("✓", HEADING.in_ink(Ink.GOOD))
    return card(FirstThatFits([Row([picture, Grow(words), mark]), Flow([picture, words, mark])]))
