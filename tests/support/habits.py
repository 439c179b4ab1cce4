"""A table as someone might type it, in any mix of the habits that people have."""

from itertools import groupby

from tutor.rules.melds import Kind, read
from tutor.rules.tiles import SUITS, Color

COLORS = {
    "letters": "R A N V",
    "small letters": "r a n v",
    "spanish": "rojo azul negro verde",
    "yellow box": "roja azul negra amarilla",
    "english": "red blue black green",
    "suits": " ".join(SUITS[color] for color in Color if color is not Color.WILD),
    "english initials": "r b k y",
    "yellow initial": "r a n y",
    "french initial": "r a n j",
}
JOKERS = ("C", "comodín", "*", "joker", "J", "1 joker", "comodín negro", "un comodín")
FACES = {1: "A", 11: "J", 12: "Q", 13: "K"}
IN_WORDS = (
    *("uno", "dos", "tres", "cuatro", "cinco", "seis", "siete"),
    *("ocho", "nueve", "diez", "once", "doce", "trece"),
)
TILES = ("{n}{c}", "{n} {c}", "{c}{n}", "{c} {n}")
BETWEEN_TILES = (" ", ", ", ",", "-", " - ")
BETWEEN_MELDS = (" | ", "/", "; ", "\n", "\r\n", " - ", " – ", "-", ", ", " y ")
LINE_MARKS = ("* ", "- ", "• ", "{}- ", "{}. ", "{}) ", "{} - ", "{}.- ")
BRACKETS = ("()", "[]", "{}", "«»", "**")


def typed_by_someone(table, rng):
    """Returns the text, and whether it tells where each meld ends."""
    palette = rng.choice([*COLORS])
    names = dict(zip(Color, COLORS[palette].split(), strict=False))
    shape, between_tiles = rng.choice(TILES), rng.choice(BETWEEN_TILES)
    has_faces = palette == "suits" and rng.random() < 0.5
    is_in_words = " " in shape and len(names[Color.RED]) > 1 and rng.random() < 0.3
    joker = rng.choice(JOKERS)
    if joker == "J" and (has_faces or palette == "french initial"):
        joker = "C"  # nobody uses one letter for two things
    if joker == "comodín negro" and palette.endswith(("initial", "initials")):
        joker = "C"  # `8 9 y comodín negro` is good Spanish for a black run, whatever was meant
    shares_colors = rng.random() < 0.4
    uses_ranges = "-" not in between_tiles and rng.random() < 0.3

    def number(tile):
        if is_in_words:
            return IN_WORDS[tile.number - 1]
        return FACES.get(tile.number, tile.number) if has_faces else tile.number

    def written(meld):
        is_plain_run = read(meld).kind is Kind.RUN and not any(tile.is_joker for tile in meld)
        if uses_ranges and is_plain_run:
            return shape.format(n=f"{number(meld[0])}-{number(meld[-1])}", c=names[meld[0].color])
        parts = []
        for color, alike in groupby(meld, lambda tile: tile.color):
            numbers = [str(number(tile)) for tile in alike]
            if color is Color.WILD:
                parts += [joker] * len(numbers)
            else:
                shared = [between_tiles.join(numbers)] if shares_colors else numbers
                parts += [shape.format(n=each, c=names[color]) for each in shared]
        return between_tiles.join(parts)

    melds, layout = [*map(written, table)], rng.random()
    if layout < 0.2 and len(melds) > 1:
        mark = rng.choice(LINE_MARKS)
        return "\n".join(mark.format(line) + meld for line, meld in enumerate(melds, 1)), True
    if layout < 0.35:
        opening, closing = rng.choice(BRACKETS)
        return " | ".join(opening + meld + closing for meld in melds), True
    between = rng.choice(BETWEEN_MELDS)
    return between.join(melds), between.strip() not in (",", "-", "–")
