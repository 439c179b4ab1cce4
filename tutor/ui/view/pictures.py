"""What can be drawn besides text and grounds, and the nodes that hold it."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.activity.match.replay import Sign
from tutor.coach.reference import Example
from tutor.i18n import _
from tutor.rules.melds import read
from tutor.rules.tiles import Table, Tile, Tiles
from tutor.storage.people import FACES
from tutor.text.colors import fourth_color
from tutor.text.prose import literal, plain
from tutor.ui import theme
from tutor.ui.geometry import atlas
from tutor.ui.geometry.atlas import ASPECT
from tutor.ui.geometry.rect import Rect
from tutor.ui.geometry.ruling import STEP
from tutor.ui.scale import Scale
from tutor.ui.view import styles
from tutor.ui.view.groups import Column, FirstThatFits, Flow, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Box, Grow, Picture, Spoken, Text
from tutor.ui.view.parts import part, remembered_part
from tutor.ui.view.styles import Bulk, Style

TEACHER = "experto"
_MOST_POINTS_TO_PLOT = 200


class Strip(NamedTuple):
    """Tiles away from the board."""

    tiles: Tiles
    fourth_color: str  # so that it is drawn again when that changes
    lit: Tiles = ()

    def cells(self, rect: Rect) -> list[tuple[Tile, Tile | None, Rect]]:
        """Each tile, what it stands for if it is a joker in a meld, and its place."""
        reading, step = read(self.tiles), rect.width / len(self.tiles)
        is_a_meld = reading is not None and reading.tiles == self.tiles
        faces = reading.faces if reading and is_a_meld else [None] * len(self.tiles)
        first = Rect(rect.x, rect.y, step / STEP, rect.height)
        pairs = enumerate(zip(self.tiles, faces, strict=True))
        return [(tile, face, first.moved(index * step, 0)) for index, (tile, face) in pairs]


class Backs(NamedTuple):
    tiles: int


class Badge(NamedTuple):
    picture: atlas.Emblem


class Portrait(NamedTuple):
    bot: str
    ring: str


class Image(NamedTuple):
    name: str


class Glyph(NamedTuple):
    """An icon, in the ink of its ground."""

    name: str


class Disc(NamedTuple):
    color: str
    lip: str | None = None
    has_halo: bool = False


class Bar(NamedTuple):
    """In equal lengths of these colours. None leaves one out."""

    colors: tuple[str | None, ...]
    is_parted: bool = False


class Meter(NamedTuple):
    share: float


class Graph(NamedTuple):
    values: tuple[int, ...]


class SignDisc(NamedTuple):
    """A review's sign, on a disc of its colour."""

    sign: Sign


def strip(row: Tiles, tile_width: float, lit: Tiles = ()) -> Node:
    return Picture(
        Strip(row, fourth_color(), lit), len(row) * tile_width * STEP, tile_width * ASPECT
    )


@remembered_part
def tiles(scale: Scale, row: Tiles, bulk: Bulk = Bulk.MEDIUM) -> Node:
    return strip(row, max(26, scale.pick(*bulk.value) / 2))


def melds(table: Sequence[Tiles], align: float = 0) -> Node:
    return Flow([tiles(row) for row in table], styles.WIDE, align)


def before_and_after(example: Example) -> Node:
    """Each on its own felt, side by side where they fit."""

    def on_felt(caption: str, table: Table, below: Node | None) -> Node:
        rows = Flow([tiles(row, Bulk.SMALL) for row in table], styles.WIDE, 0.5)
        return Box(Column([Text(caption, styles.SMALL.bold), rows, below], 6), styles.SIGN, (10, 6))

    rack = Box(loose_tiles(example.rack, align=0.5), styles.WOOD, (10, 6))
    both = on_felt(_("Antes"), example.table, rack), on_felt(_("Después"), example.after, None)
    return FirstThatFits([Row([*map(Grow, both)], 6, None), Column(both, 6)])


def table_and_rack(table: Table, rack: Tiles, bulk: Bulk = Bulk.SMALL) -> Node | None:
    """On felt and on wood, as a step shows them."""
    rows = Flow([tiles(row, bulk) for row in table], styles.WIDE, 0.5) if table else None
    wood = Box(loose_tiles(rack, bulk, 0.5), styles.WOOD, (10, 6)) if rack else None
    return Box(Column([rows, wood], 10), styles.SIGN, (10, 10)) if table or rack else None


def loose_tiles(loose: Sequence[Tile], bulk: Bulk = Bulk.SMALL, align: float = 0) -> Node:
    return Flow([tiles((tile,), bulk) for tile in loose], 1, align)


def portrait(
    bot: str | None, side: float, name: str = "", is_lit: bool = False, style: Style | None = None
) -> Node:
    """A bot's, or a person's face; else their initials. A `style` keeps their size at any side."""
    ring = theme.LOOK if is_lit else theme.CARD
    if bot in FACES:
        ground = styles.FACES[FACES.index(bot) % len(styles.FACES)]
        drawing = Picture(Glyph(bot), side * 0.58, side * 0.58)
        return Box(
            drawing,
            ground._replace(edge=ring if is_lit else None),
            least=(side, side),
            align=(0.5, 0.5),
        )
    if bot:
        return Picture(Portrait(bot, ring), side, side)
    words = plain(name)
    letters = words if len(words) <= 3 else "".join(word[0] for word in words.split()[:2]).upper()
    initials = Spoken(Text(literal(letters), (style or Style(side * 0.3)).bold, lines=1))
    ground = styles.INITIALS._replace(edge=ring)
    return Box(initials, ground, least=(side, side), align=(0.5, 0.5))


@remembered_part
def face(
    scale: Scale, bot: str | None, bulk: Bulk = Bulk.MEDIUM, name: str = "", is_lit: bool = False
) -> Node:
    return portrait(bot, scale.pick(*bulk.value), name, is_lit)


@part
def icon(scale: Scale, name: str, growth: float = 1) -> Node:
    side = scale.pick(25, 21) * growth
    return Picture(Glyph(name), side, side)


def meter(share: float) -> Node:
    return Picture(Meter(share), height=12, stretches=True)


def graph(values: Sequence[int]) -> Node:
    """A line through them, from the first to the last."""
    shown = tuple(values[:: 1 + len(values) // _MOST_POINTS_TO_PLOT])
    return Picture(Graph(shown), height=64, stretches=True)
