"""Kinds of text, and the grounds that things lie on. A ground decides the colour of its text."""

from enum import Enum
from typing import NamedTuple

from tutor.activity.board.scene import Tone
from tutor.ui import theme

# Gaps
NO_GAP, TIGHT, SNUG, ROOMY, WIDE = 0, 2, 6, 12, 20


class Ink(Enum):
    """Each is the name of a field of `Ground`."""

    PLAIN = "ink"
    SOFT = "soft_ink"
    GOLD = "gold"
    ALARM = "alarm"
    GOOD = "good"


class Style(NamedTuple):
    size: float
    is_bold: bool = False
    ink: Ink = Ink.PLAIN

    @property
    def bold(self) -> "Style":
        return self._replace(is_bold=True)

    def in_ink(self, ink: Ink) -> "Style":
        return self._replace(ink=ink)


TINY = Style(14)
SMALL = Style(17)
SOFT = SMALL.in_ink(Ink.SOFT)
BODY = Style(19)
LARGE = Style(22)
STRONG = LARGE.bold
HEADING = Style(26).bold
TITLE = Style(34).bold
HUGE = Style(50).bold
CLOCK = Style(96).bold


class Bulk(Enum):
    """The side of a face, on a tablet and on a phone. A tile is half as wide."""

    SMALL = 56, 44
    MEDIUM = 84, 64
    LARGE = 132, 76


class Ground(NamedTuple):
    fill: str
    lip: str | None = None  # a darker edge below, like a key's
    edge: str | None = None  # all round
    corner: float = 18
    opacity: float = 1
    ink: str = theme.INK
    soft_ink: str = theme.SOFT_INK
    gold: str = theme.STAR
    alarm: str = theme.ALARM
    good: str = theme.WELL_DONE

    @property
    def is_dark(self) -> bool:
        return self.ink == theme.CARD

    def on(self, other: "Ground") -> "Ground":
        return _ON_THE_DARK.get(self, self) if other.is_dark else self


def _dark(fill: str) -> Ground:
    light = theme.STAR_ON_FELT
    ground = Ground(fill, ink=theme.CARD, soft_ink=theme.FELT_SOFT_INK)
    return ground._replace(gold=light, alarm=light, good=theme.GOOD)


PAPER = Ground(theme.PAPER)
RAIL = Ground(theme.SAND, corner=0)
CARD = Ground(theme.CARD, theme.SAND)
DOOR = Ground(theme.CARD, theme.EDGE)
MARKED = Ground(theme.CARD, edge=theme.FELT_CENTER)
TONES = {tone: Ground(color, theme.SAND) for tone, color in theme.TONES.items()}
FELT = _dark(theme.FELT_CENTER)
WHOLE_FELT = FELT._replace(corner=0)
SHADE = _dark(theme.FELT_SHADE)._replace(corner=0, opacity=0.72)
PILL = _dark(theme.FELT_SHADE)
SIGN = _dark(theme.FELT)._replace(corner=14)
BUBBLE = Ground(theme.CARD, corner=12)
WOOD = Ground(theme.OWN, corner=8)
WELL_DONE = Ground(theme.GOOD, theme.WELL_DONE)
NOT_YET = Ground(theme.NOT_YET)
TAG = Ground(theme.CARD, corner=8)
INITIALS = Ground(theme.SAND, edge=theme.CARD, corner=999, ink=theme.FELT)

FACES = tuple(_dark(color)._replace(corner=999) for color in theme.FACES)
LEADING = Ground(theme.TONES[Tone.RIGHT], corner=14)
STUCK = Ground(theme.TONES[Tone.WRONG], corner=10)
BUTTON = Ground(theme.CARD, theme.EDGE, theme.EDGE, corner=14)
PRIMARY = Ground(theme.AMBER, theme.AMBER_EDGE, corner=14)
CHOSEN = _dark(theme.FELT)._replace(lip=theme.FELT_SHADE, corner=14)
TOOL = Ground(theme.SAND, corner=14)
OFF = Ground(theme.DISABLED, corner=14, ink=theme.DISABLED_INK)
_ON_THE_DARK = {
    BUTTON: BUTTON._replace(edge=None),
    TOOL: _dark(theme.FELT_TOOL)._replace(corner=14),
    OFF: Ground(theme.FELT_OFF, corner=14, ink=theme.FELT_OFF_INK),
}
