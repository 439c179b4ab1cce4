"""How each kind of mark is drawn, into whichever canvas is open."""

from collections.abc import Callable
from typing import Any

from kivy.graphics import Line, Mesh, SmoothLine

from tutor.activity.match.replay import Sign
from tutor.ui import theme
from tutor.ui.geometry import atlas
from tutor.ui.geometry.atlas import ASPECT
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.icons import CODE_POINTS
from tutor.ui.render import lettering, paint
from tutor.ui.render.dealing import draw_dealing
from tutor.ui.scale import px
from tutor.ui.view.nodes import Backdrop, Lettering
from tutor.ui.view.pictures import (
    Backs,
    Badge,
    Bar,
    Disc,
    Glyph,
    Graph,
    Image,
    Meter,
    Portrait,
    SignDisc,
    Strip,
)
from tutor.ui.view.round_table import Dealing
from tutor.ui.view.slots import EVERY_TILE, Chances, Palette, Timeline
from tutor.ui.view.styles import Ground

_SIGN_COLORS = {
    Sign.BEST: theme.WELL_DONE,
    Sign.CLEAN: theme.WELL_DONE,
    Sign.MISTAKE: theme.ALARM,
    Sign.MISSED: theme.SOFT_INK,
    Sign.PRACTICE: theme.FELT_CENTER,
}


def _backdrop(mark: Backdrop, rect: Rect, under: Ground) -> None:
    ground = mark.ground
    if ground.fill == theme.FELT_CENTER:
        paint.felt(rect, under.fill if ground.corner else None)
    elif not ground.corner:
        paint.flat(rect, ground.fill, ground.opacity)
    elif ground.edge and ground.lip:
        paint.fill(rect, ground.edge, ground.corner)
        paint.fill(rect.grown(-px(1.5)).cut_bottom(px(2.5))[1], ground.fill, ground.corner - 1)
    elif ground.edge:
        paint.panel(rect, ground.fill, ground.edge, ground.corner, thickness=3)
    elif ground.lip:
        paint.raised(rect, ground.fill, ground.lip, ground.corner)
    else:
        paint.fill(rect, ground.fill, ground.corner)


def _strip(mark: Strip, rect: Rect, _under: Ground) -> None:
    for tile, stands_for, place in mark.cells(rect):
        paint.picture(atlas.cell_of(tile, stands_for), place)
    unlit = list(mark.lit)
    for tile, _stands_for, place in mark.cells(rect):
        if tile in unlit:
            unlit.remove(tile)
            paint.outline(place.grown(px(2)), theme.LOOK, corner=7)


def _backs(mark: Backs, rect: Rect, _under: Ground) -> None:
    width = rect.height / ASPECT
    step = min(width + px(1), (rect.width - width) / max(1, mark.tiles - 1))
    for index in range(mark.tiles if rect.width > 3 * width else 0):
        paint.picture(atlas.Emblem.BACK.cell, rect._replace(x=rect.x + index * step, width=width))


def _portrait(mark: Portrait, rect: Rect, _under: Ground) -> None:
    ring = max(px(2), rect.width * (0.04 if mark.ring == theme.CARD else 0.08))
    paint.circle(rect, mark.ring)
    paint.stretched(f"bot-{mark.bot}", rect.grown(-ring))


def _disc(mark: Disc, rect: Rect, _under: Ground) -> None:
    if mark.has_halo:
        paint.circle(rect.grown(px(6)), mark.color, opacity=0.3)
    if mark.lip:
        paint.circle(rect.moved(0, -px(4)), mark.lip)
    paint.circle(rect, mark.color)


def _bar(mark: Bar, rect: Rect, _under: Ground) -> None:
    each = rect.width / len(mark.colors)
    for index, color in enumerate(mark.colors):
        part = rect._replace(x=rect.x + index * each, width=each)
        if color and mark.is_parted:
            paint.fill(part._replace(width=each - min(px(5), each / 4)), color, 6)
        elif color:
            paint.flat(part, color)


def _meter(mark: Meter, rect: Rect, _under: Ground) -> None:
    paint.fill(rect, theme.EDGE)
    if mark.share:
        paint.fill(
            rect._replace(width=max(rect.height, rect.width * mark.share)), theme.FELT_CENTER
        )


def _graph(mark: Graph, rect: Rect, _under: Ground) -> None:
    plot, least = rect.grown(-px(6)), min(mark.values)
    across, up = (
        plot.width / (len(mark.values) - 1),
        plot.height / max(40, max(mark.values) - least),
    )
    points = ((plot.x + n * across, plot.y + (v - least) * up) for n, v in enumerate(mark.values))
    paint.ink(theme.FELT_CENTER)
    Line(points=[number for point in points for number in point], width=px(2))


def _palette(mark: Palette, rect: Rect, _under: Ground) -> None:
    paint.fill(rect, theme.SAND, 12)
    for tile in EVERY_TILE:
        opacity = 0.25 if tile in mark.spent else 1
        paint.picture(atlas.cell_of(tile), mark.face(rect, tile), opacity)


def _timeline(mark: Timeline, rect: Rect, _under: Ground) -> list[Any]:
    turns, (x, _y) = len(mark.counts[0]), mark.point(rect, mark.turn + 1, 0)
    band = rect._replace(x=x, width=0).centered(
        max(px(10), min(rect.width / turns, px(44))), rect.height
    )
    paint.fill(rect, theme.CARD)
    paint.flat(band.kept_inside(rect), theme.LOOK, opacity=0.45)
    for seat in reversed(range(len(mark.counts))):
        paint.ink(theme.PLAYERS[seat])
        points = (mark.point(rect, turn, seat) for turn in range(turns))
        SmoothLine(points=[number for point in points for number in point], width=px(1.8))
    places = ((sign, mark.point(rect, turn + 1, seat)) for turn, seat, sign in mark.moments)
    return [_seal_at(sign, point, 28, rect) for sign, point in places]


def _chances(mark: Chances, rect: Rect, _under: Ground) -> list[Any]:
    plot, points = mark.plot(rect), mark.path(rect)
    area = [each for x, y in points for each in (x, plot.y, 0, 0, x, y, 0, 0)]
    paint.ink(theme.FELT_CENTER, opacity=0.14)
    Mesh(vertices=area, indices=list(range(2 * len(points))), mode="triangle_strip")
    for x in range(round(plot.x), round(plot.right), round(px(12))):
        paint.flat(Rect(x, plot.center[1], px(6), max(1, px(1))), theme.SOFT_INK, opacity=0.5)
    paint.ink(theme.FELT_CENTER)
    SmoothLine(points=[number for point in points for number in point], width=px(2))
    return [_seal_at(sign, mark.point(rect, number), 32, rect) for number, sign in mark.signs]


def _seal_at(sign: Sign, point: Point, side: float, within: Rect) -> Any:
    return _seal(sign, Rect(*point, 0, 0).centered(px(side), px(side)).kept_inside(within))


def _seal(sign: Sign, disc: Rect) -> Any:
    paint.circle(disc, _SIGN_COLORS[sign])
    font = theme.font_for(sign.value) or theme.BOLD_FONT
    return lettering.sign(sign.value, font, disc.grown(-px(5)), theme.CARD)


def _glyph(mark: Glyph, rect: Rect, under: Ground) -> Any:
    return lettering.sign(chr(CODE_POINTS[mark.name]), theme.ICON_FONT, rect, under.ink)


# Each is given the mark, its place and the ground under it. What it returns must be kept alive.
PAINTERS: dict[type, Callable[[Any, Rect, Ground], object]] = {
    Backdrop: _backdrop,
    Backs: _backs,
    Badge: lambda mark, rect, _under: paint.badge(mark.picture, rect.center, rect.width),
    Bar: _bar,
    Chances: _chances,
    Dealing: draw_dealing,
    Disc: _disc,
    Glyph: _glyph,
    Graph: _graph,
    Image: lambda mark, rect, _under: paint.stretched(mark.name, rect),
    Lettering: lambda mark, rect, _under: lettering.write(mark, rect),
    Meter: _meter,
    Palette: _palette,
    Portrait: _portrait,
    SignDisc: lambda mark, rect, _under: _seal(mark.sign, rect),
    Strip: _strip,
    Timeline: _timeline,
}
