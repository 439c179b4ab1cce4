"""The large cards of the first screen: the day's puzzle, a game, and exercises."""

from collections.abc import Callable

from tutor.activity.learn.challenges import Challenges
from tutor.activity.learn.exercises import ExerciseMenu
from tutor.bots.roster import BOTS
from tutor.i18n import _
from tutor.rules.notation import parse_table
from tutor.ui import theme
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.scale import px, sized, text_px
from tutor.ui.screens.learn.daily import week_strip
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box, padding, row
from tutor.ui.widgets.buttons import Pressable
from tutor.ui.widgets.cards import graph
from tutor.ui.widgets.faces import Portrait
from tutor.ui.widgets.text import SOFT, STRONG, Text, fitted_text, icon
from tutor.ui.widgets.tiles import TileStrip
from tutor.ui.widgets.typesetting import line_height


def playing_card(run: Callable[[], None], width: float, height: float) -> Box:
    def faces(room: Rect) -> Box:
        each = room.width // len(BOTS)
        has_names = each > text_px(70) and room.height > text_px(80)
        side = min(each - px(4), room.height - text_px(26) * has_names, px(96))
        seats = Box(room.width, side + text_px(26) * has_names)
        for index, (key, bot) in enumerate(BOTS.items()):
            place = Rect(index * each, 0, each, seats.height)
            seats.put_centered(Portrait(key, side), place.cut_top(side)[0])
            if has_names:
                name = Text(bot.name.split()[-1], SOFT._replace(size=15))
                seats.put_centered(name, place.cut_top(side)[1])
        return seats

    return _card(
        _("Jugar una partida"),
        "swords",
        _("Contra la máquina o en familia"),
        run,
        (width, height),
        faces,
    )


def daily_card(run: Callable[[], None], challenges: Challenges, width: float, height: float) -> Box:
    def week(room: Rect) -> Box:
        return week_strip(challenges, *room.size)

    detail = _("El mismo para toda la familia")
    return _card(_("El reto de hoy"), "calendar-days", detail, run, (width, height), week)


def exercises_card(run: Callable[[], None], menu: ExerciseMenu, width: float, height: float) -> Box:
    rating = menu.rating

    def picture(room: Rect) -> Box:
        if rating:
            return graph(menu.points(days=7), room.width, min(room.height, px(90)))
        tile = min(px(48), room.width / 7, room.height / 1.5)
        return row([TileStrip(tiles, tile) for tiles in parse_table("5-8R | 8A 8N")], 6)

    detail = (
        _("Tu puntaje: **{points}**").format(points=rating.points)
        if rating
        else _("A tu nivel, sin fin")
    )
    return _card(_("Ejercicios"), "puzzle", detail, run, (width, height), picture)


def _card(
    title: str,
    picture: str,
    detail: str,
    run: Callable[[], None],
    size: Point,
    make: Callable[[Rect], Box],
) -> Box:
    way = Pressable(title, run, *size)
    with way.canvas.before:
        paint.raised(way.inside, theme.CARD, theme.EDGE)
    inside = way.inside.grown(-padding())
    head, rest = inside.cut_top(max(sized(36, 40), inside.height * 0.2))
    foot, rest = rest.cut_bottom(min(inside.height * 0.25, 2 * line_height(SOFT)), px(2))
    sign = icon(picture, sized(28, 18))
    name = fitted_text(title, STRONG, head.width - sign.width - px(8), head.height)
    way.put_left(row([sign, name], 8), head).put_centered(make(rest), rest)
    return way.put_centered(fitted_text(detail, SOFT._replace(align="center"), *foot.size), foot)
