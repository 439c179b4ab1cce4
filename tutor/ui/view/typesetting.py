"""Breaks prose into lines, so that a tile's name never is. The widths come from a `Ruler`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, groupby
from math import ceil
from typing import NamedTuple

from tutor.i18n import language
from tutor.rules.tiles import SUITS, Color
from tutor.text.colors import fourth_color
from tutor.text.prose import spans
from tutor.ui import theme

# The pixels that a text takes across, in a font at a size.
Ruler = Callable[[str, str, int], int]

_NO_BREAK = "\N{NO-BREAK SPACE}"
_LINE_HEIGHT = 1.3  # in sizes, as is the next
_LONGEST_WORD = 9  # for which room is asked; a longer one may be broken


class Run(NamedTuple):
    text: str
    font: str
    color: Color | None  # of the tile that it names


class Line(NamedTuple):
    runs: tuple[Run, ...]
    width: int


@dataclass(frozen=True, eq=False)
class Paragraphs:
    """Prose that has been measured word by word, and not yet broken into lines."""

    words: tuple[tuple[Line, ...], ...]
    size: int
    space: int
    longest_word: int
    whole: int  # its width if no line is broken

    def least_width(self, lines: int) -> int:
        """To take no more than one line or two; with 0, as many as it needs."""
        if lines == 1:
            return self.whole
        halves = (_halved(words, self.space) for words in self.words if lines and words)
        return max([min(self.longest_word, _LONGEST_WORD * self.size), *halves])


def line_height(size: int) -> int:
    return ceil(size * _LINE_HEIGHT)


def height_of(lines: tuple[Line, ...], size: int) -> int:
    """A blank line between paragraphs is half as tall."""
    return sum(line_height(size) // (1 if line.runs else 2) for line in lines)


def measured(prose: str, is_bold: bool, size: int, ruler: Ruler) -> Paragraphs:
    return _measured(prose, is_bold, size, ruler, language(), fourth_color())


@lru_cache(maxsize=1024)
def _measured(prose: str, is_bold: bool, size: int, ruler: Ruler, *_wording: str) -> Paragraphs:
    """A tile's name depends on the language and on the box."""
    space = ceil(ruler(" " * 10, theme.BOLD_FONT, size) / 10)
    words = tuple(
        tuple(_line(word, size, ruler) for word in paragraph if word)
        for paragraph in _words_in(prose, is_bold)
    )
    longest = max((word.width for paragraph in words for word in paragraph), default=0)
    whole = max(sum(word.width + space for word in paragraph) - space for paragraph in words)
    return Paragraphs(words, size, space, longest, max(0, whole))


def wrapped(text: Paragraphs, width: int, ruler: Ruler) -> tuple[Line, ...]:
    return _wrapped(text, min(width, text.whole), ruler)


@lru_cache(maxsize=1024)
def _wrapped(text: Paragraphs, width: int, ruler: Ruler) -> tuple[Line, ...]:
    lines = []
    for paragraph in text.words:
        runs: list[Run] = []
        taken = -text.space
        for word in (
            part for whole in paragraph for part in _broken(whole, text.size, width, ruler)
        ):
            if runs and taken + text.space + word.width > width:
                lines.append(Line(_joined(runs), taken))
                runs, taken = [], -text.space
            runs += [runs[-1]._replace(text=" "), *word.runs] if runs else word.runs
            taken += text.space + word.width
        lines.append(Line(_joined(runs), max(0, taken)))
    return tuple(lines)


def _words_in(prose: str, is_bold: bool) -> list[list[list[Run]]]:
    paragraphs: list[list[list[Run]]] = [[[]]]
    for span in spans(prose, is_bold):
        text, color = span.text, span.tile.color if span.tile else None
        font = theme.BOLD_FONT if span.bold else theme.FONT
        if span.tile:
            text = f"{text} {SUITS[span.tile.color]}".replace(" ", _NO_BREAK)
        for part in re.split(r"([ \t]+|\n)", text):
            if part == "\n":
                paragraphs.append([[]])
            elif part.strip(" \t"):
                paragraphs[-1][-1] += _runs(part, font, color)
            elif part:
                paragraphs[-1].append([])
    return paragraphs


def _runs(text: str, font: str, color: Color | None) -> list[Run]:
    if text.isascii():
        return [Run(text, font, color)]
    return [Run("".join(same), own or font, color) for own, same in groupby(text, theme.font_for)]


def _line(runs: list[Run], size: int, ruler: Ruler) -> Line:
    return Line(tuple(runs), sum(ruler(run.text, run.font, size) for run in runs))


def _broken(word: Line, size: int, width: int, ruler: Ruler) -> Iterator[Line]:
    """Letter by letter, if the word alone is wider than the line."""
    if word.width <= width:
        yield word
        return
    part = Line((), 0)
    for letter in (run._replace(text=each) for run in word.runs for each in run.text):
        longer = _line([*_joined([*part.runs, letter])], size, ruler)
        if part.runs and longer.width > width:
            yield part
            longer = _line([letter], size, ruler)
        part = longer
    yield part


def _joined(runs: list[Run]) -> tuple[Run, ...]:
    alike = groupby(runs, lambda run: (run.font, run.color))
    return tuple(Run("".join(run.text for run in group), *look) for look, group in alike)


def _halved(words: tuple[Line, ...], space: int) -> int:
    ends = [*accumulate(word.width + space for word in words)]
    return min(max(end, ends[-1] - end) for end in ends) - space
