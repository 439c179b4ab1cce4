"""Containers of a fixed size, whose children are placed by hand."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Self

from kivy.effects.scroll import ScrollEffect
from kivy.graphics import PopMatrix, PushMatrix, Translate
from kivy.uix.relativelayout import RelativeLayout
from kivy.uix.scrollview import ScrollView
from kivy.uix.widget import Widget
from kivy.utils import get_color_from_hex

from tutor.ui import theme
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.scale import px, sized, text_px
from tutor.ui.widgets import paint

GAP = 12
SCROLL_BAR = 14  # with the space beside it


class Box(Widget):
    """Its children and its drawings are placed from its own corner."""

    def __init__(self, width: float, height: float) -> None:
        # Whole pixels keep text sharp.
        super().__init__(width=round(width), height=round(height))
        with self.canvas.before:
            PushMatrix()
            self._origin = Translate()
        with self.canvas.after:
            PopMatrix()

    def apply_class_lang_rules(self, *_arguments: object, **_options: object) -> None:
        """Kivy's style sheet goes by class name, and would dress our Button as its own."""

    # All that is wanted of that layout, which is slow to make and watches each child.
    to_local, to_parent = RelativeLayout.to_local, RelativeLayout.to_parent

    def on_touch_down(self, touch: Any) -> bool:
        return self._pass_on(super().on_touch_down, touch)

    def on_touch_move(self, touch: Any) -> bool:
        return self._pass_on(super().on_touch_move, touch)

    def on_touch_up(self, touch: Any) -> bool:
        return self._pass_on(super().on_touch_up, touch)

    def _pass_on(self, handler: Callable[[Any], object], touch: Any) -> bool:
        touch.push()
        touch.apply_transform_2d(self.to_local)
        is_taken = bool(handler(touch))
        touch.pop()
        return is_taken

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


def padding() -> float:
    return sized(18, 12)


def share_of(width: float, parts: int, gap: float = GAP) -> float:
    return (width - px(gap) * (parts - 1)) // parts


def inner_width(width: float) -> float:
    return width - 2 * padding()


def card(content: Box, width: float, color: str = theme.CARD, content_height: float = 0) -> Box:
    box = Box(width, max(content_height, content.height) + 2 * padding())
    with box.canvas.before:
        paint.raised(box.inside, color, theme.SAND)
    return box.put(content, padding(), box.height - padding() - content.height)


def on_felt(content: Box, width: float, least_height: float = 0, align: float = 0) -> Box:
    """`align` is 0 for the left and 0.5 for the centre."""
    box = Box(width, max(int(least_height), content.height + 2 * padding()))
    with box.canvas.before:
        paint.felt(box.inside)
    left = padding() + (inner_width(width) - content.width) * align
    return box.put(content, left, (box.height - content.height) / 2)


def spread(left: Box, right: Box, width: float) -> Box:
    both = Box(width, max(left.height, right.height))
    return both.put_left(left, both.inside).put_right(right, both.inside)


def across(width: float, least: float, most: int) -> int:
    """How many things fit side by side, if each needs that much room for its text."""
    return max(1, min(most, int(width / text_px(least))))


def scrolling(
    content: Box, width: float, height: float, scroll_y: float = 1, is_on_felt: bool = False
) -> Box:
    """The content, hung from the top; it scrolls only if it must."""
    box = Box(width, height)
    if content.height <= box.height:
        return box.put(content, 0, box.height - content.height)
    bar = get_color_from_hex(theme.FELT_SOFT_INK if is_on_felt else theme.FELT_CENTER)
    view = ScrollView(
        size_hint=(None, None),
        size=box.size,
        do_scroll_x=False,
        effect_cls=ScrollEffect,
        scroll_type=["bars", "content"],
        scroll_y=scroll_y,
        scroll_wheel_distance=px(60),
        bar_width=sized(8, 5),
        bar_color=bar,
        bar_inactive_color=bar,
    )
    content.size_hint = None, None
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
