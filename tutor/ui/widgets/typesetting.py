"""Prose to a Kivy label. Lines are broken here, so that a tile's name never is."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from kivy.core.text import Label
from kivy.core.text.markup import MarkupLabel
from kivy.utils import escape_markup, get_color_from_hex

from tutor.i18n import language
from tutor.rules.tiles import SUITS
from tutor.text.colors import fourth_color
from tutor.text.prose import spans
from tutor.ui import theme
from tutor.ui.scale import text_px

_NO_BREAK = "\N{NO-BREAK SPACE}"
_LINE_HEIGHT = 1.06
_SHORT = 100  # letters; such a text is tried whole before it is measured word by word
_LONGEST_LABEL = 160  # letters; a longer text is estimated, as measuring it whole would be slow


class Style(NamedTuple):
    size: float = theme.BODY
    color: str = theme.INK
    is_bold: bool = False
    align: str = "left"


class _Run(NamedTuple):
    text: str
    font: str
    color: str


_Word = list[_Run]


def _wording() -> str:
    """What a tile's name and ink depend on."""
    return f"{language()} {fourth_color()}"


def typeset(prose: str, style: Style, width: float = float("inf")) -> Any:
    """A rendered label no wider than `width`. Keep it: it is what fills its texture."""
    return _rendered(prose, style, text_px(style.size), width, _wording())


# A move rebuilds the page, but changes few of its texts.
@lru_cache(maxsize=160)
def _rendered(prose: str, style: Style, size: int, width: float, _words: str) -> Any:
    lines = _lines(prose, style, size, width, _words)
    if len(lines) == 1 and len(lines[0]) == 1:  # it needs no markup, which is slow
        ((text, font, color),) = lines[0]
        label = Label(text=text, font_name=font, font_size=size, color=get_color_from_hex(color))
    else:
        spacer = f"[size={max(1, size // 2)}]{_NO_BREAK}[/size]"
        label = MarkupLabel(
            text="\n".join(_markup(line) or spacer for line in lines),
            font_name=theme.FONT,
            font_size=size,
            halign=style.align,
            line_height=_LINE_HEIGHT if len(lines) > 1 else 1,
        )
    label.refresh()
    return label


@lru_cache(maxsize=1024)
def _lines(prose: str, style: Style, size: int, width: float, _words: str) -> list[list[_Run]]:
    return [line for words in _paragraphs(prose, style) for line in _wrap(words, size, width)]


def width_of(prose: str, style: Style, width: float = float("inf")) -> float:
    size = text_px(style.size)
    return max(_width(line, size) for line in _lines(prose, style, size, width, _wording()))


def height_of(prose: str, style: Style, width: float) -> float:
    return len(_lines(prose, style, text_px(style.size), width, _wording())) * line_height(style)


def fitted(prose: str, style: Style, width: float, height: float, least: float = 0.4) -> Style:
    """The largest style that fits with no word broken, down to the share `least` of its size."""
    longest = max(prose.split() or [""], key=len)
    for tenths in range(10, round(10 * least) - 1, -1):
        smaller = style._replace(size=style.size * tenths / 10)
        if width_of(longest, smaller) <= width and height_of(prose, smaller, width) <= height:
            break
    return smaller


def two_line_width(prose: str, style: Style) -> float:
    """The least width at which a text takes two lines at most."""
    words = prose.split(" ")

    def halves(cut: int) -> tuple[float, float]:
        return width_of(" ".join(words[:cut]), style), width_of(" ".join(words[cut:]), style)

    if len(prose) > _LONGEST_LABEL:
        return width_of(prose[:_LONGEST_LABEL], style) * len(prose) / _LONGEST_LABEL / 2
    return min(max(halves(cut)) for cut in range(len(words)))


def line_height(style: Style) -> float:
    return float(_extent("Á", theme.FONT, text_px(style.size))[1]) * _LINE_HEIGHT


def _paragraphs(prose: str, style: Style) -> list[list[_Word]]:
    paragraphs: list[list[_Word]] = [[[]]]
    for span in spans(prose, style.is_bold):
        text, color = span.text, style.color
        if span.tile:
            text = f"{text} {SUITS[span.tile.color]}".replace(" ", _NO_BREAK)
            # The tiles' inks are for paper; on a dark ground the name takes the text's colour.
            color = color if color == theme.CARD else theme.ink_of(span.tile.color)
        for part in re.split(r"([ \t]+|\n)", text):
            if part == "\n":
                paragraphs.append([[]])
            elif part.strip(" \t"):
                paragraphs[-1][-1].extend(_runs(part, span.bold, color))
            elif part:
                paragraphs[-1].append([])
    return [[word for word in words if word] for words in paragraphs]


def _runs(text: str, is_bold: bool, color: str) -> Iterator[_Run]:
    font = theme.BOLD_FONT if is_bold else theme.FONT
    for own_font, letters in groupby(text, theme.font_for):
        yield _Run("".join(letters), own_font or font, color)


def _wrap(words: list[_Word], size: int, width: float) -> Iterator[list[_Run]]:
    whole = _joined([run for word in words for run in (*word, word[-1]._replace(text=" "))][:-1])
    if sum(len(run.text) for run in whole) < _SHORT and _width(whole, size) <= width:
        yield whole
        return
    line: list[_Run] = []
    for word in words:
        longer = _joined([*line, line[-1]._replace(text=" "), *word]) if line else word
        if _width(longer, size) <= width:
            line = longer
            continue
        if line:
            yield line
        line = []
        # Letter by letter, in case the word alone is wider than the line.
        for letter in (run._replace(text=each) for run in word for each in run.text):
            if line and _width(_joined([*line, letter]), size) > width:
                yield line
                line = []
            line = _joined([*line, letter])
    yield line


def _joined(runs: list[_Run]) -> list[_Run]:
    alike = groupby(runs, lambda run: (run.font, run.color))
    return [_Run("".join(run.text for run in group), *look) for look, group in alike]


def _width(runs: list[_Run], size: int) -> float:
    return sum(_extent(run.text, run.font, size)[0] for run in runs)


def _markup(runs: list[_Run]) -> str:
    return "".join(
        f"[font={_name_of(run.font)}][color={run.color}]{escape_markup(run.text)}[/color][/font]"
        for run in runs
    )


@lru_cache
def _name_of(font: str) -> str:
    """A path may hold brackets, which would end the tag."""
    name = re.sub(r"\W", "", font)
    Label.register(name, font)
    return name


@lru_cache(maxsize=4096)
def _extent(text: str, font: str, size: int) -> tuple[int, int]:
    width, height = _ruler(font, size).get_extents(text)
    return width, height


@lru_cache(maxsize=64)
def _ruler(font: str, size: int) -> Any:
    return Label(font_name=font, font_size=size)
