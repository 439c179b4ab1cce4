"""The fourth colour, which is green in the rulebook and yellow or orange in many boxes."""

import re

from tutor.i18n import SOURCE_LANGUAGE, language

FOURTH_COLORS = ("verde", "amarillo", "naranja")

_IN_ENGLISH = {"amarillo": "yellow", "naranja": "orange"}
_GREEN = re.compile(r"(?P<before>\S+ )?\b(?P<word>verde(?P<plural>s?)|green)\b", re.IGNORECASE)
# A tile that goes by its number is masculine; "ficha" and "corrida" are feminine.
_MASCULINE = re.compile(
    r".*\d |el |(uno|dose|trese|cuatro|cinco|seise|siete|ocho|nueve|diece|once|doce|trece)s ",
    re.IGNORECASE,
)

_fourth = FOURTH_COLORS[0]


def fourth_color() -> str:
    return _fourth


def use_fourth_color(name: str) -> None:
    global _fourth
    _fourth = name


def recolored(text: str) -> str:
    """The app's own words, with this box's colour where they say green."""
    return text if _fourth == FOURTH_COLORS[0] else _GREEN.sub(_renamed, text)


def _renamed(match: re.Match[str]) -> str:
    before, name = match["before"] or "", _fourth
    if language() != SOURCE_LANGUAGE:
        name = _IN_ENGLISH[name]
    elif before and not _MASCULINE.fullmatch(before):
        name = name.removesuffix("o").removesuffix("a") + "a"
    name += match["plural"] or ""
    return before + (name.capitalize() if match["word"].istitle() else name)
