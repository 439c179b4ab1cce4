"""The whole board: shares the height between felt and rack, and gives each piece its place."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from tutor.activity.board.pieces import Piece, Row
from tutor.activity.board.scene import Scene
from tutor.ui.geometry.atlas import ASPECT
from tutor.ui.geometry.felt import Claim, Felt, FeltPlan, Scale, Spot, arrange, fresh
from tutor.ui.geometry.rack import lines_needed, rack_height, rack_places
from tutor.ui.geometry.rect import Rect

NEW_ROW = 0  # the id of the empty place that invites a new row
_NEW_ROW_LENGTH = 2.3
# Tile widths, in dp.
_COMFORTABLE = 48
_WIDTHS = (84, 76, 70, 66, 60, 56, 52, *range(_COMFORTABLE, 8, -1))
_WIDEST_IN_A_GAME = 60
_WIDEST_IN_THE_RACK = 66
_GAP = 10
_FELT_RIM = 14


class Measures(NamedTuple):
    dp: float
    caption_height: float
    caption_width: Callable[[str], float]
    banner_height: float
    is_game: bool  # a game's table fills from the top left; a lesson's is centred, and larger
    strip_height: float = 0  # kept free between felt and rack


@dataclass(frozen=True)
class BoardLayout:
    scene: Scene
    felt: Rect
    grid: Rect  # the part of the felt that rows may take
    strip: Rect
    rack: Rect | None
    plan: FeltPlan
    rows: Mapping[int, Rect]
    pieces: Mapping[Piece, Rect]

    def spot_at(self, tile: Rect) -> Spot:
        """The nearest spot for a row whose first tile is there."""
        scale = self.plan.scale
        line = round((self.grid.top - self.plan.top - tile.top) / scale.pitch)
        last = int((self.grid.height - self.plan.top + scale.line_gap) / scale.pitch) - 1
        return Spot(max(0, min(line, last)), (tile.x - self.grid.x) / scale.step)

    def rect_at(self, spot: Spot, length: float) -> Rect:
        return _row_rect(self.grid, self.plan, spot, length)


def lay_out(
    scene: Scene,
    area: Rect,
    measures: Measures,
    previous: BoardLayout | None = None,
    wishes: Mapping[Piece, Spot] | None = None,
) -> BoardLayout:
    """`wishes` says where the player put down the row that has a certain piece."""
    claims = list(_claims(scene, measures, previous, wishes or {}))
    rack_tile, rack, strip, felt = _share_height(scene, area, measures, claims)
    grid = _grid_of(felt, scene, measures)
    plan = arrange(claims, _felt(grid, scene, measures), previous.plan if previous else None)
    rows = {}
    for claim in claims:
        line, x = plan.spots[claim.id]
        indent = (plan.scale.span(claim) - claim.length) / 2
        rows[claim.id] = _row_rect(grid, plan, Spot(line, x + indent), claim.length)
    pieces = {
        piece: rows[row.id].moved(index * plan.scale.step, 0)._replace(width=plan.scale.tile)
        for row in scene.rows
        for index, piece in enumerate(row.pieces)
    }
    if scene.rack and rack:
        places = rack_places([*map(len, scene.rack.clusters)], rack, rack_tile)
        pieces.update(zip(scene.rack.pieces, places, strict=True))
    return BoardLayout(scene, felt, grid, strip, rack, plan, rows, pieces)


def _row_rect(grid: Rect, plan: FeltPlan, spot: Spot, length: float) -> Rect:
    scale = plan.scale
    top = grid.top - plan.top - spot.line * scale.pitch
    width, height = (length - 1) * scale.step + scale.tile, scale.tile * ASPECT
    return Rect(grid.x + spot.x * scale.step, top - height, width, height)


def _share_height(
    scene: Scene, area: Rect, measures: Measures, claims: list[Claim]
) -> tuple[float, Rect | None, Rect, Rect]:
    """The rack's tiles are as large as they can be without the felt's being any smaller."""
    dp, gap = measures.dp, _GAP * measures.dp
    if scene.rack is None:
        return 0, None, *area.cut_bottom(measures.strip_height, gap * bool(measures.strip_height))
    clusters = [*map(len, scene.rack.clusters)]
    fewest_lines = lines_needed(clusters, scene.rack_room, area.width, _COMFORTABLE * dp)
    for tile in (width * dp for width in _WIDTHS if width <= _WIDEST_IN_THE_RACK):
        lines = lines_needed(clusters, scene.rack_room, area.width, tile)
        rack, rest = area.cut_bottom(rack_height(lines, tile), gap)
        strip, felt = rest.cut_bottom(measures.strip_height, gap * bool(measures.strip_height))
        is_luxury = tile > _COMFORTABLE * dp
        if is_luxury and (lines > fewest_lines or rack.height > felt.height * 0.3):
            continue
        room = _felt(_grid_of(felt, scene, measures), scene, measures)
        scale = next(
            each for each in reversed(room.scales) if each.tile >= min(tile, room.comfortable)
        )
        if fresh(claims, room, scale):
            break
    return tile, rack, strip, felt


def _grid_of(felt: Rect, scene: Scene, measures: Measures) -> Rect:
    inside = felt.grown(-_FELT_RIM * measures.dp)
    return inside.cut_bottom(measures.banner_height)[1] if scene.banner else inside


def _felt(grid: Rect, scene: Scene, measures: Measures) -> Felt:
    dp = measures.dp
    widths = [w * dp for w in _WIDTHS if w <= _WIDEST_IN_A_GAME or not measures.is_game]
    comfortable = _COMFORTABLE * dp
    roomy_gap = measures.caption_height + 14 * dp
    scales = [Scale(w, roomy_gap, True) for w in widths if w >= comfortable or scene.captions]
    if not scene.captions:
        scales += [Scale(w, w * 0.24, False) for w in widths if w <= comfortable]
    return Felt(grid.width, grid.height, scales, comfortable, is_centered=not measures.is_game)


def _claims(
    scene: Scene, measures: Measures, previous: BoardLayout | None, wishes: Mapping[Piece, Spot]
) -> Iterator[Claim]:
    invitation = previous.plan.spots.get(NEW_ROW) if previous else None
    before = {row.id: row for row in previous.scene.rows} if previous else {}
    for row in scene.rows:
        asked = next((wishes[piece] for piece in row.pieces if piece in wishes), None)
        wish = asked or (_former_spot(row, before, previous.plan) if previous else None)
        if wish is None:
            wish, invitation = invitation, None
        caption = scene.captions.get(row.id)
        width = 0 if caption is None else measures.caption_width(caption)
        yield Claim(row.id, len(row.pieces), width, wish, not asked and before.get(row.id) == row)
    # A game keeps the room between turns too, or the felt would breathe in and out.
    if scene.offers_new_row or measures.is_game:
        yield Claim(NEW_ROW, _NEW_ROW_LENGTH, wish=invitation, yields=True)


def _former_spot(row: Row, before: Mapping[int, Row], plan: FeltPlan) -> Spot | None:
    """Where it must lie for its pieces not to move: its own, or those that it split off with."""
    homes = Counter(old.id for old in before.values() for p in row.pieces if p in old.pieces)
    source = row.id if row.id in before else None
    for old_id, shared in homes.most_common(1) if source is None else ():
        source = old_id if shared > 1 and 2 * shared > len(row.pieces) else None
    if source is None:
        return None
    old, (line, x) = before[source].pieces, plan.spots[source]
    shifts = (old.index(piece) - index for index, piece in enumerate(row.pieces) if piece in old)
    return Spot(line, x + next(shifts, 0))
