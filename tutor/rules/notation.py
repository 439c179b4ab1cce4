"""Tiles as text: written one way (`10A 7R C | ...`), read in the many ways people type them."""

from collections.abc import Iterable
from contextlib import suppress

from tutor.rules.tiles import BOX, Color, Table, Tile, Tiles, flatten
from tutor.rules.typed import doubts
from tutor.rules.typed.dashes import without_list_hyphens
from tutor.rules.typed.reader import read_row
from tutor.rules.typed.rows import check_list_marks, lines_of, rows_of
from tutor.rules.typed.slips import NotationError, Slip
from tutor.rules.typed.tokens import Token, fold, tokens_of, without_invisibles

__all__ = [
    "NotationError",
    "Slip",
    "check_fourth_color",
    "fold",
    "format_table",
    "format_tile",
    "format_tiles",
    "parse_table",
    "parse_tiles",
    "without_invisibles",
]

_LETTERS = {Color.RED: "R", Color.BLUE: "A", Color.BLACK: "N", Color.GREEN: "V"}


def format_tile(tile: Tile) -> str:
    return "C" if tile.is_joker else f"{tile.number}{_LETTERS[tile.color]}"


def format_tiles(tiles: Iterable[Tile]) -> str:
    return " ".join(map(format_tile, tiles))


def format_table(table: Table) -> str:
    return " | ".join(map(format_tiles, table))


_WRITTEN = {format_tile(tile): tile for tile in BOX}


def parse_table(text: str, *, guesses: bool = False, hyphens_are_ranges: bool = False) -> Table:
    """What could mean two things is refused.

    The options are for a stored lesson, which must keep the tiles that it was first given.
    `guesses` takes the reading that was taken until 0.2.0. `hyphens_are_ranges` also reads
    `1-3R-5R` as 1 to 5, as format 1 did.
    """
    return _parse(text, guesses or hyphens_are_ranges, hyphens_are_ranges, rows_matter=True)


def parse_tiles(text: str, *, guesses: bool = False) -> Tiles:
    return flatten(_parse(text, guesses, hyphens_are_ranges=False, rows_matter=False))


def check_fourth_color(texts: Iterable[str]) -> None:
    """Across the texts of one position. Here the letter V goes with any name of that colour."""
    tokens = (token for text in texts for token in tokens_of(without_invisibles(text)))
    doubts.check_fourth_color(token for token in tokens if len(token.text) > 1)


def _parse(text: str, guesses: bool, hyphens_are_ranges: bool, rows_matter: bool) -> Table:
    with suppress(KeyError):  # as it is written here, which is most of what is read
        written = (tuple([_WRITTEN[word] for word in row.split(" ")]) for row in text.split(" | "))
        return tuple(written)
    lines = lines_of(text)
    if not guesses:
        check_list_marks(lines)
    rows = [tokens_of(row) for row in rows_of(lines)]
    doubts.check_fourth_color(token for row in rows for token in row)
    for row in () if guesses else rows:
        doubts.check_words(row)
        if rows_matter:
            doubts.check_commas(row)
    return tuple(filter(None, map(read_row if hyphens_are_ranges else _read_lists, rows)))


def _read_lists(row: list[Token]) -> Tiles:
    doubts.check_a(row)
    return read_row(without_list_hyphens(row))
