"""The nodes that arrange several others. A child that is None is left out."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from tutor.ui.geometry.rect import Rect
from tutor.ui.view.layout import Layout, Node, Size, Surround, share_out
from tutor.ui.view.nodes import Grow
from tutor.ui.view.styles import ROOMY


@dataclass(frozen=True)
class Group(Node):
    children: Sequence[Node | None]
    gap: float = ROOMY
    align: float | None = None  # across its length; None stretches the children

    @property
    def present(self) -> list[Node]:
        return [child for child in self.children if child]


def _growths(children: Sequence[Node]) -> list[float]:
    return [child.share if isinstance(child, Grow) else 0 for child in children]


class Column(Group):
    def measure(self, layout: Layout, width: int) -> Size:
        sizes = [layout.size_of(child, width) for child in self.present]
        if not sizes:
            return Size(0, 0, 0, 0)
        widths, heights, least_widths, least_heights = zip(*sizes, strict=True)
        gaps = layout.px(self.gap) * (len(sizes) - 1)
        return Size(max(widths), sum(heights) + gaps, max(least_widths), sum(least_heights) + gaps)

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        children, gap, top = self.present, layout.px(self.gap), rect.top
        sizes = [layout.size_of(child, rect.width) for child in children]
        room = int(rect.height) - gap * (len(children) - 1)
        leasts, wants = [size.least_height for size in sizes], [size.height for size in sizes]
        heights = share_out(room, leasts, wants, _growths(children))
        around = around._replace(align=self.align or 0)
        for child, size, height in zip(children, sizes, heights, strict=True):
            band = Rect(rect.x, top - height, rect.width, height)
            if self.align is not None:
                band = band.aligned(min(size.width, rect.width), height, self.align, 0)
            child.place(layout, band, around)
            top -= height + gap


@dataclass(frozen=True)
class Row(Group):
    """With a child that grows, it takes all the width that it is given."""

    align: float | None = 0.5

    def measure(self, layout: Layout, width: int) -> Size:
        children = self.present
        if not children:
            return Size(0, 0, 0, 0)
        gaps, widths = (
            layout.px(self.gap) * (len(children) - 1),
            layout.once(self, self._widths, width),
        )
        sizes = [*map(layout.size_of, children, widths)]
        return Size(
            min(width, sum(widths) + gaps),
            max(size.height for size in sizes),
            sum(size.least_width for size in sizes) + gaps,
            max(size.least_height for size in sizes),
        )

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        left, around = rect.x, around._replace(align=0)
        for child, width in zip(
            self.present, layout.once(self, self._widths, rect.width), strict=True
        ):
            cell = Rect(left, rect.y, width, rect.height)
            if self.align is not None:
                height = min(rect.height, layout.size_of(child, width).height)
                cell = cell.aligned(width, height, 0, self.align)
            child.place(layout, cell, around)
            left += width + layout.px(self.gap)

    def _widths(self, layout: Layout, width: int) -> list[int]:
        children = self.present
        sizes = [layout.size_of(child, width) for child in children]
        room = width - layout.px(self.gap) * (len(children) - 1)
        leasts, wants = [size.least_width for size in sizes], [size.width for size in sizes]
        return share_out(room, leasts, wants, _growths(children))


class Flow(Group):
    """Rows that wrap. Its `align` is that of each row."""

    def measure(self, layout: Layout, width: int) -> Size:
        sizes = [layout.size_of(child, width) for child in self.present]
        least = max((size.least_width for size in sizes), default=0)
        return layout.size_of(layout.once(self, self._rows, width), width)._replace(
            least_width=least
        )

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        layout.once(self, self._rows, rect.width).place(layout, rect, around)

    def _rows(self, layout: Layout, width: int) -> Node:
        rows: list[list[Node]] = []
        gap, taken = layout.px(self.gap), 0
        for child in self.present:
            own = layout.size_of(child, width).width
            if not rows or taken + own > width:
                rows.append([])
                taken = 0
            rows[-1].append(child)
            taken += own + gap
        return Column([Row(row, self.gap, None) for row in rows], self.gap, self.align or 0)


@dataclass(frozen=True)
class Grid(Group):
    """Cells of one width, as many to a line as have room, and the lines as even as can be."""

    least: float = 0  # the width of a cell
    most: int = 99  # cells in a line

    def measure(self, layout: Layout, width: int) -> Size:
        lines, each = layout.once(self, self._lines, width)
        height = sum(height + layout.px(self.gap) for _cells, height in lines) - layout.px(self.gap)
        least = max((layout.size_of(child, each).least_width for child in self.present), default=0)
        return Size(width, max(0, height), least, max(0, height))

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        (lines, each), gap, top = (
            layout.once(self, self._lines, rect.width),
            layout.px(self.gap),
            rect.top,
        )
        for cells, height in lines:
            for index, child in enumerate(cells):
                cell = Rect(rect.x + index * (each + gap), top - height, each, height)
                child.place(layout, cell, around._replace(align=0))
            top -= height + gap

    def _lines(self, layout: Layout, width: int) -> tuple[list[tuple[list[Node], int]], int]:
        """Each with its height; and the width of a cell."""
        children, gap = self.present, layout.px(self.gap)
        if not children:
            return [], width
        leasts = (layout.size_of(child, width).least_width for child in children)
        across = max(
            1, min(self.most, (width + gap) // (max(1, layout.px(self.least), *leasts) + gap))
        )
        across = ceil(len(children) / ceil(len(children) / across))
        each = (width + gap) // across - gap
        lines = [children[first : first + across] for first in range(0, len(children), across)]
        heights = [max(layout.size_of(child, each).height for child in line) for line in lines]
        return list(zip(lines, heights, strict=True)), each


class Overlay(Group):
    """All in the same place, the last on top."""

    def measure(self, layout: Layout, width: int) -> Size:
        sizes = [layout.size_of(child, width) for child in self.present]
        return Size(*map(max, zip(*sizes, strict=True)))

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        for child in self.present:
            child.place(layout, rect, around)


class FirstThatFits(Group):
    """The first of its forms that has room, or else the last."""

    def measure(self, layout: Layout, width: int) -> Size:
        sizes = [layout.size_of(form, width) for form in self.present]
        fitting = [size for size in sizes if size.least_width <= width] or sizes[-1:]
        return Size(
            fitting[0].width,
            fitting[0].height,
            min(size.least_width for size in sizes),
            min(size.least_height for size in fitting),
        )

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        for form in self.present:
            size = layout.size_of(form, rect.width)
            if size.least_width <= rect.width and size.least_height <= rect.height:
                break
        form.place(layout, rect, around)
