"""What is drawn around the pieces: outlines, padlocks, arrows, and where a drop will land."""

from collections.abc import Collection

from tutor.activity.board.drops import InRack, OnRow
from tutor.activity.board.pieces import Pieces
from tutor.ui import theme
from tutor.ui.geometry.atlas import Emblem, cell_of
from tutor.ui.geometry.board import BoardLayout
from tutor.ui.geometry.rect import Rect, way_between
from tutor.ui.render import paint
from tutor.ui.scale import px

# The halo and the badge of a piece that has just arrived, and of one laid in this turn.
NEWS, OWN = (theme.FRESH, Emblem.SPARK), (theme.OWN, Emblem.DOT)


def draw_outlines(layout: BoardLayout, takers: Collection[int]) -> None:
    scene = layout.scene
    for row_id in scene.captions.keys() & layout.rows.keys():
        paint.fill(_plate(layout, row_id), theme.FELT_SHADE, corner=14, opacity=0.55)
    for row_id, rect in layout.gaps.items():
        paint.picture(cell_of(scene.gaps[row_id].tile), rect, opacity=0.35)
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
        paint.badge(Emblem.PADLOCK, (rect.x, rect.y + px(4)), layout.grid.tile * 0.46)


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


def _plate(layout: BoardLayout, row_id: int) -> Rect:
    """A row and its caption lie on one, so that the caption is not taken for a neighbour's."""
    grid = layout.grid
    rect = grid.rect_at(layout.spots[row_id], layout.spans[row_id])
    below = layout.frame[1].caption_height + px(2)
    return Rect(rect.x, rect.y - below, rect.width, rect.height + below).grown(
        min(px(9), grid.tile * 0.14)
    )


def _caret(tile: Rect, after: bool) -> None:
    seam = Rect(tile.right + px(1) if after else tile.x - px(1), tile.y, 0, tile.height)
    paint.panel(seam.centered(px(12), tile.height + px(26)), theme.AMBER, theme.INK, 6, 1.5)


def _around(layout: BoardLayout, row: Rect) -> Rect:
    return row.grown(min(px(7), layout.grid.tile * 0.11))
