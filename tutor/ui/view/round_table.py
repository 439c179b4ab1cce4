"""The table seen from above: its four seats, the shuffle, the deal and the pool."""

from dataclasses import dataclass
from typing import NamedTuple

from tutor.activity.actions import Action, Look
from tutor.activity.steps.attempt import Tableau
from tutor.bots.roster import BOTS, SEATED_BOTS
from tutor.course.steps.step import Staging
from tutor.i18n import _
from tutor.rules.dealing import RACK_SIZE
from tutor.rules.tiles import BOX
from tutor.ui import theme
from tutor.ui.geometry.rect import Rect
from tutor.ui.view import styles
from tutor.ui.view.cards import pill
from tutor.ui.view.groups import Column, FirstThatFits, Row
from tutor.ui.view.layout import Layout, Node, Size, Surround
from tutor.ui.view.nodes import Box, Grow, Pressable, Spoken, Text, centered, space
from tutor.ui.view.pictures import portrait
from tutor.ui.view.styles import NO_GAP, SMALL

PLAYERS = 4


class Dealing(NamedTuple):
    """What moves between the seats."""

    staging: Staging
    seats: tuple[Rect, ...]
    middle: Rect
    arrows: int
    is_animated: bool


@dataclass(frozen=True)
class RoundTable(Node):
    tableau: Tableau

    def measure(self, layout: Layout, width: int) -> Size:
        return Size(width, layout.px(200), layout.px(280), layout.px(200))

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        px, staging = layout.px, self.tableau.staging
        spread = rect.aligned(min(rect.width, px(1080)), min(rect.height, px(640)), 0.5, 0.5)
        width = min(int(spread.width * 0.33), px(layout.scale.for_text(230)))
        height = min(int(spread.height * 0.42), px(layout.scale.for_text(170)))
        # In the order of play: the learner, to the left, across, and to the right.
        corners = (0.5, 1), (0, 0.5), (0.5, 0), (1, 0.5)
        seats = tuple(spread.aligned(width, height, *corner) for corner in corners)
        for index, place in enumerate(seats):
            self._seat(index, width / layout.scale.px(1)).place(layout, place, around)
        between = spread.width - 2 * width, max(px(40), spread.height - 2 * height)
        middle = spread.aligned(*between, 0.5, 0.5)
        arrows = (PLAYERS if self.tableau.is_answered else 1) * (staging is Staging.TURNS)
        layout.leave(
            Dealing(staging, seats, middle, arrows, layout.scale.is_animated), rect, around
        )
        if staging in (Staging.POOL, Staging.DEAL):
            left = len(BOX) - PLAYERS * RACK_SIZE
            count = pill(Text(_("Montón · **{count}**").format(count=left), SMALL, lines=1))
            brief = pill(Text(f"**{left}**", SMALL))
            centered(FirstThatFits([count, brief])).place(layout, middle, around)

    def _seat(self, index: int, width: float) -> Node:
        bot, tap = (None, *SEATED_BOTS)[index], self.tableau.taps.get(index)
        name = BOTS[bot].name if bot else _("Tú")
        mark = tap.label[0] if tap and tap.label[0] in "✓✗" else ""
        title = f"{mark} {name if bot else ''}".strip()  # the learner's face already says who it is
        label = self.tableau.labels[index] if self.tableau.labels else ""
        words = Column([Text(title, SMALL.bold), Text(label, SMALL)], NO_GAP, 0.5)
        *larger, least = (portrait(bot, side, name, style=SMALL) for side in (96, 64, 44, 40))
        forms: list[Node] = [Column([face, words], NO_GAP, 0.5) for face in larger]
        faceless = Text(f"**{mark} {name}** {label}", SMALL)
        forms += [Row([least, words], 4), faceless]
        rack = width / RACK_SIZE * 1.3 + 4  # face-down tiles lie along its foot
        content = Column([Grow(FirstThatFits([*map(centered, forms)])), space(height=rack)], NO_GAP)
        seat = Box(Spoken(content), _ground(tap), (2, 2))
        return Pressable(seat, tap) if tap else seat


def _ground(tap: Action | None) -> styles.Ground | None:
    if tap is None:
        return None
    ground = styles.TOOL.on(styles.FELT)
    if tap.look is Look.CHOSEN:
        return ground._replace(edge=theme.CARD)
    return ground if tap.is_enabled else ground._replace(fill=theme.FELT_OFF)
