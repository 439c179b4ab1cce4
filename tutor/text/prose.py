"""The little markup of lessons and messages: `{7R}` names a tile, `**así**` is bold, and
`{verdes:f}` is the fourth colour of the learner's own box, here in the feminine plural.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tutor.i18n import _
from tutor.rules.notation import NotationError, parse_tiles
from tutor.rules.tiles import Color, Tile
from tutor.text.colors import color_name

_MOST_WORDS = 25  # that a learner takes in at once
_MARKUP = re.compile(r"\*\*(?P<bold>.+?)\*\*|\{(?P<tile>[^{}]*)\}", re.DOTALL)
_FOURTH_COLOR = re.compile(r"\{(?P<initial>[Vv])erde(?P<plural>s?):(?P<gender>[mf])\}")
_JOINER = "\N{WORD JOINER}"


class Span(NamedTuple):
    text: str
    bold: bool = False
    tile: Tile | None = None


def tile_name(tile: Tile) -> str:
    if tile.is_joker:
        return _("comodín")
    return _("{number} {color}").format(number=tile.number, color=color_name(tile.color))


def spans(prose: str, bold: bool = False) -> Iterator[Span]:
    prose = _FOURTH_COLOR.sub(_fourth_color_in_words, prose)
    position = 0
    for match in _MARKUP.finditer(prose):
        tile = None if match["bold"] else _one_tile(match["tile"])
        if match["bold"] or tile:
            yield Span(prose[position : match.start()].replace(_JOINER, ""), bold)
            yield from [Span(tile_name(tile), True, tile)] if tile else spans(match["bold"], True)
            position = match.end()
    yield Span(prose[position:].replace(_JOINER, ""), bold)


def _fourth_color_in_words(mark: re.Match[str]) -> str:
    name = color_name(Color.GREEN, mark["gender"] == "f", is_plural=bool(mark["plural"]))
    return sentence(name) if mark["initial"] == "V" else name


def literal(text: str) -> str:
    """A name or a path as prose in which nothing is markup."""
    text = text.encode(errors="replace").decode()  # a file's name may not be valid Unicode
    return re.sub("[*{]", lambda mark: f"{_JOINER}{mark[0]}{_JOINER}", text)


def plain(prose: str) -> str:
    return "".join(span.text for span in spans(prose))


def shortened(prose: str, most: int) -> str:
    text = plain(prose)
    return literal(text if len(text) <= most else text[: most - 1].rstrip() + "…")


def mistyped_tiles(prose: str) -> list[str]:
    """Braces that hold a digit but no tile, such as `{14R}`. Any other braces are text."""
    inside = re.findall(r"\{([^{}]*\d[^{}]*)\}", prose)
    return [text for text in inside if _one_tile(text) is None]


def sentence(prose: str) -> str:
    return prose[:1].upper() + prose[1:]


def _one_tile(text: str) -> Tile | None:
    if _JOINER in text:
        return None  # `literal` has marked it as text
    try:
        tiles = parse_tiles(text, guesses=True)  # a stored lesson keeps its tiles
    except NotationError:
        return None
    return tiles[0] if len(tiles) == 1 else None


def first_that_fits(*wordings: str) -> str:
    """The first that has 25 words at most; the last always has."""
    tidied = (" ".join(wording.split()) for wording in wordings)
    return next((each for each in tidied if len(plain(each).split()) <= _MOST_WORDS), wordings[-1])
