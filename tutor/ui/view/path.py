"""A chapter's lessons as stops along a path."""

from collections.abc import Sequence

from tutor.activity.learn.course_map import Reached, Waypoint
from tutor.ui import theme
from tutor.ui.scale import Scale
from tutor.ui.view.cards import stars
from tutor.ui.view.groups import Overlay
from tutor.ui.view.home import line_up
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Box, Picture, Text, centered, part
from tutor.ui.view.pictures import Bar, Disc, portrait, strip
from tutor.ui.view.styles import SMALL, TINY, Ink

_DISCS = {
    Reached.DONE: Disc(theme.FELT_CENTER, theme.FELT_SHADE),
    Reached.NEXT: Disc(theme.AMBER, theme.AMBER_EDGE, has_halo=True),
    Reached.AHEAD: Disc(theme.CARD, theme.EDGE),
}


@part
def path(scale: Scale, waypoints: Sequence[Waypoint]) -> Node:
    side = min(scale.pick(104, 80), scale.wide / 4)
    ways = [theme.FELT_CENTER if each.reached is Reached.DONE else theme.EDGE for each in waypoints]
    stretches = zip([None, *ways[:-1]], [*ways[:-1], None], strict=True)
    return line_up(
        [
            (
                each.action,
                [_disc(each, colors, side), Text(each.action.label, SMALL.bold), _status(each)],
            )
            for each, colors in zip(waypoints, stretches, strict=True)
        ]
    )


def _disc(waypoint: Waypoint, ways: tuple[str | None, str | None], side: float) -> Node:
    way = Box(Picture(Bar(ways), height=10, stretches=True), align=(None, 0.5))
    disc = Box(Picture(_DISCS[waypoint.reached], side, side), padding=(0, 6))
    cover = strip(waypoint.cover[:3], side * 0.27) if waypoint.cover else None
    sign = portrait(waypoint.face, side * 0.84) if waypoint.face else cover
    return Overlay([way, centered(disc), sign and centered(sign)])


def _status(waypoint: Waypoint) -> Node:
    if waypoint.stars is None:
        return Text(waypoint.status, TINY.in_ink(Ink.SOFT))
    return stars(waypoint.stars)
