"""What is drawn around the pieces. Each colour has one meaning, and a shape of its own too.

Amber, dotted: the way to go. White: what is in hand, and where it will land. Blue glow: look here.
Coral, dashed: not a set yet. Green, with a tick: a good set.
"""

from collections.abc import Iterator

from tutor.activity.board.drops import CELLS_A_TILE, InRack, NewRow, OnRow, Place, Spot
from tutor.activity.board.pieces import Pieces
from tutor.ui import theme
from tutor.ui.geometry.atlas import Emblem, cell_of
from tutor.ui.geometry.board import BoardLayout
from tutor.ui.geometry.rect import Rect, way_between
from tutor.ui.render import paint
from tutor.ui.render.sheet import thumb
from tutor.ui.scale import px


def draw_under_rows(layout: BoardLayout) -> None:
    scene = layout.scene
    for row_id, claim in layout.now.claims.items():
        if row_id in scene.captions or claim.lines > 1:
            paint.fill(_plate(layout, row_id), theme.FELT_SHADE, corner=14, opacity=0.55)
    if (cell := layout.now.divider) is not None and scene.first_rows:
        _draw_divider(layout, cell)
    for row_id, rect in layout.gaps.items():
        paint.picture(cell_of(scene.gaps[row_id].tile), rect, opacity=0.35)
        paint.outline(rect.grown(-px(1)), theme.FELT_SOFT_INK, corner=8, thickness=1.5)
    for row_id in {*scene.pointed, *scene.faults, *scene.good} & layout.rows.keys():
        around = _around(layout, layout.rows[row_id])
        if row_id in scene.faults:
            paint.dashes(around, theme.NOT_YET)
        elif row_id in scene.pointed:
            paint.fill(around.grown(px(3)), theme.LOOK, corner=14, opacity=0.45)
            paint.outline(around, theme.LOOK, thickness=4)
        else:
            paint.outline(around, theme.GOOD)


def draw_over_rows(layout: BoardLayout) -> None:
    for emblem, rect in row_badges(layout):
        paint.badge(emblem, rect.center, rect.width)
    if piece := layout.scene.cut_before:
        _caret(layout.pieces[piece], after=False)


def row_badges(layout: BoardLayout) -> Iterator[tuple[Emblem, Rect]]:
    """Each lies beside its row, in the gap that any two rows keep. With no room it is left out."""
    scene, side = layout.scene, min(px(26), layout.grid.cell)
    emblems = dict.fromkeys(scene.good, Emblem.TICK) | dict.fromkeys(scene.locked, Emblem.PADLOCK)
    emblems |= dict.fromkeys(scene.faults, Emblem.WARNING)
    for row in (row for row in scene.rows if row.id in emblems):
        places = [*layout.places[row.id].values()]
        first, last = places[0], places[-1]
        after = Rect(last.right + px(0.5), last.top - side, side, side)
        before = Rect(first.x - px(0.5) - side, first.y, side, side)
        if after.right <= layout.felt.right:
            yield emblems[row.id], after
        elif before.x >= layout.felt.x:
            yield emblems[row.id], before


def caption_drop(layout: BoardLayout) -> float:
    """From a row to its caption: clear of a tile's glow."""
    return layout.grid.tile * 0.18


def draw_arrow(start: Rect, end: Rect) -> None:
    """Dotted, to hide no number; and into its frame, or its head would seem to mean another row."""
    paint.outline(end.grown(px(4)), theme.AMBER)
    inside = end.centered(max(1, end.width - start.width), end.height * 0.4)
    if len(points := way_between(start, inside, px(13))) > 2:
        paint.arrow(points, theme.AMBER, is_dotted=True)


def draw_landing(layout: BoardLayout, place: Place, moving: Pieces, index: int) -> None:
    """`index` is how many of a row's other pieces will lie before them."""
    if isinstance(place, OnRow):
        pieces = next(each.pieces for each in layout.scene.rows if each.id == place.row)
        staying = [layout.pieces[piece] for piece in pieces if piece not in moving]
        for row in filter(None, (place.row, place.next_row)):
            paint.outline(_around(layout, layout.rows[row]), theme.CARD)
        _caret(staying[min(index, len(staying) - 1)], after=index >= len(staying))
    elif isinstance(place, InRack) and place.spot and layout.rack_grid:
        _draw_bed(layout.rack_grid.rect_at(place.spot).kept_inside(layout.rack_grid.area))
    elif isinstance(place, NewRow) and place.spot:
        span = CELLS_A_TILE * min(len(moving), layout.grid.tiles_a_line)
        _draw_bed(layout.grid.rect_at(place.spot, span).kept_inside(layout.view))


def draw_scroll_bar(layout: BoardLayout) -> None:
    if layout.hidden:
        view = layout.view
        left = view.right + px(1 if layout.frame[1].is_a_game else -5)  # a game's felt has no edge
        track = Rect(left, view.y + px(16), px(4), view.height - px(32))
        paint.fill(track, theme.FELT_SHADE)
        paint.fill(thumb(track, layout.scroll, layout.hidden), theme.FELT_SOFT_INK)


def _draw_divider(layout: BoardLayout, cell: int) -> None:
    """It gives way to a row that has been put across it."""
    grid, claims = layout.grid, layout.now.claims
    spots = layout.now.spots.items()
    crossed = {spot.line for row, spot in spots if 0 <= cell - spot.cell <= claims[row].span}
    for line in set(range(max(layout.depth, grid.lines))) - crossed:
        tile = grid.rect_at(Spot(line, cell))
        stroke = Rect(tile.x - px(2), tile.y - grid.line_gap / 2, px(2), grid.pitch)
        paint.flat(stroke, theme.CARD, opacity=0.14)


def _draw_bed(rect: Rect) -> None:
    paint.fill(rect, theme.CARD, corner=10, opacity=0.25)
    paint.outline(rect, theme.CARD, corner=10, thickness=2)


def _plate(layout: BoardLayout, row_id: int) -> Rect:
    """It ties a row to its caption, or the two lines of a row that wraps."""
    grid, row = layout.grid, layout.rows[row_id]
    rect = grid.rect_at(layout.now.spots[row_id], layout.now.claims[row_id].span)
    has_caption = row_id in layout.scene.captions
    below = layout.frame[1].caption_height + caption_drop(layout) - px(3) if has_caption else 0
    plate = Rect(rect.x, row.y - below, rect.width, row.height + below)
    return plate.grown(min(px(9), grid.tile * 0.14 if below else grid.line_gap / 2))


def _caret(tile: Rect, after: bool) -> None:
    seam = Rect(tile.right + px(1) if after else tile.x - px(1), tile.y, 0, tile.height)
    bar = seam.centered(min(px(9), tile.width * 0.16), tile.height * 1.3)
    paint.panel(bar, theme.CARD, theme.INK, 5, 1.5)


def _around(layout: BoardLayout, row: Rect) -> Rect:
    return row.grown(min(px(7), layout.grid.tile * 0.11))
