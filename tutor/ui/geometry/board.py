"""The whole board: shares the height between felt and rack, and gives each piece its place."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from tutor.activity.board.pieces import Piece, TileRow
from tutor.activity.board.scene import Scene
from tutor.rules.tiles import HIGHEST
from tutor.ui.geometry.felt import (
    EASY_GAP,
    LEAST_GAP,
    Claim,
    FeltGrid,
    Spot,
    fits,
    just_enough,
    settle,
    tidy,
    with_room,
)
from tutor.ui.geometry.rack import RackShape, rack_places, rack_shape, shape_on
from tutor.ui.geometry.rect import Rect

# In dp.
_WIDTHS = (96, 84, 76, 70, 64, 60, 56, 52, *range(48, 30, -2), *range(30, 5, -1))
_GAP = 8
_FELT_RIM = 8
_LEAST_CAPTION = 104  # what a blank one may come to need
_SQUEEZES = (1, 0.85, 0.7, 0.6)  # of a row's width; at the last, its numbers still show
_RACK_PATIENCE = 0.88  # how far its tiles shrink, before the rack takes more of the table
_MOST_TO_LAY = 12  # tiles, for which a turn keeps room


class Measures(NamedTuple):
    dp: float
    caption_height: float
    caption_width: Callable[[str], float]
    foot_height: float  # kept free on the felt for a banner, and for what the marks mean
    widest: float = _WIDTHS[0]  # in dp, as is the next
    comfortable: float = 46  # near it, rows give up room to grow before tiles shrink further
    strip_height: float = 0  # kept free between felt and rack
    beside_rack: float = 0  # kept free to its right
    least_rack_height: float = 0


@dataclass(frozen=True)
class BoardLayout:
    scene: Scene
    frame: tuple[Rect, Measures]
    felt: Rect
    strip: Rect
    rack: Rect | None
    rack_lines: int
    grid: FeltGrid
    spots: Mapping[int, Spot]
    spans: Mapping[int, int]
    rows: Mapping[int, Rect]
    pieces: Mapping[Piece, Rect]
    gaps: Mapping[int, Rect]
    earlier: Mapping[TileRow, Spot]  # where each row lay in this turn, for undoing to put it back


def lay_out(
    scene: Scene,
    area: Rect,
    measures: Measures,
    previous: BoardLayout | None = None,
    wishes: Mapping[Piece, Spot] | None = None,
) -> BoardLayout:
    """`wishes` says where the player put down the row that has a certain piece."""
    if previous and (previous.frame != (area, measures) or scene.turn is None):
        previous = None
    shape, rack, strip, felt = _share_height(scene, area, measures, previous)
    is_same_turn = previous is not None and previous.scene.turn == scene.turn
    kept = _in_place(scene, measures, previous, wishes or {}) if previous and is_same_turn else None
    grid, claims, spots = kept or _afresh(scene, felt, measures, previous)
    spans = {claim.id: claim.span for claim in claims}
    rows, pieces, gaps = {}, {}, {}
    for row in scene.rows:
        in_row = scene.places_in(row)
        span = min(spans[row.id], grid.span(len(in_row)))  # a caption may take more
        indent = (spans[row.id] - span) * grid.cell / 2
        rect = rows[row.id] = grid.rect_at(spots[row.id], span).moved(indent, 0)
        step = (rect.width - grid.tile) / max(1, len(in_row) - 1)
        for index, piece in enumerate(in_row):
            spot = Rect(rect.x + index * step, rect.y, grid.tile, rect.height)
            if piece:
                pieces[piece] = spot
            else:
                gaps[row.id] = spot
    if scene.rack and rack:
        whole, on_show = scene.whole_rack or scene.rack, set(scene.rack.pieces)
        places = zip(
            whole.pieces, rack_places([*map(len, whole.clusters)], rack, shape), strict=True
        )
        pieces.update((piece, place) for piece, place in places if piece in on_show)
    earlier = dict(previous.earlier) if previous and is_same_turn and grid == previous.grid else {}
    earlier.update((row, spots[row.id]) for row in scene.rows)
    return BoardLayout(
        scene,
        (area, measures),
        felt,
        strip,
        rack,
        shape.lines,
        grid,
        spots,
        spans,
        rows,
        pieces,
        gaps,
        earlier,
    )


def _share_height(
    scene: Scene, area: Rect, measures: Measures, previous: BoardLayout | None
) -> tuple[RackShape, Rect | None, Rect, Rect]:
    dp, rack, shape = measures.dp, None, RackShape(0, 0)
    if scene.rack is not None:
        width, least = area.width - measures.beside_rack, (measures.comfortable - 2) * dp
        widest = min(measures.widest, 1.5 * measures.comfortable) * dp
        widest = min(widest, max(least + 4 * dp, area.height / 8))
        count = len((scene.whole_rack or scene.rack).pieces)
        shape = rack_shape(count, width, area.height, widest, least)
        height = shape.height
        if previous and previous.rack:  # or the table would change with each tile drawn
            same = shape_on(previous.rack_lines, count, width, previous.rack.height, widest)
            if same.tile >= min(shape.tile, _RACK_PATIENCE * least):
                shape, height = same, previous.rack.height
        band, area = area.cut_bottom(max(height, measures.least_rack_height), _GAP * dp)
        rack = band.centered(band.width, height)._replace(width=width)
    strip, felt = area.cut_bottom(measures.strip_height, _GAP * dp if measures.strip_height else 0)
    return shape, rack, strip, felt


_Arrangement = tuple[FeltGrid, list[Claim], dict[int, Spot]]


def _in_place(
    scene: Scene, measures: Measures, previous: BoardLayout, wishes: Mapping[Piece, Spot]
) -> _Arrangement | None:
    """Within a turn. A row that has room nowhere overlaps its own tiles, before others make way."""
    grid, claims = previous.grid, [*_claims(scene, measures, previous, wishes)]
    # Closing its own seams, which hides nothing, may spare a long row's neighbour.
    snug = [c._replace(span=c.span - c.span // 10) if c.has_grown else c for c in claims]
    for each in (claims, snug):
        spots = settle(each, grid)
        if spots is not None and all(spots[c.id] == c.wish for c in each if c.is_untouched):
            return grid, each, spots
    for share in _SQUEEZES:
        tighter = [
            claim if claim.is_untouched else claim._replace(span=2 + ceil((claim.span - 2) * share))
            for claim in claims
        ]
        if (spots := settle(tighter, grid)) is not None:
            return grid, tighter, spots
    claims.sort(key=lambda claim: claim.wish or Spot(grid.lines, 0))
    spots = tidy(claims, grid, LEAST_GAP)
    return None if spots is None else (grid, claims, spots)


def _afresh(
    scene: Scene, felt: Rect, measures: Measures, previous: BoardLayout | None
) -> _Arrangement:
    """Between turns. The rows stay where they are, if that leaves each some room to grow."""
    spots = settle([*_claims(scene, measures, previous, {})], previous.grid) if previous else None
    grid = _grid_for(scene, felt, measures, previous)
    claims = [Claim(row.id, _span(row, scene, grid, measures)) for row in scene.rows]
    is_new_block = scene.block and (previous is None or previous.scene.block != scene.block)
    if is_new_block and (stacked := _with_block(scene, claims, grid)):
        return grid, claims, stacked
    if scene.turn is None:
        grid = just_enough(claims, grid)
    is_kept = previous is not None and grid == previous.grid
    if spots and is_kept and (roomier := with_room(claims, spots, grid)):
        return grid, claims, roomier
    if known := spots or (previous.spots if previous else None):
        claims.sort(key=lambda claim: known.get(claim.id, Spot(grid.lines, 0)))
    tidied = (tidy(claims, grid, each) for each in range(EASY_GAP, 0, -1))
    # Only a felt of a few pixels has room for no grid: its rows run past its end.
    overflowing = {claim.id: Spot(line, 0) for line, claim in enumerate(claims)}
    return grid, claims, next((spots for spots in tidied if spots is not None), overflowing)


def _with_block(scene: Scene, claims: list[Claim], grid: FeltGrid) -> dict[int, Spot] | None:
    """In the middle, or where the others have no room around it, at the left."""
    indents = {row.id: 2 * scene.indent_of(row) for row in scene.rows if row.id in scene.block}
    if not indents or len(scene.block) > grid.lines:
        return None
    least = min(indents.values())
    width = max(indents[c.id] - least + c.span for c in claims if c.id in indents)
    top = (grid.lines - len(scene.block)) // 2
    for left in ((grid.cells - width) // 2, 0):
        wishes = {
            row: Spot(top + scene.block.index(row), left + indent - least)
            for row, indent in indents.items()
        }
        placed = [c._replace(wish=wishes.get(c.id), is_untouched=c.id in wishes) for c in claims]
        if spots := settle(placed, grid):
            return spots
    return None


def _grid_for(
    scene: Scene, felt: Rect, measures: Measures, previous: BoardLayout | None
) -> FeltGrid:
    """With the largest tiles that leave room for a turn. They never grow back within a game."""
    dp, is_turn = measures.dp, scene.turn is not None
    area = felt.grown(-_FELT_RIM * dp).cut_bottom(measures.foot_height)[1]
    in_rack = len((scene.whole_rack or scene.rack).pieces) if scene.rack else 0
    longest = max((len(row.pieces) for row in scene.rows), default=0)
    longest = min(HIGHEST, max(5, longest + min(2, in_rack))) if is_turn else longest
    widest = min(measures.widest * dp, previous.grid.tile) if previous else measures.widest * dp
    for tile in (width * dp for width in _WIDTHS if width * dp <= widest):
        is_tight = tile < 1.25 * measures.comfortable * dp
        line_gap = min(tile * (0.24 if is_tight else 0.32), 30 * dp)
        line_gap = (
            measures.caption_height + (22 if is_tight else 36) * dp if scene.captions else line_gap
        )
        grid = FeltGrid(area, tile, line_gap, bool(scene.captions))
        to_come = 1 + ceil(min(in_rack, _MOST_TO_LAY) / (6 if is_tight else 4)) if is_turn else 0
        claims = [Claim(row.id, _span(row, scene, grid, measures)) for row in scene.rows]
        claims += [Claim(0, grid.span(3))] * to_come
        gap = EASY_GAP if is_turn and tile >= 0.6 * measures.comfortable * dp else LEAST_GAP + 1
        if (
            grid.cells >= 2 * longest
            and grid.lines >= max(1, len(scene.block))
            and fits(claims, grid, gap)
        ):
            break
    return grid


def _span(row: TileRow, scene: Scene, grid: FeltGrid, measures: Measures) -> int:
    span, caption = grid.span(len(scene.places_in(row))), scene.captions.get(row.id)
    if caption is None:
        return span
    width = max(measures.caption_width(caption), _LEAST_CAPTION * measures.dp)
    return min(grid.cells, max(span, ceil(width / grid.cell)))


def _claims(
    scene: Scene, measures: Measures, previous: BoardLayout, wishes: Mapping[Piece, Spot]
) -> Iterator[Claim]:
    before = {row.id: row for row in previous.scene.rows}
    for row in scene.rows:
        span, old = _span(row, scene, previous.grid, measures), before.get(row.id)
        if asked := next((wishes[piece] for piece in row.pieces if piece in wishes), None):
            yield Claim(row.id, span, asked)
        elif old == row:
            span = previous.spans[row.id] if scene.turn == previous.scene.turn else span
            yield Claim(row.id, span, previous.spots[row.id], is_untouched=True)
        else:
            wish = previous.earlier.get(row) or _former_spot(row, before, previous)
            has_grown = wish is not None and (old is None or len(row.pieces) > len(old.pieces))
            yield Claim(row.id, span, wish, has_grown=has_grown)


def _former_spot(row: TileRow, before: Mapping[int, TileRow], previous: BoardLayout) -> Spot | None:
    """Where it must lie for its pieces not to move: its own, or those that it split off with."""
    source = before.get(row.id)
    if source is None:
        homes = Counter(old for old in before.values() for p in row.pieces if p in old.pieces)
        source = next((old for old, count in homes.most_common(1) if count > 1), None)
    if source is None:
        return None
    line, cell = previous.spots[source.id]
    places = previous.scene.places_in(source)
    shifts = (places.index(p) - index for index, p in enumerate(row.pieces) if p in places)
    shift = next(shifts, 0)
    return Spot(line, cell + 2 * shift)


def free_place(layout: BoardLayout, tiles: int) -> Rect | None:
    """Bare felt for a new row of so many tiles, out of reach of the others."""
    grid = layout.grid
    taken = [
        Claim(row.id, layout.spans[row.id], layout.spots[row.id], True) for row in layout.scene.rows
    ]
    for count in range(tiles + 2, 0, -1):
        if spots := settle([*taken, Claim(-1, grid.span(count))], grid):
            wide = grid.rect_at(spots[-1], grid.span(count))
            return wide.centered(grid.tile, wide.height)
    return None
