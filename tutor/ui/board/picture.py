"""The board as it is drawn: felt and rack, the pieces and their marks. What scrolls is clipped."""

from itertools import islice

from kivy.clock import Clock
from kivy.graphics import Canvas, InstructionGroup

from tutor.activity.board.drops import NewRow, OnRow, Place
from tutor.activity.board.pieces import Piece
from tutor.rules.melds import SHORTEST
from tutor.ui.board import labels, marks
from tutor.ui.board.sprites import Sprites
from tutor.ui.geometry.board import BoardLayout
from tutor.ui.geometry.rect import Rect
from tutor.ui.render import paint
from tutor.ui.render.sheet import Sheet, clipped
from tutor.ui.scale import current_scale

_SECONDS_A_TALLY = 0.6


def rect_in_sight(layout: BoardLayout, stop: Piece | Place) -> Rect | None:
    """Where a finger would go for it: to the felt's edge, if it is scrolled past that."""
    if isinstance(stop, Piece):
        rect, is_on_felt = layout.pieces.get(stop), stop in layout.on_felt
    elif isinstance(stop, OnRow):
        rect, is_on_felt = layout.gaps.get(stop.row) or layout.rows.get(stop.row), True
    else:
        is_on_felt = isinstance(stop, NewRow)
        rect = layout.free_place(SHORTEST) if is_on_felt else layout.rack
    if rect and is_on_felt and not layout.view.holds(rect.center):
        return rect._replace(y=rect.center[1], height=0).kept_inside(layout.view)
    return rect


class BoardPicture:
    def __init__(self) -> None:
        self.canvas = InstructionGroup()
        self.sprites = Sprites(current_scale().is_animated)
        self.labels = Sheet()  # on the rows, and scrolling with them
        self._layout: BoardLayout | None = None
        self._ground, self._under, self._over, self._bar = (Canvas() for _layer in range(4))
        self._tallied = 0
        self._tally_timer = Clock.create_trigger(self._tally_one_more, _SECONDS_A_TALLY)

    def show(self, layout: BoardLayout, is_on_felt: bool) -> None:
        """All but the pieces."""
        drawn, self._layout = self._layout, layout
        if drawn is None or _surfaces(drawn) != _surfaces(layout):
            self._assemble(layout, is_on_felt)
        if drawn is None or drawn.scene.tallies != layout.scene.tallies:
            self._tallied = 0 if current_scale().is_animated else len(layout.scene.tallies)
        for canvas in (self._under, self._over, self._bar):
            canvas.clear()
        with self._under:
            marks.draw_under_rows(layout)
        with self._over:
            marks.draw_over_rows(layout)
        with self._bar:
            marks.draw_scroll_bar(layout)
            for piece, place in layout.scene.arrows:
                start, end = rect_in_sight(layout, piece), rect_in_sight(layout, place)
                if start and end:
                    marks.draw_arrow(start, end)
        self._draw_labels(layout)

    def _assemble(self, layout: BoardLayout, is_on_felt: bool) -> None:
        self._ground.clear()
        with self._ground:
            if not is_on_felt:
                paint.felt(layout.felt)
            if rack := layout.rack_grid:
                for line in range(rack.size.lines):
                    paint.wood(rack.tier(line), line == 0, line == rack.size.lines - 1)
        rows = [self._under, self.sprites.on_felt, self._over, self.labels.canvas]
        if layout.scrolls:
            rows = clipped(rows, layout.view)
        self.canvas.clear()
        for layer in (self._ground, *rows, self.sprites.in_rack, self._bar):
            self.canvas.add(layer)

    def _draw_labels(self, layout: BoardLayout) -> None:
        """One more tally at each tick, so that the points are seen to add up."""
        tallies = layout.scene.tallies
        so_far = dict(islice(tallies.items(), self._tallied + 1))
        self.labels.show([*labels.around_rows(layout), *labels.tallies(layout, so_far)])
        if self._tallied + 1 < len(tallies):
            self._tally_timer()

    def _tally_one_more(self, _elapsed: float) -> None:
        self._tallied += 1
        if self._layout:
            self._draw_labels(self._layout)


def _surfaces(layout: BoardLayout) -> object:
    return layout.felt, layout.rack_grid, layout.view, layout.scrolls
