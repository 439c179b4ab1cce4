"""Gives each node of a tree its rectangle.

A node is first measured: told a width, it says what size it would like there, and the least that it
can do with. It is then placed in a rectangle, where it places its children, or leaves a `Placed`
for the renderer. Sizes are whole pixels, so that text stays sharp.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple, TypeVar

from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import Scale
from tutor.ui.view import styles
from tutor.ui.view.styles import Ground
from tutor.ui.view.typesetting import Ruler

T = TypeVar("T")


class Size(NamedTuple):
    width: int
    height: int
    least_width: int  # with less, a word is broken
    least_height: int  # with all that can scroll rolled up


class Pane(NamedTuple):
    """A view of something taller than itself."""

    key: Hashable
    rect: Rect
    hidden: int  # how much taller
    starts_at_its_end: bool = False


class Surround(NamedTuple):
    """What a node takes from those around it."""

    ground: Ground = styles.PAPER
    pane: Pane | None = None
    align: float = 0  # of a text's lines: 0 is the left, and 0.5 the centre
    is_still: bool = False  # while the screen arrives
    is_silent: bool = False


class Placed(NamedTuple):
    mark: object  # something to draw, to touch or to say
    rect: Rect  # in the window, as it lies before any scrolling
    around: Surround


class Node:
    def measure(self, layout: "Layout", width: int) -> Size:
        raise NotImplementedError

    def place(self, layout: "Layout", rect: Rect, around: Surround) -> None:
        raise NotImplementedError


class Layout:
    def __init__(self, scale: Scale, ruler: Ruler) -> None:
        self.scale = scale
        self.ruler = ruler
        self.placed: list[Placed] = []
        self._worked_out: dict[tuple[int, int], tuple[Node, Any]] = {}
        self._dp = scale.px(1)
        self._sizes: dict[int, list[tuple[int, Size, Node]]] = {}

    def px(self, length: float) -> int:
        return round(length * self._dp)

    def size_of(self, node: Node, width: float) -> Size:
        """A node that left some of its room unused is the same in any room that still holds it."""
        known = self._sizes.setdefault(id(node), [])
        for room, size, _node in known:
            if size.width <= width <= room:
                return size
        room = max(1, int(width))
        size = node.measure(self, room)
        known.append((room, size, node))  # the node is kept, so that its id is not given again
        return size

    def once(self, node: Node, work_out: Callable[["Layout", int], T], width: float = 0) -> T:
        """What a node needs both to be measured and to be placed, at that width."""
        key = id(node), int(width)
        if key not in self._worked_out:
            self._worked_out[key] = node, work_out(self, int(width))
        result: T = self._worked_out[key][1]
        return result

    def leave(self, mark: object, rect: Rect, around: Surround) -> None:
        self.placed.append(Placed(mark, rect, around))


def lay_out(
    tree: Node,
    scale: Scale,
    ruler: Ruler,
    rect: Rect | None = None,
    around: Surround | None = None,
) -> list[Placed]:
    """In the order of drawing. With no `rect`, the tree takes the window."""
    layout = Layout(scale, ruler)
    x, y, width, height = map(round, rect or (0, 0, *scale.window))
    tree.place(layout, Rect(x, y, width, height), around or Surround())
    return layout.placed


def share_out(
    room: int, leasts: Sequence[int], wants: Sequence[int], growths: Sequence[float]
) -> list[int]:
    """Each gets its least; then those that do not grow, what they want; then the rest grow."""
    if sum(leasts) >= room:
        return _levelled(leasts, room)
    wishes = [
        0 if growth else max(0, want - least)
        for least, want, growth in zip(leasts, wants, growths, strict=True)
    ]
    extras = _levelled(wishes, room - sum(leasts))
    lengths = [least + extra for least, extra in zip(leasts, extras, strict=True)]
    growers = [index for index, growth in enumerate(growths) if growth]
    free = room - sum(lengths) + sum(leasts[index] for index in growers)
    shares = sum(growths)
    for index in sorted(growers, key=lambda index: -leasts[index] / growths[index]):
        lengths[index] = max(leasts[index], round(free * growths[index] / shares))
        free -= lengths[index]
        shares -= growths[index]
    return lengths


def _levelled(lengths: Sequence[int], room: int) -> list[int]:
    """Where they do not all fit, the longest give way."""
    given = list(lengths)
    if sum(given) > room:
        for done, index in enumerate(sorted(range(len(given)), key=given.__getitem__)):
            given[index] = max(0, min(given[index], room // (len(given) - done)))
            room -= given[index]
    return given
