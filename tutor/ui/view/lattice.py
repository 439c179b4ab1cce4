"""Cells in lines and columns, with a head and a foot that stay while the rest scrolls."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from tutor.ui import theme
from tutor.ui.geometry.rect import Rect
from tutor.ui.view.groups import Column
from tutor.ui.view.layout import Layout, Node, Size, Surround, share_out
from tutor.ui.view.nodes import Picture, Scroll
from tutor.ui.view.pictures import Bar
from tutor.ui.view.styles import NO_GAP

Cells = Sequence[Node]

RULE = Picture(Bar((theme.EDGE,)), height=1, stretches=True)


@dataclass(frozen=True)
class Lattice(Node):
    """Each column gets the least that all its cells need, and then its share of what is left."""

    shares: Sequence[float]
    head: Cells
    body: Sequence[Cells]
    foot: Sequence[Cells] = ()
    key: Hashable = None
    scrolls: bool = True  # or else it is as tall as all its lines
    starts_at_its_end: bool = False

    def measure(self, layout: Layout, width: int) -> Size:
        size = layout.size_of(layout.once(self, self._lines, width), width)
        return size._replace(least_width=sum(self._leasts(layout, width)))

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        layout.once(self, self._lines, rect.width).place(layout, rect, around)

    def _leasts(self, layout: Layout, width: int) -> list[int]:
        columns = zip(self.head, *self.body, *self.foot, strict=True)
        return [max(layout.size_of(cell, width).least_width for cell in each) for each in columns]

    def _lines(self, layout: Layout, width: int) -> Node:
        leasts = self._leasts(layout, width)
        widths = share_out(width, leasts, leasts, self.shares)
        head, *body = (_Line(cells, widths) for cells in (self.head, *self.body))
        middle: Node = Column([each for line in body for each in (line, RULE)][:-1], NO_GAP)
        if self.scrolls:
            middle = Scroll(middle, self.key, self.starts_at_its_end)
        foot = [RULE, *(_Line(cells, widths) for cells in self.foot)] if self.foot else []
        return Column([head, RULE, middle, *foot], NO_GAP)


@dataclass(frozen=True)
class _Line(Node):
    cells: Cells
    widths: Sequence[int]

    def measure(self, layout: Layout, width: int) -> Size:
        height = max(size.height for size in map(layout.size_of, self.cells, self.widths))
        return Size(width, height, 0, height)

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        left = rect.x
        for cell, width in zip(self.cells, self.widths, strict=True):
            cell.place(layout, Rect(left, rect.y, width, rect.height), around)
            left += width
