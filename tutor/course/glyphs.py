"""The characters of a lesson that the app's fonts lack, such as most emoji."""

import json
import re
from functools import cache

from tutor import resources
from tutor.course.source import Mistake, Source
from tutor.i18n import _

# Ranges of code points, which scripts/list_glyphs.py takes from the fonts.
DRAWABLE = resources.ASSETS / "fonts" / "drawable.txt"
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|\\U00(0[0-9a-fA-F]{5})")


def undrawable_in(source: Source) -> list[Mistake]:
    values = json.dumps(source.data, ensure_ascii=False, default=str)  # without the comments
    lacking = set(_undrawable().findall(values))
    text = _("La aplicación no puede dibujar «{character}» ({code}): en su lugar sale un cuadro.")
    return [
        Mistake(number, text.format(character=character, code=f"U+{ord(character):04X}"))
        for number, line in enumerate(source.text.split("\n"), start=1)
        if lacking and not line.lstrip().startswith("#")
        for character in dict.fromkeys(_unescaped(line))
        if character in lacking
    ]


def _unescaped(line: str) -> str:
    return _ESCAPE.sub(lambda escape: chr(int(escape[1] or escape[2], 16)), line)


@cache
def _undrawable() -> re.Pattern[str]:
    ranges = re.sub(r"[0-9a-f]+", lambda code: rf"\U{code[0]:0>8}", DRAWABLE.read_text("ascii"))
    return re.compile(f"[^{''.join(ranges.split())}]")
