"""The rows on the felt: the size of their tiles and their places as a turn begins, and after."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from tutor.activity.board.berths import Berth, Berths
from tutor.activity.board.drops import CELLS_A_TILE, Spot
from tutor.activity.board.pieces import Rows, TileRow
from tutor.activity.board.scene import Scene
from tutor.rules.melds import SHORTEST, is_meld
from tutor.ui.geometry.atlas import ASPECT
from tutor.ui.geometry.felt import EASY_GAP, LEAST_GAP, Claim, FeltGrid, beside, depth_of, settle
from tutor.ui.geometry.flow import around_a_block, in_given_order
from tutor.ui.geometry.lanes import TWO_GROUPS, in_lanes
from tutor.ui.geometry.measures import Measures
from tutor.ui.geometry.rect import Rect

# In dp.
_WIDTHS = (96, 84, 76, 70, 64, 60, 56, 52, *range(48, 30, -2), *range(30, 5, -1))
_LEAST_CAPTION = 104  # what a blank one may come to need
# In tile widths.
_LEAST_LINE_GAP, _WIDEST_LINE_GAP = 0.2, 0.45
_FEWEST_TO_CLOSE_UP = 6  # tiles; fewer would hide a digit
_NEW_SETS = 2  # for which a turn keeps room in sight


class Arrangement(NamedTuple):
    grid: FeltGrid
    claims: dict[int, Claim]
    spots: dict[int, Spot]
    divider: int | None = None

    @property
    def depth(self) -> int:
        return depth_of([*self.claims.values()], self.spots)

    @property
    def displaced(self) -> list[Claim]:
        """Those that had no room on the line that they wished for."""
        return [c for c in self.claims.values() if c.wish and c.wish.line != self.spots[c.id].line]

    def room_for(self, *lengths: int) -> list[Spot]:
        """Where new rows of so many tiles would lie."""
        more = [self.grid.claim(-index, tiles) for index, tiles in enumerate(lengths, 1)]
        spots = beside([*self.claims.values()], self.spots, more, self.grid)
        return [spots[claim.id] for claim in more]

    def berths_of(self, scene: Scene) -> Berths:
        spots = ((row, self.spots[row.id]) for row in scene.rows)
        by_row = {
            row: Berth(Spot(line, cell + _lead(row, scene)), is_settled=True)
            for row, (line, cell) in spots
        }
        return Berths(self.grid.cells, by_row)


def at_the_start(scene: Scene, area: Rect, measures: Measures) -> Arrangement:
    """With the largest tiles that leave room for a turn. Where none do, the felt scrolls."""
    scene = replace(scene, rows=scene.first_rows, gaps={} if scene.is_ordered else scene.gaps)
    longest = max((len(scene.places_in(row)) for row in scene.rows), default=0)
    longest = max(SHORTEST + 2, longest + 1) if scene.turn else longest
    cells = max(CELLS_A_TILE * longest, TWO_GROUPS if measures.is_a_game else 0)
    *larger, least = _grids(scene, area, measures)
    for grid in (*(grid for grid in larger if grid.cells >= cells), least):
        for laid in _ways_to_lay(scene, grid, measures, is_last=grid is least):
            if _has_room(laid, scene):
                return laid._replace(
                    grid=_aired(grid) if scene.turn else _in_the_middle(laid, _aired(grid))
                )
    return next(_ways_to_lay(scene, least, measures, is_last=False))


def in_the_turn(scene: Scene, start: Arrangement, known: Berths, measures: Measures) -> Arrangement:
    """A row with no berth goes back to where the turn found it, if it is as it was then."""
    homes = start.berths_of(replace(scene, rows=scene.first_rows)).by_row
    claims = {}
    for row in scene.rows:
        claim = _claim(row, scene, start.grid, measures)
        if berth := known.by_row.get(row) or homes.get(row):
            wish = Spot(berth.spot.line, berth.spot.cell - _lead(row, scene))
            is_untouched = berth.is_settled and row.id not in scene.gaps
            claim = claim._replace(wish=wish, is_untouched=is_untouched, has_grown=berth.has_grown)
        elif scene.is_ordered and is_meld(row.tiles):  # a new set goes near its kind
            ordered = in_lanes((*scene.first_rows, row), start.grid, measures.is_a_game)
            claim = claim._replace(near=ordered.spots[row.id])
        claims[row.id] = claim
    laid = start._replace(claims=claims, spots=settle([*claims.values()], start.grid))
    return min(laid, _snug(laid), key=lambda each: len(each.displaced)) if laid.displaced else laid


def _snug(laid: Arrangement) -> Arrangement:
    """A long row closes its seams by a cell, if that spares a row of its line from leaving it."""
    lines = {claim.wish.line for claim in laid.displaced if claim.wish}
    claims = dict(laid.claims)
    for row, claim in laid.claims.items():
        is_long = claim.lines == 1 and claim.span >= CELLS_A_TILE * _FEWEST_TO_CLOSE_UP
        if is_long and claim.wish and claim.wish.line in lines:
            claims[row] = claim._replace(span=claim.span - 1)
    return laid._replace(claims=claims, spots=settle([*claims.values()], laid.grid))


def _grids(scene: Scene, area: Rect, measures: Measures) -> Iterator[FeltGrid]:
    widths = [width * measures.dp for width in _WIDTHS if width <= measures.widest]
    if scene.tallies:  # they lie over their rows
        area = area._replace(height=area.height - measures.caption_height / 2)
    for tile in (*(width for width in widths if width > measures.least), measures.least):
        line_gap = measures.caption_height if scene.tallies else tile * _LEAST_LINE_GAP
        if scene.captions:
            line_gap = measures.caption_height + min(36 * measures.dp, tile * 0.5)
        yield FeltGrid(area, tile, line_gap, bool(scene.captions))


def _ways_to_lay(
    scene: Scene, grid: FeltGrid, measures: Measures, is_last: bool
) -> Iterator[Arrangement]:
    """The roomiest first. The tightest is only to spare the smallest tiles from scrolling."""
    claims = {row.id: _claim(row, scene, grid, measures) for row in scene.rows}
    in_order = [*claims.values()]
    if scene.block:
        rows = {row.id: row for row in scene.rows}
        indents = {row: CELLS_A_TILE * scene.indent_of(rows[row]) for row in scene.block}
        yield Arrangement(grid, claims, around_a_block(in_order, indents, grid))
    elif scene.is_ordered and _are_melds(scene.rows):
        spots, _depth, divider = in_lanes(scene.rows, grid, measures.is_a_game)
        yield Arrangement(grid, claims, spots, divider)
    else:
        gaps = [EASY_GAP if scene.turn else LEAST_GAP + 1, *([LEAST_GAP] if is_last else [])]
        for gap in gaps:
            yield Arrangement(grid, claims, in_given_order(in_order, grid, gap))


def _are_melds(rows: Rows) -> bool:
    return all(is_meld(row.tiles) for row in rows)


def _has_room(laid: Arrangement, scene: Scene) -> bool:
    lines = laid.grid.lines
    if max(1, laid.depth) > lines:
        return False
    to_come = [SHORTEST] * _NEW_SETS if scene.turn else []
    return all(spot.line < lines for spot in laid.room_for(*to_come))


def _aired(grid: FeltGrid) -> FeltGrid:
    """The height that is left over goes between the lines, and then above and below them."""
    lines = grid.lines
    if not grid.has_captions:
        gap = grid.area.height / lines - grid.tile * ASPECT
        grid = grid._replace(line_gap=max(grid.line_gap, min(gap, grid.tile * _WIDEST_LINE_GAP)))
    return grid._replace(area=grid.area.centered(grid.area.width, grid.height_of(lines)))


def _in_the_middle(laid: Arrangement, grid: FeltGrid) -> FeltGrid:
    """For rows that will not be moved, and so need not keep to the felt's own lines."""
    if not laid.spots:
        return grid
    above, left = (min(axis) for axis in zip(*laid.spots.values(), strict=True))
    right = grid.cells - max(
        laid.spots[row].cell + claim.span for row, claim in laid.claims.items()
    )
    below = grid.lines - laid.depth
    area = grid.area.moved(grid.cell * (right - left) / 2, grid.pitch * (above - below) / 2)
    return grid._replace(area=area)


def _claim(row: TileRow, scene: Scene, grid: FeltGrid, measures: Measures) -> Claim:
    claim, caption = grid.claim(row.id, len(scene.places_in(row))), scene.captions.get(row.id)
    if caption is None:
        return claim
    width = max(measures.caption_width(caption), _LEAST_CAPTION * measures.dp)
    return claim._replace(span=min(grid.cells, max(claim.span, ceil(width / grid.cell))))


def _lead(row: TileRow, scene: Scene) -> int:
    """The cells before its first piece, where a tile is awaited."""
    gap = scene.gaps.get(row.id)
    return CELLS_A_TILE if gap and gap.before == 0 else 0
