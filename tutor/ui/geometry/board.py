"""The whole board: shares the height between felt and rack, and gives each piece its place."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from operator import attrgetter

from tutor.activity.board.berths import Berths
from tutor.activity.board.drops import CELLS_A_TILE, Spot
from tutor.activity.board.pieces import Piece, TileRow
from tutor.activity.board.rack import Rack
from tutor.activity.board.scene import Scene
from tutor.rules.melds import SHORTEST
from tutor.ui.geometry.arranging import Arrangement, at_the_start, in_the_turn
from tutor.ui.geometry.felt import FeltGrid
from tutor.ui.geometry.measures import Measures
from tutor.ui.geometry.rack import RackGrid, rack_grid
from tutor.ui.geometry.rect import Rect, around

# In dp.
_GAP = 4
_FELT_RIM = 5, 8  # at its sides, and above and below
_LEAST_IN_OVERVIEW = 6


@dataclass(frozen=True)
class BoardLayout:
    """Its rectangles are in the window, as the felt is scrolled now."""

    scene: Scene
    frame: tuple[Rect, Measures]
    felt: Rect
    strip: Rect
    rack_grid: RackGrid | None
    whole_rack: Rack | None  # with a spot for every piece
    start: Arrangement
    now: Arrangement
    scroll: float = 0
    is_overview: bool = False
    covered: float = 0  # the height of the felt over which the strip has risen

    @property
    def rack(self) -> Rect | None:
        return self.rack_grid.area if self.rack_grid else None

    @cached_property
    def grid(self) -> FeltGrid:
        grid = self.now.grid
        return grid._replace(area=grid.area.moved(0, self.scroll))

    @cached_property
    def depth(self) -> int:
        """In lines. A turn always has room for one more set."""
        depth, lines = self.now.depth, self.now.grid.lines
        if not self.scene.turn or depth < lines:
            return depth
        return max(depth, self.now.room_for(SHORTEST)[0].line + 1)

    @property
    def overflows(self) -> bool:
        return self.depth > self.now.grid.lines

    @cached_property
    def scrolls(self) -> bool:
        """Also for a while, when words have risen over a row."""
        return self.overflows or bool(
            self.covered and self._bottom_of(self.now.depth) < self.view.y
        )

    @cached_property
    def view(self) -> Rect:
        """The part of the felt in which rows are seen."""
        measures = self.frame[1]
        button = measures.button_height if self.overflows else 0
        return self.felt.cut_bottom(self.covered + max(measures.foot_height, button))[1]

    @cached_property
    def hidden(self) -> float:
        """How far it scrolls. It is never less than how far it has."""
        bottom = self._bottom_of(self.depth) - _FELT_RIM[1] * self.frame[1].dp
        return max(self.scroll, self.view.y - bottom) if self.scrolls else 0

    @cached_property
    def places(self) -> Mapping[int, Mapping[Piece | None, Rect]]:
        """Those of each row, as it is read. None is its gap."""
        return {row.id: self._places_in(row) for row in self.scene.rows}

    @cached_property
    def pieces(self) -> Mapping[Piece, Rect]:
        on_felt = (pair for row in self.scene.rows for pair in self.places[row.id].items())
        pieces = {piece: rect for piece, rect in on_felt if piece}
        if self.scene.rack and self.rack_grid and self.whole_rack:
            spots = self.whole_rack.spots
            pieces |= {p: self.rack_grid.rect_at(spots[p]) for p in self.scene.rack.pieces}
        return pieces

    @cached_property
    def on_felt(self) -> frozenset[Piece]:
        return frozenset(piece for row in self.scene.rows for piece in row.pieces)

    @cached_property
    def rows(self) -> Mapping[int, Rect]:
        return {row: around(places.values()) for row, places in self.places.items()}

    @cached_property
    def gaps(self) -> Mapping[int, Rect]:
        return {row: places[None] for row, places in self.places.items() if None in places}

    @property
    def berths(self) -> Berths:
        return self.now.berths_of(self.scene)

    def scrolled_to(self, scroll: float) -> "BoardLayout":
        return self._at(max(0, min(round(scroll), self.hidden)))

    def scrolled_as(self, previous: "BoardLayout") -> "BoardLayout":
        """Within a turn a full felt does not slide back, even when words give back their room."""
        if self.overflows and self.start is previous.start:
            return self._at(previous.scroll)
        return self.scrolled_to(previous.scroll)

    def revealing(self, rect: Rect) -> "BoardLayout":
        """Scrolled no further than it must be. Of something too tall, the top."""
        wanted = rect.grown(_FELT_RIM[1] * self.frame[1].dp)
        rise = min(max(0, self.view.y - wanted.y), self.view.top - wanted.top)
        return self.scrolled_to(self.scroll + rise)

    def free_place(self, tiles: int) -> Rect:
        """Bare felt for a new row of so many tiles: out of the others' reach, and in sight."""
        for count in range(min(tiles + 2, self.grid.tiles_a_line), 0, -1):
            (spot,) = self.now.room_for(count)
            if spot.line < max(self.depth, self.grid.lines):
                break
        wide = self.grid.rect_at(spot, CELLS_A_TILE * count)
        return wide.centered(self.grid.tile, wide.height)

    def _at(self, scroll: float) -> "BoardLayout":
        return self if scroll == self.scroll else replace(self, scroll=scroll)

    def _bottom_of(self, lines: int) -> float:
        return self.now.grid.area.top - self.now.grid.height_of(lines)

    def _places_in(self, row: TileRow) -> dict[Piece | None, Rect]:
        places, spot = self.scene.places_in(row), self.now.spots[row.id]
        rects = _rects_of_row(self.grid, spot, self.now.claims[row.id].span, len(places))
        return dict(zip(places, rects, strict=True))


def lay_out(
    scene: Scene, area: Rect, measures: Measures, previous: BoardLayout | None = None
) -> BoardLayout:
    """Only within a turn does the `previous` one count: no table depends on those before it."""
    if previous and not _is_the_same_turn(scene, (area, measures), previous):
        previous = None
    rack, strip, felt = _share_height(scene, area, measures, previous)
    whole = (scene.whole_rack or scene.rack or Rack()).fitted(rack.size) if rack else None
    if previous and previous.felt == felt:
        start = previous.start
    else:
        start = at_the_start(scene, _room_for_rows(felt, measures), measures)
    now = start
    if scene.turn:
        now = in_the_turn(scene, start, _berths(scene, start, previous), measures)
    return BoardLayout(scene, (area, measures), felt, strip, rack, whole, start, now)


def overview_of(layout: BoardLayout) -> BoardLayout:
    """All the table at once, in tiles as small as that takes."""
    area, measures = layout.frame
    foot = max(measures.foot_height, measures.button_height)
    measures = measures._replace(least=_LEAST_IN_OVERVIEW * measures.dp, foot_height=foot)
    rows = sorted(layout.scene.rows, key=lambda row: layout.now.spots.get(row.id, Spot(0, 0)))
    scene = replace(layout.scene, rows=tuple(rows), start=None, turn=None, block=())
    room = _room_for_rows(layout.felt.cut_bottom(layout.covered)[1], measures)
    whole = at_the_start(scene, room, measures)
    return replace(
        layout,
        scene=scene,
        frame=(area, measures),
        start=whole,
        now=whole,
        scroll=0,
        is_overview=True,
    )


@lru_cache(maxsize=128)  # a move leaves most rows as they were
def _rects_of_row(grid: FeltGrid, spot: Spot, claimed: int, tiles: int) -> tuple[Rect, ...]:
    across = min(tiles, grid.tiles_a_line)
    span = min(claimed, CELLS_A_TILE * across)  # a caption may take more, a snug row less
    first = grid.rect_at(spot).moved((claimed - span) * grid.cell / 2, 0)
    step, pitch = (span - CELLS_A_TILE) * grid.cell / max(1, across - 1), grid.pitch
    return tuple(first.moved(n % across * step, -(n // across) * pitch) for n in range(tiles))


def _is_the_same_turn(scene: Scene, frame: tuple[Rect, Measures], previous: BoardLayout) -> bool:
    if scene.turn is None or previous.frame != frame:
        return False
    beginning = attrgetter("turn", "first_rows", "is_ordered")
    return bool(beginning(scene) == beginning(previous.scene))


def _berths(scene: Scene, start: Arrangement, previous: BoardLayout | None) -> Berths:
    """The draft's own; else, as for a rival's play, those that follow from what was on show."""
    if scene.berths.cells == start.grid.cells:
        return scene.berths
    if previous and previous.start is start and scene.rows != scene.first_rows:
        return previous.berths.after(scene.rows)
    return start.berths_of(replace(scene, rows=scene.first_rows)).after(scene.rows)


def _room_for_rows(felt: Rect, measures: Measures) -> Rect:
    sides, ends = (2 * rim * measures.dp for rim in _FELT_RIM)
    room = felt.cut_bottom(measures.foot_height)[1]
    return room.centered(room.width - sides, room.height - ends)


def _share_height(
    scene: Scene, area: Rect, measures: Measures, previous: BoardLayout | None
) -> tuple[RackGrid | None, Rect, Rect]:
    gap, (left, right) = _GAP * measures.dp, measures.sides
    middle = area._replace(x=area.x + left, width=area.width - left - right)
    rack, height = None, 0.0
    if scene.rack is not None:
        tiers = previous.rack_grid.size.lines if previous and previous.rack_grid else 0
        rack = rack_grid(scene.whole_rack or scene.rack, middle, measures, tiers)
        rack = rack._replace(area=middle._replace(height=rack.height))
        height = rack.height + gap
    strip = middle._replace(y=area.y + height, height=measures.strip_height)
    return rack, strip, area.cut_bottom(max(height + strip.height, measures.sides_height))[1]
