"""What is drawn around the pieces: outlines under them, and labels over them."""

from collections.abc import Collection, Iterator, Mapping

from tutor.activity.board.pieces import Piece, Pieces
from tutor.activity.board.places import InRack, OnRow
from tutor.i18n import _
from tutor.rules.tiles import SUITS
from tutor.ui import theme
from tutor.ui.geometry.atlas import Picture
from tutor.ui.geometry.board import BoardLayout, Measures
from tutor.ui.geometry.rect import Rect, way_between
from tutor.ui.scale import is_phone, px, text_px
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box, row
from tutor.ui.widgets.text import Text, pill
from tutor.ui.widgets.typesetting import Style, line_height, width_of

# The halo and the badge of a piece that has just arrived, and of one laid in this turn.
NEWS, OWN = (theme.FRESH, Picture.SPARK), (theme.OWN, Picture.DOT)

_CAPTION = Style(theme.BODY, theme.CARD)
_FAULT = Style(15, is_bold=True)
_BANNER = Style(theme.SMALL, theme.CARD)


def caption_height() -> float:
    return line_height(_CAPTION)


def caption_width(caption: str) -> float:
    return min(width_of(caption, _CAPTION), px(360))


def measures(has_foot: bool) -> Measures:
    foot = _foot_height() if has_foot else 0
    widest, comfortable = (64, 34) if is_phone() else (96, 46)
    return Measures(px(1), caption_height(), caption_width, foot, widest, comfortable)


def foot_of(layout: BoardLayout) -> tuple[tuple[Picture | None, str], ...]:
    """The banner, and what each mark on the board means."""
    scene, parts = layout.scene, list[tuple[Picture | None, str]]()
    if scene.banner:
        parts.append((None, scene.banner))
    if scene.locked:
        parts.append((Picture.PADLOCK, _("Se abre cuando te bajes")))
    if not (scene.fresh - scene.dimmed).isdisjoint(layout.pieces):
        parts.append((Picture.SPARK, _("Recién llegada")))
    if scene.own:
        parts.append((Picture.DOT, _("Tuya, de este turno")))
    return tuple(parts)


def foot_label(parts: tuple[tuple[Picture | None, str], ...], width: float) -> Box:
    """As many of the parts as fit, and always the first."""
    boxes: list[Box] = []
    for picture, words in parts:
        style = _BANNER if picture is None else Style(theme.TINY, theme.FELT_SOFT_INK)
        text = Text(words, _shrunk(words, style, width - px(50)))
        part = row([_badge(picture), text], 5) if picture else pill(text, theme.FELT_SHADE, (12, 1))
        if not boxes or sum(box.width + px(14) for box in boxes) + part.width < width - px(12):
            boxes.append(part)
    return row(boxes, 14)


def _badge(picture: Picture) -> Box:
    box = Box(text_px(18), text_px(18))
    with box.canvas:
        paint.badge(picture, box.inside.center, box.width)
    return box


def _foot_height() -> float:
    return line_height(_BANNER)


def draw_outlines(layout: BoardLayout, takers: Collection[int]) -> None:
    scene = layout.scene
    for row_id in scene.captions.keys() & layout.rows.keys():
        paint.fill(_plate(layout, row_id), theme.FELT_SHADE, corner=14, opacity=0.55)
    for rect in layout.gaps.values():
        paint.dashes(rect.grown(-px(1)), theme.FAULT)
    for row_id in {*takers, *scene.pointed, *scene.faults} & layout.rows.keys():
        around = _around(layout, layout.rows[row_id])
        if row_id in takers:
            paint.fill(around, theme.CARD, corner=12, opacity=0.3)
            paint.outline(around, theme.CARD)
        elif row_id in scene.pointed:
            paint.outline(around, theme.AMBER, thickness=4)
        elif row_id in scene.faults:
            paint.dashes(around, theme.FAULT)


def draw_padlocks(layout: BoardLayout) -> None:
    for row_id in layout.scene.locked:
        rect = layout.rows[row_id]
        paint.badge(Picture.PADLOCK, (rect.x, rect.y + px(4)), layout.grid.tile * 0.46)


def draw_arrow(start: Rect, end: Rect) -> None:
    """Dotted, to hide no number; and into its frame, or its head would seem to mean another row."""
    paint.outline(end.grown(px(4)), theme.AMBER)
    inside = end._replace(y=end.y + end.height * 0.3, height=end.height * 0.4)
    if (
        len(
            points := way_between(
                start, inside.centered(max(1, end.width - start.width), inside.height), px(13)
            )
        )
        > 2
    ):
        paint.arrow(points, theme.AMBER, is_dotted=True)


def labels(layout: BoardLayout, foot: Box) -> Iterator[tuple[Box, Rect]]:
    scene = layout.scene
    for row_id, caption in scene.captions.items():
        if caption and row_id in layout.rows:
            text = Text(caption, _shrunk(caption, _CAPTION, caption_width(caption)))
            yield text, _under(layout.rows[row_id], text, px(5))
    for row_id, rect in layout.gaps.items():
        tile = scene.gaps[row_id].tile
        size = rect.width * 42 / text_px(100)
        text = Text(
            f"{tile.number or ''}\n{SUITS[tile.color]}", Style(size, theme.FAULT, True, "center")
        )
        yield text, rect.centered(*text.size)
    tags, felt = list(_fault_tags(layout)), layout.felt
    yield from tags
    middle = felt.centered(*foot.size)._replace(y=felt.y + px(3))
    sides = (middle._replace(x=x) for x in (felt.x + px(6), felt.right - foot.width - px(6)))
    for place in (middle, *sides):
        if not any(place.overlaps(rect) for _tag, rect in tags):
            yield foot, place
            break


def landing_on_row(layout: BoardLayout, place: OnRow, index: int, moving: Pieces) -> None:
    pieces = next(each.pieces for each in layout.scene.rows if each.id == place.row)
    staying = [layout.pieces[piece] for piece in pieces if piece not in moving]
    paint.outline(_around(layout, layout.rows[place.row]), theme.AMBER, thickness=4)
    _caret(staying[min(index, len(staying) - 1)], after=index >= len(staying))


def landing_in_rack(layout: BoardLayout, place: InRack) -> None:
    if place.beside:
        rect = layout.pieces[place.beside]
        shift = 0.4 * rect.width * place.apart
        _caret(rect.moved(shift if place.after else -shift, 0), place.after)


def landing_as_new_row(rect: Rect) -> None:
    paint.fill(rect, theme.AMBER, corner=10, opacity=0.3)
    paint.outline(rect, theme.AMBER, corner=10)


def tallies(layout: BoardLayout, worths: Mapping[Piece, int]) -> Iterator[tuple[Box, Rect]]:
    """Over each piece what it counts, and over a row's last so far, their sum."""
    style = Style(min(theme.LARGE, layout.grid.tile * 30 / text_px(100)), is_bold=True)
    for each in layout.scene.rows:
        counted = [piece for piece in each.pieces if piece in worths]
        for index, piece in enumerate(counted):
            words = f"+{worths[piece]}" if index else str(worths[piece])
            if index and piece is counted[-1]:
                words += f" = {sum(map(worths.__getitem__, counted))}"
            label, tile = pill(Text(words, style), theme.AMBER, (6, 0)), layout.pieces[piece]
            x = max(tile.x, tile.centered(*label.size).x)
            yield label, Rect(x, tile.top - label.height * 0.3, *label.size)


def _plate(layout: BoardLayout, row_id: int) -> Rect:
    """A row and its caption lie on one, so that the caption is not taken for a neighbour's."""
    grid = layout.grid
    rect = grid.rect_at(layout.spots[row_id], layout.spans[row_id])
    below = caption_height() + px(2)
    return Rect(rect.x, rect.y - below, rect.width, rect.height + below).grown(
        min(px(9), grid.tile * 0.14)
    )


def _caret(tile: Rect, after: bool) -> None:
    seam = Rect(tile.right + px(1) if after else tile.x - px(1), tile.y, 0, tile.height)
    paint.panel(seam.centered(px(12), tile.height + px(26)), theme.AMBER, theme.INK, 6, 1.5)


def _fault_tags(layout: BoardLayout) -> Iterator[tuple[Box, Rect]]:
    """A tag that would cover another label, or small tiles, is cut down to a "!"."""
    gap, taken = layout.grid.line_gap, list[Rect]()
    for row_id, fault in layout.scene.faults.items():
        for words in (fault, "!") if layout.grid.tile >= text_px(40) else ("!",):
            tag = pill(Text(words, _FAULT), theme.FAULT, padding=(8, 2 * (words != "!")))
            drop = min(px(6), gap - tag.height + px(3))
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
    return row.grown(min(px(7), layout.grid.tile * 0.11))
