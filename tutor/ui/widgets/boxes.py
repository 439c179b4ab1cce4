"""Containers of a fixed size, whose children are placed by hand."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Self

from kivy.clock import Clock
from kivy.effects.scroll import ScrollEffect
from kivy.graphics import PopMatrix, PushMatrix, Translate
from kivy.uix.relativelayout import RelativeLayout
from kivy.uix.scrollview import ScrollView
from kivy.uix.widget import Widget
from kivy.utils import get_color_from_hex

from tutor.ui import theme
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.scale import px, text_px
from tutor.ui.widgets import paint

PADDING = 18
GAP = 12
SCROLL_BAR = 14  # with the space beside it


class Box(RelativeLayout):
    # Shared, or each box would queue its own call of do_layout.
    _trigger_layout = Clock.create_trigger(lambda _elapsed: None)

    def __init__(self, width: float, height: float) -> None:
        # Whole pixels keep text sharp.
        super().__init__(size_hint=(None, None), size=(round(width), round(height)))
        with self.canvas.before:
            PushMatrix()
            self._origin = Translate()
        with self.canvas.after:
            PopMatrix()

    def apply_class_lang_rules(self, *_arguments: object, **_options: object) -> None:
        """Kivy's style sheet goes by class name, and would dress our Button as its own."""

    # The layout's own would watch each child, to place it again.
    add_widget, remove_widget = Widget.add_widget, Widget.remove_widget

    def on_pos(self, _widget: object, pos: Point) -> None:
        self._origin.xy = pos

    @property
    def inside(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    def put(self, child: Any, x: float, y: float) -> Self:
        child.pos = round(x), round(y)
        self.add_widget(child)
        return self

    def put_centered(self, child: Any, area: Rect) -> Self:
        return self.put(child, *area.centered(*child.size).pos)

    def put_left(self, child: Any, area: Rect) -> Self:
        return self.put(child, area.x, area.centered(*child.size).y)

    def put_right(self, child: Any, area: Rect) -> Self:
        return self.put(child, area.right - child.width, area.centered(*child.size).y)


def column(children: Sequence[Box], gap: float = GAP, align: float = 0) -> Box:
    """`align` is 0 for the left, 0.5 for the centre and 1 for the right."""
    height = sum(child.height for child in children) + px(gap) * max(0, len(children) - 1)
    box, top = Box(max((child.width for child in children), default=0), height), height
    for child in children:
        box.put(child, (box.width - child.width) * align, top - child.height)
        top -= child.height + px(gap)
    return box


def row(children: Sequence[Box], gap: float = GAP) -> Box:
    width = sum(child.width for child in children) + px(gap) * max(0, len(children) - 1)
    box, left = Box(width, max((child.height for child in children), default=0)), 0.0
    for child in children:
        box.put(child, left, (box.height - child.height) / 2)
        left += child.width + px(gap)
    return box


def flow(children: Iterable[Box], width: float, gap: float = GAP, align: float = 0) -> Box:
    """Rows that wrap."""
    lines: list[list[Box]] = []
    for child in children:
        if not lines or sum(c.width + px(gap) for c in lines[-1]) + child.width > width + 2:
            lines.append([])
        lines[-1].append(child)
    return column([row(line, gap) for line in lines], gap, align)


def share_of(width: float, parts: int, gap: float = GAP) -> float:
    return (width - px(gap) * (parts - 1)) // parts


def inner_width(width: float) -> float:
    return width - 2 * px(PADDING)


def card(content: Box, width: float, color: str = theme.CARD, content_height: float = 0) -> Box:
    box = Box(width, max(content_height, content.height) + 2 * px(PADDING))
    with box.canvas.before:
        paint.panel(box.inside, color, theme.EDGE, thickness=1)
    return box.put(content, px(PADDING), box.height - px(PADDING) - content.height)


def on_felt(content: Box, width: float, least_height: float = 0, align: float = 0) -> Box:
    """`align` is 0 for the left and 0.5 for the centre."""
    box = Box(width, max(int(least_height), content.height + 2 * px(PADDING)))
    with box.canvas.before:
        paint.felt(box.inside)
    left = px(PADDING) + (inner_width(width) - content.width) * align
    return box.put(content, left, (box.height - content.height) / 2)


def spread(left: Box, right: Box, width: float) -> Box:
    both = Box(width, max(left.height, right.height))
    return both.put_left(left, both.inside).put_right(right, both.inside)


def across(width: float, least: float, most: int) -> int:
    """How many things fit side by side, if each needs that much room for its text."""
    return max(1, min(most, int(width / text_px(least))))


def scrolling(content: Box, width: float, height: float, scroll_y: float = 1) -> Box:
    """The content, hung from the top; it scrolls only if it must."""
    box = Box(width, height)
    if content.height <= box.height:
        return box.put(content, 0, box.height - content.height)
    bar = get_color_from_hex(theme.FELT_CENTER)
    view = ScrollView(
        size_hint=(None, None),
        size=box.size,
        do_scroll_x=False,
        effect_cls=ScrollEffect,
        scroll_type=["bars", "content"],
        scroll_y=scroll_y,
        scroll_wheel_distance=px(60),
        bar_width=px(8),
        bar_color=bar,
        bar_inactive_color=bar,
    )
    view.add_widget(content)
    return box.put(view, 0, 0)


def descendants(widget: Any) -> Iterator[Any]:
    """In the order in which they were added."""
    for child in reversed(widget.children):
        yield child
        yield from descendants(child)


def window_rect(widget: Any) -> Rect:
    x, y = widget.to_window(*widget.pos)
    return Rect(x, y, widget.width, widget.height)
