"""A place of home: the rail, the one thing proposed, and a path or a row of faces."""

from collections.abc import Sequence

from tutor.activity.actions import Action, Look
from tutor.activity.home.home_page import Invitation
from tutor.ui.scale import Scale
from tutor.ui.view import styles
from tutor.ui.view.buttons import button, least_side
from tutor.ui.view.groups import Column, FirstThatFits, Grid, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import UNBOUNDED, Box, Grow, Pressable, Scroll, Text, space
from tutor.ui.view.parts import part, remembered_part
from tutor.ui.view.pictures import icon
from tutor.ui.view.styles import BODY, LARGE, NO_GAP, SMALL, SOFT, TIGHT, TINY, Style


@part
def home_place(scale: Scale, rail: Sequence[Action], *body: Node | None) -> Node:
    """The last of the rail is the profile, which stands apart."""
    margins = scale.pick(26, 10), scale.pick(22, 10)
    content = Box(
        Column(body, scale.pick(24, 14)), padding=margins, most=(scale.for_text(1400), UNBOUNDED)
    )
    main = Grow(Scroll(Box(content, align=(None, 0))))
    stops = [_rail_stop(action) for action in rail]
    if scale.is_narrow:
        unnamed = _rail_stop(rail[-1], has_words=False)
        rows = (
            Row([*map(Grow, [*stops[:-1], last])], NO_GAP, None) for last in (stops[-1], unnamed)
        )
        return Column(
            [main, Box(FirstThatFits([*rows]), styles.RAIL, (2, 4), is_still=True)], NO_GAP
        )
    column = Column([*stops[:-1], Grow(space()), stops[-1]], scale.pick(10, 2))
    side = Box(column, styles.RAIL, (scale.pick(12, 4), scale.pick(20, 4)), is_still=True)
    return Row([side, main], NO_GAP, None)


def _rail_stop(action: Action, has_words: bool = True) -> Node:
    label = action.label if has_words else ""
    return Pressable(_rail_sign(label, action.icon, action.look is Look.CHOSEN), action)


@remembered_part
def _rail_sign(scale: Scale, label: str, picture: str, is_chosen: bool) -> Node:
    style = TINY if scale.is_phone else SMALL.bold
    words = Text(label, style, lines=2) if label else None
    content = Column([icon(picture, scale.pick(1.35, 1.1)), words], TIGHT, 0.5)
    ground = styles.CHOSEN._replace(lip=None) if is_chosen else None
    least = scale.pick(124, least_side(scale)), min(scale.pick(96, 54), scale.tall / 7)
    padding = (3, 2) if scale.is_narrow else (6, 2)
    return Box(content, ground, padding, least, align=(0.5, 0.5))


@part
def hero(scale: Scale, invitation: Invitation, picture: Node) -> Node:
    lead, title, detail, actions = invitation
    lines = [
        Text(lead, BODY) if lead else None,
        Text(title, Style(scale.pick(40, 30)).bold),
        Text(detail, SOFT) if detail else None,
    ]
    said = Row([picture, Grow(Column(lines, TIGHT))], scale.pick(28, 12))
    first, *others = actions
    ways: list[Node] = [
        Box(button(first, LARGE, 1), least=(scale.pick(200, 0), scale.pick(62, 52)))
    ]
    ways += [button(action, lines=1) for action in others]
    roomy = Box(said, least=(scale.for_text(scale.pick(520, 420)), 0))
    forms = [
        Row([Grow(roomy), Column(ways, scale.pick(12, 6))]),
        Column([said, Row([*map(Grow, ways)], 8, None)]),
        Column([said, *ways], 8),
    ]
    padding = scale.pick(36, 14), scale.pick(min(40, scale.tall / 24), 14)
    return Box(FirstThatFits(forms), styles.FELT._replace(corner=22), padding)


@part
def badge(scale: Scale, name: str) -> Node:
    """An icon, where a hero has no face."""
    side = scale.pick(*styles.Bulk.LARGE.value)
    ground = styles.INITIALS
    return Box(icon(name, side / 48), ground, least=(side, side), align=(0.5, 0.5))


@part
def line_up(scale: Scale, stops: Sequence[tuple[Action, Node]]) -> Node:
    """Each is made by `captioned`, and can be pressed."""
    return Grid(
        [Pressable(stop, action) for action, stop in stops], NO_GAP, least=scale.pick(112, 100)
    )


def captioned(picture: Node, *words: Node) -> Node:
    return Box(
        Column([picture, Box(Column(words, NO_GAP, 0.5), padding=(3, 0))], 4), padding=(0, 4)
    )
