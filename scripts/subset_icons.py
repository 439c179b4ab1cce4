"""Writes assets/fonts/lucide.ttf with only the icons in use. Needs fontTools.

    python -m scripts.subset_icons FOLDER

FOLDER is npm's lucide-static 1.94.0, whose font/codepoints.json has each icon's number.
"""

import shutil
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from tutor.ui import theme
from tutor.ui.icons import CODE_POINTS

if __name__ == "__main__":
    package, font = Path(sys.argv[1]), Path(theme.ICON_FONT)
    icons = TTFont(package / "font" / font.name)
    del icons["GSUB"]  # its ligatures, which fontTools cannot read
    cutter = subset.Subsetter()
    cutter.populate(unicodes=CODE_POINTS.values())
    cutter.subset(icons)
    # Its left bearings are all 0, which would draw a narrow icon to the left of its place.
    for name, (advance, _bearing) in icons["hmtx"].metrics.items():
        glyph = icons["glyf"][name]
        glyph.recalcBounds(icons["glyf"])  # its own bounds begin at 0 too
        icons["hmtx"][name] = advance, glyph.xMin
    icons.save(font)
    shutil.copyfile(package / "LICENSE", font.with_name("lucide-LICENSE.txt"))
