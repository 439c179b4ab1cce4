"""A rival as seen across the table: face, face-down base and a few words."""

from tutor.activity.actions import Action
from tutor.activity.board.scene import Rival
from tutor.i18n import _
from tutor.text.names import tile_count
from tutor.text.prose import shortened
from tutor.ui import theme
from tutor.ui.geometry.atlas import ASPECT, Picture
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import is_phone, px, sized
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box
from tutor.ui.widgets.buttons import Pressable, bar_height
from tutor.ui.widgets.faces import Portrait
from tutor.ui.widgets.text import BODY, fitted_text, pill
from tutor.ui.widgets.typesetting import Style, line_height

_BACK = 12  # dp, the width of a face-down tile


def seat_height() -> float:
    return bar_height() if is_phone() else bar_height() + _bubble_height() + px(4)


def seat(rival: Rival, width: float) -> Box:
    box, side = Box(width, seat_height()), min(bar_height(), sized(66, 44))
    ring = theme.AMBER if rival.is_playing else theme.CARD
    top, bubble = box.inside.cut_top(bar_height(), px(4))
    box.put_left(Portrait(rival.face, side, rival.name, ring), top)
    beside = top.cut_left(side, sized(10, 2))[1]
    if is_phone():
        return box.put_left(_count(rival, beside), beside)
    upper, lower = beside.cut_top(beside.height * 0.56)
    color = theme.STAR_ON_FELT if rival.is_nearly_out else theme.CARD
    words = f"**{shortened(rival.name, 12)}** {_status(rival)}"
    box.put_left(fitted_text(words, Style(theme.SMALL, color), *upper.size), upper)
    with box.canvas:
        _draw_backs(rival.tiles, lower)
    if rival.says:
        indent = side * 0.3 if width > px(260) else 0
        text = fitted_text(
            rival.says, Style(theme.SMALL), width - indent - px(22), bubble.height - px(4)
        )
        box.put(
            pill(text, theme.CARD, (10, 2), corner=12), indent, bubble.top - text.height - px(4)
        )
    return box


def pile(count: int, draw: Action, width: float, height: float) -> Pressable:
    heap = Pressable(_("Montón"), draw.run, width, height)
    heap.is_enabled = draw.is_enabled and count > 0
    words = f"**{count}**" if is_phone() else _("Montón · **{count}**").format(count=count)
    text = fitted_text(words, Style(theme.SMALL, theme.CARD), width - px(20), height * 0.36)
    label = pill(text, theme.FELT_SHADE, (9, 1))
    room = heap.inside.cut_bottom(label.height * 0.5)[1]
    side = min(room.height, room.width * 0.8)
    if count:
        with heap.canvas.before:
            paint.stretched("pile", room.centered(side / 0.8, side))
    return heap.put(label, (width - label.width) / 2, 0)


def _bubble_height() -> float:
    return max(px(36), line_height(Style(theme.SMALL)) + px(6))


def _count(rival: Rival, room: Rect) -> Box:
    if rival.is_nearly_out:
        text = fitted_text(f"**{rival.tiles}**", BODY, room.width - px(8), room.height)
        return pill(text, theme.FAULT, (4, 0))
    return fitted_text(f"**{rival.tiles}**", Style(theme.BODY, theme.CARD), *room.size)


def _status(rival: Rival) -> str:
    if rival.is_nearly_out:
        return f"{tile_count(rival.tiles)}, " + _("¡cuidado!")
    return tile_count(rival.tiles) if rival.has_opened else _("aún no se baja")


def _draw_backs(count: int, room: Rect) -> None:
    width = px(_BACK)
    step = min(width + px(1), (room.width - width) / max(1, count - 1))
    for index in range(count):
        paint.picture(
            Picture.BACK.cell,
            Rect(room.x + index * step, room.top - width * ASPECT - px(2), width, width * ASPECT),
        )
