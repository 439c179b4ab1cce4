"""What lies under a finger, and where pieces let go of there would land. Both err on generous."""

from collections.abc import Callable, Iterator
from itertools import permutations

from tutor.activity.board.drops import CELLS_A_TILE, InRack, NewRow, OnRow, Place, Spot
from tutor.activity.board.pieces import Piece, Pieces, TileRow, tiles_of
from tutor.rules.melds import is_meld
from tutor.ui.geometry.board import BoardLayout
from tutor.ui.geometry.rect import Point, Rect

# In tile widths.
_TOUCH_REACH = 0.2
_ROW_REACH = 0.85
_TAKER_PULL = 0.5
_CRACK = 0.03  # between two tiles of a row is still on the row
_EDGE_REACH = 0.25


def piece_at(layout: BoardLayout, point: Point) -> Piece | None:
    rects, is_in_view = layout.pieces, layout.view.holds(point) or not layout.scrolls
    in_reach = (piece for piece in rects if is_in_view or piece not in layout.on_felt)
    piece = min(in_reach, key=lambda each: rects[each].distance_to(point), default=None)
    if piece is None:
        return None
    return piece if rects[piece].distance_to(point) <= _TOUCH_REACH * rects[piece].width else None


def place_at(
    layout: BoardLayout, point: Point, moving: Pieces, first: Rect, takes: Callable[[TileRow], bool]
) -> Place | None:
    """`first` is where the first piece is held. Between two rows, one that `takes` them wins."""
    edge = _EDGE_REACH * layout.grid.tile
    if layout.rack_grid and layout.rack_grid.area.distance_to(point) <= edge:
        return InRack(layout.rack_grid.spot_at(first))
    if layout.view.distance_to(point) > edge and not layout.felt.holds(point):
        return None
    x, y = point
    point = x, max(y, layout.view.y) if layout.scrolls else y
    if on_row := next(_bridges(layout, point, moving), None) or _row(layout, point, moving, takes):
        return on_row
    if layout.is_overview:  # whose spots are not the felt's
        return NewRow()
    line, cell = layout.grid.spot_at(first)
    return NewRow(Spot(min(line, max(layout.depth, layout.grid.lines, 1) - 1), cell))


def _bridges(layout: BoardLayout, point: Point, moving: Pieces) -> Iterator[OnRow]:
    """Pieces that just fill the gap between two rows, and make one set with them, join them."""
    apart = [row for row in layout.scene.rows if {*row.pieces}.isdisjoint(moving)]
    level = [row for row in apart if layout.rows[row.id].y <= point[1] <= layout.rows[row.id].top]
    for left, right in permutations(level, 2):
        start, end = layout.rows[left.id].right, layout.rows[right.id].x
        is_filled = end - start < (CELLS_A_TILE * len(moving) + 0.5) * layout.grid.cell
        is_between = is_filled and start <= point[0] <= end
        if is_between and is_meld(left.tiles + tiles_of(moving) + right.tiles):
            yield OnRow(left.id, len(left.pieces), right.id)


def _row(
    layout: BoardLayout, point: Point, moving: Pieces, takes: Callable[[TileRow], bool]
) -> OnRow | None:
    tile, (x, y) = layout.grid.tile, point
    reach, remoteness = _ROW_REACH * tile, {}
    # Above and below a row is the next line, where a tile may be meant to lie by itself.
    half_gap = layout.grid.line_gap / 2 + _CRACK * tile
    rects = ((row, layout.rows[row.id]) for row in layout.scene.rows)
    for row in (row for row, rect in rects if rect.y - half_gap <= y <= rect.top + half_gap):
        staying = [layout.pieces[piece] for piece in row.pieces if piece not in moving]
        places = [*staying, *filter(None, [layout.gaps.get(row.id)])] if staying else []
        distance = min((rect.distance_to(point) for rect in places), default=reach)
        if distance < reach:
            level = [rect for rect in staying if rect.y - half_gap <= y <= rect.top + half_gap]
            index = sum(rect.y - half_gap > y for rect in staying)  # those on the lines above
            index += sum(rect.center[0] <= x for rect in level)
            if distance <= _CRACK * tile:
                return OnRow(row.id, index)
            remoteness[OnRow(row.id, index)] = distance - (_TAKER_PULL * tile if takes(row) else 0)
    return min(remoteness, key=remoteness.__getitem__, default=None)
