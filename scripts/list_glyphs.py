"""Writes assets/fonts/drawable.txt: the code points that the app can draw.

python -m scripts.list_glyphs
"""

import textwrap
from itertools import groupby
from pathlib import Path

import kivy
from fontTools.ttLib import TTFont

from tests.support.headless import WINDOW  # noqa: F401  # isort: split
from tutor.course.glyphs import DRAWABLE
from tutor.ui import theme
from tutor.ui.widgets.typesetting import font_for


def listing():
    """A letter counts if it is in the font that would be chosen for it, in both weights."""
    fonts = (theme.FONT, theme.BOLD_FONT, theme.SYMBOL_FONT, theme.ICON_FONT)
    has = {font: set(TTFont(Path(kivy.kivy_base_dir, font)).getBestCmap()) for font in fonts}
    has[None] = has[theme.FONT] & has[theme.BOLD_FONT]
    codes = sorted(code for code in set().union(*has.values()) if code in has[font_for(chr(code))])
    runs = [[*run] for _gap, run in groupby(enumerate(codes), lambda each: each[1] - each[0])]
    ranges = " ".join(f"{run[0][1]:x}-{run[-1][1]:x}" for run in runs)
    return textwrap.fill(ranges, 100, break_on_hyphens=False) + "\n"


if __name__ == "__main__":
    DRAWABLE.write_text(listing(), "ascii", newline="\n")
