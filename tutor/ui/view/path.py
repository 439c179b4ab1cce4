"""A chapter's lessons as stops along a path."""

from collections.abc import Sequence

from tutor.activity.learn.course_map import Reached, Signpost, Waypoint
from tutor.ui import theme
from tutor.ui.scale import Scale
from tutor.ui.view.cards import stars
from tutor.ui.view.groups import Overlay
from tutor.ui.view.home import captioned, line_up
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Box, Picture, Text, centered
from tutor.ui.view.parts import remembered_part
from tutor.ui.view.pictures import Bar, Disc, portrait, strip
from tutor.ui.view.styles import SMALL, TINY, Ink

_DISCS = {
    Reached.DONE: Disc(theme.FELT_CENTER, theme.FELT_SHADE),
    Reached.NEXT: Disc(theme.AMBER, theme.AMBER_EDGE, has_halo=True),
    Reached.AHEAD: Disc(theme.CARD, theme.EDGE),
}


def path(waypoints: Sequence[Waypoint]) -> Node:
    ways = [
        theme.FELT_CENTER if each.sign.reached is Reached.DONE else theme.EDGE for each in waypoints
    ]
    stretches = zip([None, *ways[:-1]], [*ways[:-1], None], strict=True)
    return line_up(
        [
            (each.action, _stop(each.action.label, each.sign, colors))
            for each, colors in zip(waypoints, stretches, strict=True)
        ]
    )


@remembered_part
def _stop(scale: Scale, title: str, sign: Signpost, ways: tuple[str | None, str | None]) -> Node:
    side = min(scale.pick(104, 80), scale.wide / 4)
    way = Box(Picture(Bar(ways), height=10, stretches=True), align=(None, 0.5))
    disc = Box(Picture(_DISCS[sign.reached], side, side), padding=(0, 6))
    cover = strip(sign.cover[:3], side * 0.27) if sign.cover else None
    emblem = portrait(sign.face, side * 0.84) if sign.face else cover
    status = Text(sign.status, TINY.in_ink(Ink.SOFT)) if sign.stars is None else stars(sign.stars)
    picture = Overlay([way, centered(disc), emblem and centered(emblem)])
    return captioned(picture, Text(title, SMALL.bold), status)
