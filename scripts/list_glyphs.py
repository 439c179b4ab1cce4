"""Writes assets/fonts/drawable.txt: the code points that the app can draw.

python -m scripts.list_glyphs
"""

import textwrap
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

from fontTools.ttLib import TTFont

from tutor.course.glyphs import DRAWABLE
from tutor.ui import theme

KIVY = Path(find_spec("kivy").origin).parent  # which brings the font of symbols


def listing():
    """A letter counts if it is in the font that would be chosen for it, in both weights."""
    fonts = (theme.FONT, theme.BOLD_FONT, theme.SYMBOL_FONT, theme.ICON_FONT)
    has = {font: set(TTFont(KIVY / font).getBestCmap()) for font in fonts}
    has[None] = has[theme.FONT] & has[theme.BOLD_FONT]
    codes = sorted(
        code for code in set().union(*has.values()) if code in has[theme.font_for(chr(code))]
    )
    runs = [[*run] for _gap, run in groupby(enumerate(codes), lambda each: each[1] - each[0])]
    ranges = " ".join(f"{run[0][1]:x}-{run[-1][1]:x}" for run in runs)
    return textwrap.fill(ranges, 100, break_on_hyphens=False) + "\n"


if __name__ == "__main__":
    DRAWABLE.write_text(listing(), "ascii", newline="\n")
