"""Prose as it is to be spoken: words, numbers, and the punctuation that gives them their tune."""

import re

from tutor.i18n import SOURCE_LANGUAGE, _, language
from tutor.rules.tiles import Tile
from tutor.text.names import spelled
from tutor.text.prose import spans, tile_name

# For lessons that teachers write: "treses" sounds like "treces", and "doses" like "doces".
_ALIKE = {"doses": 2, "treses": 3, "doces": 12, "treces": 13}
_ALIKE_IN_A_PHRASE = re.compile(
    rf"\b(?:(?P<group>tercia)\sde\s(?:los\s)?|(?P<masculine>l|est|es|otr)os\s)?"
    rf"(?P<plural>{'|'.join(_ALIKE)})\b",
    re.IGNORECASE,
)


def aloud(prose: str) -> str:
    text = "".join(_tile(span.tile) if span.tile else span.text for span in spans(prose))
    if language() == SOURCE_LANGUAGE:
        text = _ALIKE_IN_A_PHRASE.sub(_told_apart, text)
    signs = {
        r"\+": _("más"),
        "×": _("por"),
        "=": _("son"),
        "%": _("por ciento"),
        r"−(?=\d)": _("menos"),
        r"(?<=\d)/(?=\d)": _("de"),
        "⌫": _("borrar"),
    }
    for sign, word in signs.items():
        text = re.sub(sign, f" {word} ", text)
    text = re.sub(r"(?<=\w)\s*\n", ". ", text.replace("’", "'"))
    text = re.sub(r"[·…()]", ",", text)
    text = " ".join(re.sub(r"[^\w\s.,;:¿?¡!']|_", " ", text).split())
    return re.sub(r" (?=[.,;:?!])", "", text).strip(", ")


def _tile(tile: Tile) -> str:
    name = tile_name(tile)
    return name if tile.is_joker else name.replace(str(tile.number), spelled(tile.number))


def _told_apart(phrase: re.Match[str]) -> str:
    number = spelled(_ALIKE[phrase["plural"].lower()])
    if phrase["group"]:
        return f"{phrase['group']} del {number}"
    determiner = f"{phrase['masculine']}as " if phrase["masculine"] else ""
    return f"{determiner}fichas del {number}"
