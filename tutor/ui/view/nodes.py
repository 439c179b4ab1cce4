"""The nodes that hold one thing: a text, a picture, or another node. Lengths are in dp."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from tutor.activity.actions import Action
from tutor.ui.geometry.rect import Rect
from tutor.ui.view.layout import Layout, Node, Pane, Size, Surround
from tutor.ui.view.styles import BODY, Ground, Style
from tutor.ui.view.typesetting import Line, Paragraphs, height_of, measured, wrapped

UNBOUNDED = 1e6
_LEAST_TO_SCROLL_IN = 48


class Lettering(NamedTuple):
    prose: str
    lines: tuple[Line, ...]
    size: int
    color: str
    align: float


class Utterance(NamedTuple):
    prose: str


class Backdrop(NamedTuple):
    ground: Ground


class Tag(NamedTuple):
    """Names a place, for tiles to fly from."""

    name: Hashable


@dataclass(frozen=True)
class Text(Node):
    prose: str
    style: Style = BODY
    lines: int = 0  # it asks for the room to take no more, which is 1 or 2

    def measure(self, layout: Layout, width: int) -> Size:
        text = self._measured(layout)
        lines = wrapped(text, width, layout.ruler)
        height = height_of(lines, text.size) if self.prose else 0
        return Size(max(line.width for line in lines), height, text.least_width(self.lines), height)

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        if not self.prose:
            return
        text = self._measured(layout)
        lines = wrapped(text, int(rect.width), layout.ruler)
        size = max(line.width for line in lines), height_of(lines, text.size)
        color = getattr(around.ground, self.style.ink.value)
        lettering = Lettering(self.prose, lines, text.size, color, around.align)
        layout.leave(lettering, rect.aligned(*size, around.align, 0.5), around)
        if not around.is_silent:
            layout.leave(Utterance(self.prose), rect, around)

    def _measured(self, layout: Layout) -> Paragraphs:
        size = layout.scale.font_px(self.style.size)
        return measured(self.prose, self.style.is_bold, size, layout.ruler)


@dataclass(frozen=True)
class Picture(Node):
    """It keeps its shape, and is smaller where it has no room; unless it `stretches`."""

    mark: object  # the renderer knows how to draw each kind
    width: float = 0
    height: float = 0
    stretches: bool = False

    def measure(self, layout: Layout, width: int) -> Size:
        wanted, height = layout.px(self.width), layout.px(self.height)
        if wanted > width and not self.stretches:
            height = height * width // wanted
        return Size(min(wanted, width), height, wanted, height)

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        if not self.stretches:
            width, height, *_least = layout.size_of(self, rect.width)
            share = min(1, rect.height / max(1, height))
            rect = rect.aligned(int(width * share), int(height * share), around.align, 0.5)
        if self.mark is not None:
            layout.leave(self.mark, rect, around)


def space(width: float = 0, height: float = 0) -> Node:
    return Picture(None, width, height, stretches=True)


@dataclass(frozen=True)
class Box(Node):
    child: Node
    ground: Ground | None = None
    padding: tuple[float, float] = (0, 0)
    least: tuple[float, float] = (0, 0)
    most: tuple[float, float] = (UNBOUNDED, UNBOUNDED)
    # Where the child lies, across and from the top. With None it takes all the room that way.
    align: tuple[float | None, float | None] = (None, None)
    tag: Hashable = None
    is_still: bool = False

    def measure(self, layout: Layout, width: int) -> Size:
        px = layout.px
        width, sides, ends = min(width, px(self.most[0])), *(2 * px(p) for p in self.padding)
        inner = layout.size_of(self.child, width - sides)
        least_width = min(px(self.most[0]), max(px(self.least[0]), inner.least_width + sides))
        least_height = max(px(self.least[1]), inner.least_height + ends)
        return Size(
            min(width, max(least_width, inner.width + sides)),
            max(least_height, min(px(self.most[1]), inner.height + ends)),
            least_width,
            least_height,
        )

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        if rect.width > (most := layout.px(self.most[0])):
            rect = rect.aligned(most, rect.height, 0.5, 0)
        if self.is_still:
            around = around._replace(is_still=True)
        if self.ground:
            ground = self.ground.on(around.ground)
            layout.leave(Backdrop(ground), rect, around)
            around = around._replace(ground=ground)
        if self.tag is not None:
            layout.leave(Tag(self.tag), rect, around)
        x, y = layout.px(self.padding[0]), layout.px(self.padding[1])
        rect = Rect(rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y)
        across, down = self.align
        if self.align != (None, None):
            size = layout.size_of(self.child, rect.width)
            width = rect.width if across is None else min(rect.width, size.width)
            height = rect.height if down is None else min(rect.height, size.height)
            rect = rect.aligned(width, height, across or 0, down or 0)
        if across is not None:
            around = around._replace(align=across)
        self.child.place(layout, rect, around)


def centered(child: Node) -> Node:
    return Box(child, align=(0.5, 0.5))


@dataclass(frozen=True)
class Wrapper(Node):
    """It is as large as its child."""

    child: Node

    def measure(self, layout: Layout, width: int) -> Size:
        return layout.size_of(self.child, width)

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        self.child.place(layout, rect, around)


@dataclass(frozen=True)
class Grow(Wrapper):
    """In a row or a column, it takes its share of what the others leave."""

    share: float = 1


@dataclass(frozen=True)
class Pressable(Wrapper):
    action: Action

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        self.child.place(layout, rect, around._replace(is_silent=True))
        layout.leave(self.action, rect, around)  # last, or what is on it would take its touches


@dataclass(frozen=True)
class Spoken(Wrapper):
    """The voice reads these words, and not those that are written in it."""

    prose: str = ""

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        if self.prose:
            layout.leave(Utterance(self.prose), rect, around)
        self.child.place(layout, rect, around._replace(is_silent=True))


@dataclass(frozen=True)
class Reserve(Wrapper):
    """It takes the room of another node, whatever its child is, so that nothing jumps."""

    room: Node

    def measure(self, layout: Layout, width: int) -> Size:
        return layout.size_of(self.room, width)


def room_for_lines(count: int, style: Style) -> Node:
    return Reserve(space(), Text("\n".join("." * count), style))


@dataclass(frozen=True)
class Scroll(Wrapper):
    key: Hashable = None  # under another key it starts again from the top
    starts_at_its_end: bool = False

    def measure(self, layout: Layout, width: int) -> Size:
        size = layout.size_of(self.child, width)
        return size._replace(least_height=min(size.height, layout.px(_LEAST_TO_SCROLL_IN)))

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        hidden = layout.size_of(self.child, rect.width).height - int(rect.height)
        if hidden > 0:
            pane = Pane(self.key, rect, hidden, self.starts_at_its_end)
            layout.leave(pane, rect, around)
            rect = Rect(rect.x, rect.y - hidden, rect.width, rect.height + hidden)
            around = around._replace(pane=pane)
        self.child.place(layout, rect, around)
