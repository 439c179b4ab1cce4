"""What lies under a finger, and where pieces let go of there would land. Both err on generous."""

from collections.abc import Callable

from tutor.activity.board.drops import InRack, NewRow, OnRow, Place
from tutor.activity.board.pieces import Piece, Pieces, TileRow
from tutor.ui.geometry.board import BoardLayout
from tutor.ui.geometry.rect import Point

# In tile widths.
_TOUCH_REACH = 0.2
_ROW_REACH = 0.85
_TAKER_PULL = 0.5
_CRACK = 0.03  # between two tiles of a row is still on the row
_CLUSTER_REACH = 0.55
_EDGE_REACH = 0.25


def piece_at(layout: BoardLayout, point: Point) -> Piece | None:
    piece = min(layout.pieces, key=lambda p: layout.pieces[p].distance_to(point), default=None)
    if piece is None:
        return None
    rect = layout.pieces[piece]
    return piece if rect.distance_to(point) <= _TOUCH_REACH * rect.width else None


def place_at(
    layout: BoardLayout, point: Point, moving: Pieces, takes: Callable[[TileRow], bool]
) -> Place | None:
    """Between two rows, one that `takes` the pieces wins although the other is a little nearer."""
    edge = _EDGE_REACH * layout.grid.tile
    if layout.rack and layout.rack.distance_to(point) <= edge:
        return _in_rack(layout, point, moving)
    if layout.felt.distance_to(point) <= edge:
        return _on_felt(layout, point, moving, takes)
    return None


def _on_felt(
    layout: BoardLayout, point: Point, moving: Pieces, takes: Callable[[TileRow], bool]
) -> Place:
    tile = layout.grid.tile
    reach, remoteness = _ROW_REACH * tile, {}
    # Above and below a row is the next line, where a tile may be meant to lie by itself.
    half_gap = layout.grid.line_gap / 2 + _CRACK * tile
    rects = ((row, layout.rows[row.id]) for row in layout.scene.rows)
    near = (row for row, rect in rects if rect.y - half_gap <= point[1] <= rect.top + half_gap)
    for row in near:
        staying = [layout.pieces[piece] for piece in row.pieces if piece not in moving]
        places = [*staying, *filter(None, [layout.gaps.get(row.id)])] if staying else []
        distance = min((rect.distance_to(point) for rect in places), default=reach)
        if distance < reach:
            index = sum(rect.center[0] <= point[0] for rect in staying)
            if distance <= _CRACK * tile:
                return OnRow(row.id, index)
            pull = _TAKER_PULL * tile if takes(row) else 0
            remoteness[OnRow(row.id, index)] = distance - pull
    return min(remoteness, key=remoteness.__getitem__) if remoteness else NewRow()


def _in_rack(layout: BoardLayout, point: Point, moving: Pieces) -> InRack:
    pieces = layout.scene.rack.pieces if layout.scene.rack else ()
    if not pieces:
        return InRack()

    def remoteness(piece: Piece) -> tuple[int, float]:
        rect = layout.pieces[piece]
        return round(abs(rect.center[1] - point[1])), rect.distance_to(point)

    nearest = min(pieces, key=remoteness)
    rect = layout.pieces[nearest]
    beyond = max(rect.x - point[0], point[0] - rect.right)
    # The rim may be narrower than the reach; and a piece pulled off its own end wants a gap.
    rack = layout.rack or layout.felt
    rim = min(point[0] - rack.x, rack.right - point[0])
    is_apart = beyond > (0 if nearest in moving else min(_CLUSTER_REACH * rect.width, rim))
    return InRack(nearest, after=point[0] > rect.center[0], apart=is_apart)
