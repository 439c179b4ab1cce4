"""What the felt does by itself: bringing things into sight, and gliding."""

from tutor.activity.board.drops import OnRow
from tutor.activity.board.pieces import Piece
from tutor.activity.board.scene import Scene
from tutor.rules.tiles import JOKER
from tutor.ui.geometry.board import BoardLayout
from tutor.ui.geometry.rect import Point, Rect, around

# In tile widths.
_EDGE = 0.7  # a piece held this near it scrolls the felt
_FASTEST = 11  # a second


def showing_the_news(layout: BoardLayout, before: Scene | None) -> BoardLayout:
    """What is newly pointed at, or else what has just been laid or moved."""
    if not layout.scrolls:
        return layout
    scene, before = layout.scene, before or Scene()
    stops = scene.cue.stops if scene.cue and scene.cue != before.cue else ()
    rows = {stop.row for stop in stops if isinstance(stop, OnRow)} | scene.pointed - before.pointed
    pieces = {stop for stop in stops if isinstance(stop, Piece)} | scene.lit - before.lit
    rects = [layout.rows[row] for row in rows if row in layout.rows] + _of(pieces, layout)
    if not rects and scene.turn == before.turn:
        homes = {piece: row.id for row in before.rows for piece in row.pieces}
        arrived = {p for row in scene.rows for p in row.pieces if homes.get(p) != row.id}
        rects = _of(arrived, layout)
    elif not rects and layout.overflows:
        rects = _of(scene.fresh, layout)
    return layout.revealing(around(rects)) if rects else layout


def moves_by_itself(before: BoardLayout, after: BoardLayout) -> bool:
    """Sets are put in order, or a joker or a row that has grown must go elsewhere."""
    if after.scene.turn != before.scene.turn:
        return after.scene.turn is not None
    changed = {*after.scene.rows} - {*before.scene.rows}
    return any(JOKER in row.tiles for row in changed) or bool(after.now.displaced)


def speed_at(layout: BoardLayout, point: Point) -> float:
    """Downward, for a piece that is held near an end of the felt."""
    view, tile, (x, y) = layout.view, layout.grid.tile, point
    is_over_the_rack = layout.rack is not None and y <= layout.rack.top
    if not layout.scrolls or is_over_the_rack or not view.x <= x <= view.right:
        return 0
    below, above = view.y + _EDGE * tile - y, y - (view.top - _EDGE * tile)
    urge = min(1, max(below, above, 0) / (2 * _EDGE * tile))
    return _FASTEST * tile * (urge if below > 0 else -urge)


def _of(pieces: set[Piece] | frozenset[Piece], layout: BoardLayout) -> list[Rect]:
    return [layout.pieces[piece] for piece in pieces & layout.on_felt]
