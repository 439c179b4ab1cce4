"""Places for what is more than a drawing: the board, a text field, a palette and two graphs."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from math import dist
from typing import NamedTuple

from tutor.activity.board.pieces import Piece
from tutor.activity.board.scene import Cue, Scene
from tutor.activity.match.replay import Sign
from tutor.rules.tiles import COLORS, HIGHEST, NUMBERS, Tile, Tiles
from tutor.text.colors import fourth_color
from tutor.text.prose import tile_name
from tutor.ui.board.movable import Movable
from tutor.ui.focus import Stop
from tutor.ui.geometry.atlas import ASPECT
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.scale import Scale
from tutor.ui.view.layout import Layout, Node, Size, Surround
from tutor.ui.view.nodes import Box, Picture
from tutor.ui.view.parts import part

OVERVIEW = "overview"  # the tag of a place for the button that shows a whole table
_LEAST_BOARD = (200, 100)
_LEAST_SWEEP = 0.35  # of a cell


@dataclass(frozen=True)
class BoardSlot(Node):
    """With a `desk` the pieces can be moved; with `on_tap`, only tapped. `on_send` hears of a piece
    swept between felt and rack, or of a tap on neither's pieces, and if it is the rack.
    """

    scene: Scene
    desk: Movable | None = None
    on_tap: Callable[[Piece], None] | None = None
    on_send: Callable[[Piece | None, bool], None] | None = None
    origin: Hashable = None  # the tag of what new pieces fly from; if none has it, the corner
    is_dealing: bool = False  # even the first pieces fly in
    is_rack_secret: bool = False  # the voice must not name its tiles
    is_crowded: bool = False  # it may hold a whole game, so its tiles are never very large
    is_a_game: bool = False
    # These lie where the board leaves room for them: between felt and rack, and on each side.
    between: Node | None = None
    room_between: Node | None = None  # kept for it; if it needs more, it hides the foot of the felt
    sides: tuple[Node | None, Node | None] = (None, None)

    def measure(self, layout: Layout, width: int) -> Size:
        least_width, height = map(layout.px, _LEAST_BOARD)
        return Size(width, height, least_width, height)

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        layout.leave(self, rect, around)


class Pointing(NamedTuple):
    """What the finger shows, where the board's scene has nothing for it."""

    cue: Cue | None


class Typing(NamedTuple):
    text: str
    size: int
    on_typing: Callable[[str], None]
    has_lines: bool = False


@part
def text_field(
    scale: Scale, text: str, on_typing: Callable[[str], None], has_lines: bool = False
) -> Node:
    """One with lines leaves half the window to a keyboard on the screen."""
    typing = Typing(text, scale.font_px(21 if has_lines else 26), on_typing, has_lines)
    height = max(scale.for_text(34) + 28, scale.tall * 0.3 * has_lines)
    return Picture(typing, 120, height, stretches=True)


class Sensitive:
    """A mark that reads where on it a finger came down, and where it has got to."""

    def lit(self, rect: Rect, start: Point, end: Point) -> list[Rect]:
        return []

    def key_at(self, rect: Rect, point: Point) -> Rect | None:
        return None

    def release(self, rect: Rect, start: Point, end: Point) -> None:
        raise NotImplementedError

    def stops(self, rect: Rect) -> list[Stop]:
        return []


@dataclass(frozen=True)
class Palette(Sensitive):
    """The box's tiles, a colour to a line. A finger taps one, or sweeps a run or a group."""

    spent: frozenset[Tile]
    add: Callable[[Tiles], None] = field(compare=False)
    fourth_color: str = field(default_factory=fourth_color)

    def cell(self, rect: Rect, tile: Tile) -> Rect:
        width, height = rect.width / HIGHEST, rect.height / len(COLORS)
        x, y = rect.x + (tile.number - 1) * width, rect.top - (tile.color + 1) * height
        return Rect(x, y, width, height)

    def face(self, rect: Rect, tile: Tile) -> Rect:
        cell = self.cell(rect, tile)
        width = min(cell.width * 0.94, cell.height * 0.92 / ASPECT)
        return cell.centered(width, width * ASPECT)

    def lit(self, rect: Rect, start: Point, end: Point) -> list[Rect]:
        return [self.cell(rect, tile) for tile in self._swept(rect, start, end)]

    def key_at(self, rect: Rect, point: Point) -> Rect:
        return self.cell(rect, self._tile_at(rect, point))

    def release(self, rect: Rect, start: Point, end: Point) -> None:
        self.add(self._swept(rect, start, end))

    def stops(self, rect: Rect) -> list[Stop]:
        return [
            Stop(tile, tile_name(tile), self.cell(rect, tile), partial(self.add, (tile,)))
            for tile in EVERY_TILE
            if tile not in self.spent
        ]

    def _tile_at(self, rect: Rect, point: Point) -> Tile:
        return min(EVERY_TILE, key=lambda tile: self.cell(rect, tile).distance_to(point))

    def _swept(self, rect: Rect, start: Point, end: Point) -> Tiles:
        """Along its line or its column, whichever the finger has gone further in."""
        first, last = self._tile_at(rect, start), self._tile_at(rect, end)
        if dist(start, end) < _LEAST_SWEEP * rect.height / len(COLORS):
            return (first,)
        if abs(end[0] - start[0]) >= abs(end[1] - start[1]):
            low, high = sorted((first.number, last.number))
            return tuple(Tile(first.color, number) for number in range(low, high + 1))
        low, high = sorted((first.color, last.color))
        return tuple(Tile(color, first.number) for color in COLORS[low : high + 1])


EVERY_TILE = [Tile(color, number) for color in COLORS for number in NUMBERS]


@part
def palette(
    scale: Scale,
    can_add: Callable[[Tile], bool],
    add: Callable[[Tiles], None],
) -> Node:
    """It leaves the most of the window to what has been entered."""
    spent = frozenset(tile for tile in EVERY_TILE if not can_add(tile))
    line = 28 if scale.is_on_its_side else max(40, min(72, scale.tall * 0.085, scale.wide / 8))
    keys = Picture(Palette(spent, add), height=len(COLORS) * line, stretches=True)
    return Box(keys, most=(HIGHEST * 72, scale.tall))


@dataclass(frozen=True)
class Timeline(Sensitive):
    """A whole game as a line for each player's tiles, with its key moments. A tap goes there."""

    counts: tuple[tuple[int, ...], ...]  # for each seat, before each turn and after the last
    turn: int
    moments: tuple[tuple[int, int, Sign], ...]  # each one's turn, seat and sign
    go_to: Callable[[int], None] = field(compare=False)

    def point(self, rect: Rect, turns: int, seat: int) -> Point:
        plot = rect.grown(-min(rect.height / 3, rect.width / 40))
        most, length = max(map(max, self.counts)), len(self.counts[0]) - 1
        across, up = turns / length, self.counts[seat][turns] / most
        return plot.x + plot.width * across, plot.y + plot.height * up

    def release(self, rect: Rect, start: Point, end: Point) -> None:
        def distance(turn: int) -> float:
            is_key = any(turn == moment[0] for moment in self.moments)
            return abs(self.point(rect, turn + 1, 0)[0] - end[0]) - rect.height / 4 * is_key

        self.go_to(min(range(len(self.counts[0]) - 1), key=distance))


@dataclass(frozen=True)
class Chances(Sensitive):
    """The chance of winning after each turn. An even share lies half way up. A tap goes there."""

    values: tuple[float, ...]
    falls: tuple[tuple[int, float], ...]  # a turn's number, and the chance just before it
    even: float
    signs: tuple[tuple[int, Sign], ...]  # by the turn's number, from 1
    go_to: Callable[[int], None] = field(compare=False)

    def plot(self, rect: Rect) -> Rect:
        return rect.grown(-rect.height / 10)

    def point(self, rect: Rect, number: int) -> Point:
        return self._at(rect, number, self.values[number - 1])

    def path(self, rect: Rect) -> list[Point]:
        before = ((number - 0.5, chance) for number, chance in self.falls)
        return [self._at(rect, *stop) for stop in sorted([*enumerate(self.values, 1), *before])]

    def _at(self, rect: Rect, number: float, chance: float) -> Point:
        plot, lead = self.plot(rect), chance - self.even
        across = max(0, number - 1) / max(1, len(self.values) - 1)
        up = 0.5 + lead / 2 / (1 - self.even if lead > 0 else self.even)
        return plot.x + plot.width * across, plot.y + plot.height * up

    def release(self, rect: Rect, start: Point, end: Point) -> None:
        def distance(number: int) -> float:
            is_key = number in dict(self.signs)
            return abs(self.point(rect, number)[0] - end[0]) - rect.height / 8 * is_key

        self.go_to(min(range(1, len(self.values) + 1), key=distance))
