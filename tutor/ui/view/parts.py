"""Nodes whose form depends on the window. Whoever uses one never learns what that is like."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Concatenate, ParamSpec

from tutor.i18n import language
from tutor.text.colors import fourth_color
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import Scale
from tutor.ui.view.layout import Layout, Node, Placed, Size, Surround

P = ParamSpec("P")

_MOST_PLACES = 32  # that are remembered for one part


@dataclass(frozen=True)
class Component(Node):
    """What a function makes of its arguments in this window."""

    make: Callable[..., Node]
    given: tuple[Any, ...]
    named: tuple[tuple[str, Any], ...]
    is_remembered: bool

    def measure(self, layout: Layout, width: int) -> Size:
        return layout.size_of(layout.once(self, self._form), width)

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        layout.once(self, self._form).place(layout, rect, around)

    def make_for(self, scale: Scale) -> Node:
        return self.make(scale, *self.given, **dict(self.named))

    def _form(self, layout: Layout, _width: int) -> Node:
        if self.is_remembered:
            return _remembered(self, layout.scale, layout.ruler, language(), fourth_color())
        return self.make_for(layout.scale)


def part(make: Callable[Concatenate[Scale, P], Node]) -> Callable[P, Node]:
    """Its callers leave out the first argument."""
    return lambda *given, **named: Component(make, given, (*named.items(),), is_remembered=False)


def remembered_part(make: Callable[Concatenate[Scale, P], Node]) -> Callable[P, Node]:
    """As `part`, for hashable arguments: it is laid out once, however many trees have it."""
    return lambda *given, **named: Component(make, given, (*named.items(),), is_remembered=True)


@dataclass(frozen=True)
class _Memory(Node):
    child: Node
    sizes: dict[int, Size] = field(default_factory=dict)
    marks: dict[tuple[Rect, Surround], list[Placed]] = field(default_factory=dict)

    def measure(self, layout: Layout, width: int) -> Size:
        if width not in self.sizes:
            self.sizes[width] = layout.size_of(self.child, width)
        return self.sizes[width]

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        if (marks := self.marks.get((rect, around))) is not None:
            layout.placed += marks
            return
        first = len(layout.placed)
        self.child.place(layout, rect, around)
        if len(self.marks) > _MOST_PLACES:
            self.marks.clear()
        self.marks[rect, around] = layout.placed[first:]


@lru_cache(maxsize=512)
def _remembered(whole: Component, scale: Scale, *_what_else_it_depends_on: Hashable) -> Node:
    return _Memory(whole.make_for(scale))
