"""The words that name tiles, and a row cut into them."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from tutor.rules.tiles import Color

FOURTH_COLOR_NAMES = (
    {"v", "♣", "verde", "verdes", "green"},
    {"amarillo", "amarilla", "amarillos", "amarillas", "yellow"},
    {"naranja", "naranjas", "anaranjado", "anaranjada", "anaranjados", "anaranjadas", "orange"},
)
COLOR_WORDS = {
    **dict.fromkeys(("r", "rojo", "roja", "rojos", "rojas", "red", "♥"), Color.RED),
    **dict.fromkeys(("a", "azul", "azules", "blue", "♦"), Color.BLUE),
    **dict.fromkeys(("n", "negro", "negra", "negros", "negras", "black", "♠"), Color.BLACK),
    **{word: Color.GREEN for words in FOURTH_COLOR_NAMES for word in words},
}
JOKER_WORDS = {"c", "comodin", "j", "joker", "*", "★"}
HYPHENS = {"-", "‐", "‒", "–", "—", "−"}
RANGE_WORDS = {*HYPHENS, "al", "hasta", "to"}
PLURAL_JOKERS = {"comodines", "jokers"}
MELD_WORDS = {"corrida", "escalera", "tercia", "run", "group"}
FILLER_WORDS = {
    *("y", "el", "la", "los", "las", "un", "una", "otro", "otra", "de", "del"),
    *("color", "ficha", "fichas", "fila"),
    *("and", "the", "other", "of", "from", "tile", "tiles", "row"),
    *MELD_WORDS,
}

_SPANISH_NUMBERS = "uno,dos,tres,cuatro,cinco,seis,siete,ocho,nueve,diez,once,doce,trece"
_ENGLISH_NUMBERS = "one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen"
_NUMBER_WORDS = {
    word: str(number)
    for words in (_SPANISH_NUMBERS, _ENGLISH_NUMBERS)
    for number, word in enumerate(words.split(","), start=1)
}
# Only when joined to a number: by itself a K is a king.
_ENGLISH_INITIAL = re.compile(r"(?<=[0-9])[kg](?![a-z♥♦♠♣])|(?<![a-z♥♦♠♣])[kg](?=[0-9])")
_IN_SPANISH = {"k": "n", "g": "v"}
_WORD = re.compile(r"[^\s,]+,?")
_TOKEN = re.compile(r"[0-9]+|[^\W\d_]+|[^,]")
_NUMBER_SIGN = re.compile(r"(?<![0-9])#(?=[0-9])")


class Token(NamedTuple):
    text: str  # folded, and with a number in digits
    word: str  # as typed, for the message
    place: int  # in that word
    is_before_comma: bool
    is_last: bool  # of that word
    is_prefixed: bool  # its word begins with a colour and a number, as R7 does
    found: re.Match[str]  # its word, in its row

    @property
    def is_number(self) -> bool:
        return self.text.isascii() and self.text.isdigit()

    @property
    def number(self) -> int | None:
        return int(self.text[:3]) if self.is_number else None

    @property
    def is_color(self) -> bool:
        return self.text in COLOR_WORDS

    @property
    def is_joker(self) -> bool:
        return self.text in JOKER_WORDS

    @property
    def is_item(self) -> bool:
        return self.is_number or self.is_joker

    @property
    def is_a_word(self) -> bool:
        return self.place == 0 and self.is_last


# What lies beyond either end of a row.
NOTHING = Token("", "", 0, False, True, False, next(_WORD.finditer("?")))


def fold(text: str) -> str:
    """Without accents or capitals, so that words compare as people mean them."""
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in decomposed if unicodedata.category(char) != "Mn")


def without_invisibles(text: str) -> str:
    """Without the direction marks and joiners that copying from a chat brings along."""
    return "".join(char for char in text if unicodedata.category(char) != "Cf")


def tokens_of(row: str) -> list[Token]:
    return [token for found in _WORD.finditer(row) for token in _tokens_in(found)]


def colors_lead(row: list[Token]) -> bool:
    """As in "rojo 4 5 6". In `R7` the colour leads its own word alone."""
    first = next((token for token in row if token.is_number or token.is_color), NOTHING)
    return first.is_color and not first.is_prefixed


def at(row: list[Token], index: int) -> Token:
    return row[index] if 0 <= index < len(row) else NOTHING


def as_typed(first: Token, last: Token) -> str:
    """The words from one token to another."""
    return first.found.string[first.found.start() : last.found.end()].removesuffix(",")


def _tokens_in(found: re.Match[str]) -> Iterator[Token]:
    word = found[0]
    folded = _NUMBER_SIGN.sub("", fold(word))
    texts = _TOKEN.findall(_ENGLISH_INITIAL.sub(lambda letter: _IN_SPANISH[letter[0]], folded))
    texts = [_NUMBER_WORDS.get(text, text) for text in texts]
    is_prefixed = len(texts) > 1 and texts[0] in COLOR_WORDS and texts[1].isdigit()
    typed, has_comma = word.removesuffix(","), word.endswith(",")
    for place, text in enumerate(texts):
        yield Token(text, typed, place, has_comma, place == len(texts) - 1, is_prefixed, found)
