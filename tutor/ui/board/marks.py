"""What is drawn around the pieces: outlines under them, and labels over them."""

from collections.abc import Collection, Iterator

from tutor.activity.board.pieces import Pieces
from tutor.activity.board.places import InRack, OnRow
from tutor.i18n import _
from tutor.ui import theme
from tutor.ui.geometry.atlas import Picture
from tutor.ui.geometry.board import NEW_ROW, BoardLayout
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import px, text_px
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box
from tutor.ui.widgets.text import Text, pill
from tutor.ui.widgets.typesetting import Style, line_height, width_of

_CAPTION = Style(theme.BODY, theme.CARD)
_FAULT = Style(15, is_bold=True)
_BANNER = Style(theme.SMALL, theme.CARD)


def caption_height() -> float:
    return line_height(_CAPTION)


def caption_width(caption: str) -> float:
    return min(width_of(caption, _CAPTION), px(360))


def banner_height() -> float:
    return line_height(_BANNER) + px(4)


def draw_outlines(layout: BoardLayout, takers: Collection[int]) -> None:
    scene = layout.scene
    for row in scene.rows:
        around = _around(layout, layout.rows[row.id])
        if row.id in takers:
            paint.fill(around, theme.CARD, corner=12, opacity=0.3)
            paint.outline(around, theme.CARD)
        elif row.id in scene.pointed:
            paint.outline(around, theme.AMBER, thickness=4)
        elif row.id in scene.faults:
            paint.dashes(around, theme.FAULT)
    if scene.offers_new_row:
        paint.dashes(layout.rows[NEW_ROW], theme.CARD, opacity=0.65)


def draw_padlocks(layout: BoardLayout) -> None:
    for row_id in layout.scene.locked:
        rect = layout.rows[row_id]
        paint.badge(Picture.PADLOCK, (rect.x, rect.y + px(4)), layout.plan.scale.tile * 0.46)


def labels(layout: BoardLayout) -> Iterator[tuple[Box, Rect]]:
    scene, taken = layout.scene, []
    for row_id, caption in scene.captions.items():
        if caption:
            text = Text(caption, _shrunk(caption, _CAPTION, caption_width(caption)))
            yield text, _under(layout.rows[row_id], text, px(8))
    if scene.offers_new_row:
        rect, words = layout.rows[NEW_ROW], _("+ Juego nuevo")
        style = Style(theme.SMALL, theme.CARD, align="center")
        fitting = min(
            rect.height / 2.2 / line_height(style), rect.width * 0.22 / text_px(style.size)
        )
        text = Text(words, style._replace(size=style.size * min(1, fitting)), rect.width - px(8))
        taken.append(rect.centered(*text.size))
        yield text, taken[-1]
    if scene.banner:
        style = _shrunk(scene.banner, _BANNER, layout.grid.width - px(30))
        banner = pill(Text(scene.banner, style), theme.FELT_SHADE, padding=(12, 4))
        yield banner, layout.felt.centered(*banner.size)._replace(y=layout.felt.y + px(7))
    yield from _fault_tags(layout, taken)


def landing_on_row(layout: BoardLayout, place: OnRow, index: int, moving: Pieces) -> None:
    row = next(row for row in layout.scene.rows if row.id == place.row)
    staying = [layout.pieces[piece] for piece in row.pieces if piece not in moving]
    paint.outline(_around(layout, layout.rows[row.id]), theme.AMBER, thickness=4)
    _caret(staying[min(index, len(staying) - 1)], after=index >= len(staying))


def landing_in_rack(layout: BoardLayout, place: InRack) -> None:
    if place.beside:
        rect = layout.pieces[place.beside]
        shift = 0.4 * rect.width * place.apart
        _caret(rect.moved(shift if place.after else -shift, 0), place.after)


def landing_as_new_row(rect: Rect) -> None:
    paint.fill(rect, theme.AMBER, corner=10, opacity=0.3)
    paint.outline(rect, theme.AMBER, corner=10)


def _caret(tile: Rect, after: bool) -> None:
    seam = Rect(tile.right + px(1) if after else tile.x - px(1), tile.y, 0, tile.height)
    paint.panel(seam.centered(px(12), tile.height + px(26)), theme.AMBER, theme.INK, 6, 1.5)


def _fault_tags(layout: BoardLayout, taken: list[Rect]) -> Iterator[tuple[Box, Rect]]:
    """A tag that would cover another label is cut down to a "!"."""
    scale = layout.plan.scale
    for row_id, fault in layout.scene.faults.items():
        for words in (fault, "!"):
            tag = pill(Text(words, _FAULT), theme.FAULT, padding=(8, 2))
            drop = px(6) if scale.is_roomy else scale.line_gap - tag.height + px(3)
            rect = _under(layout.rows[row_id], tag, drop).kept_inside(layout.felt)
            if not any(map(rect.overlaps, taken)):
                taken.append(rect)
                yield tag, rect
                break


def _shrunk(prose: str, style: Style, width: float) -> Style:
    return style._replace(size=style.size * min(1, width / max(1, width_of(prose, style))))


def _under(row: Rect, label: Box, drop: float) -> Rect:
    return row.centered(*label.size)._replace(y=row.y - drop - label.height)


def _around(layout: BoardLayout, row: Rect) -> Rect:
    return row.grown(min(px(7), layout.plan.scale.tile * 0.11))
