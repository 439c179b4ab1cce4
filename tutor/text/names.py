"""Noun phrases for tiles and melds. Single tiles are masculine, melds feminine."""

from collections import Counter
from collections.abc import Iterable

from tutor.i18n import N_, _, all_of, ngettext
from tutor.rules.melds import Kind, read
from tutor.rules.notation import format_tile
from tutor.rules.tiles import Color, Tile, Tiles
from tutor.text.colors import color_name

_NUMBERS = (
    *(N_("uno"), N_("dos"), N_("tres"), N_("cuatro"), N_("cinco"), N_("seis"), N_("siete")),
    *(N_("ocho"), N_("nueve"), N_("diez"), N_("once"), N_("doce"), N_("trece")),
)
# Those of 2, 3, 12 and 13 are left out: "doses" sounds like "doces", and "treses" like "treces".
_NUMBERS_IN_PLURAL = {
    1: N_("unos"),
    4: N_("cuatros"),
    5: N_("cincos"),
    6: N_("seises"),
    7: N_("sietes"),
    8: N_("ochos"),
    9: N_("nueves"),
    10: N_("dieces"),
    11: N_("onces"),
}


def spelled(count: int) -> str:
    """A small count, which in digits would be taken for a tile's number."""
    return _(_NUMBERS[count - 1]) if 0 < count <= len(_NUMBERS) else str(count)


def yours_of(number: int) -> str:
    """As in "tus ochos"."""
    if number in _NUMBERS_IN_PLURAL:
        return _("tus {numbers}").format(numbers=_(_NUMBERS_IN_PLURAL[number]))
    return _("tus fichas del {number}").format(number=number)


def those_of(number: int) -> str:
    """As in "los ochos"."""
    if number in _NUMBERS_IN_PLURAL:
        return _("los {numbers}").format(numbers=_(_NUMBERS_IN_PLURAL[number]))
    return _("las fichas del {number}").format(number=number)


def run_color(color: Color) -> str:
    return color_name(color, is_feminine=True)


def mention(tile: Tile) -> str:
    return "{" + format_tile(tile) + "}"


def the_tiles(tiles: Iterable[Tile]) -> str:
    """As in "el 7 rojo, el 8 rojo y el comodín"."""
    counts = Counter(tiles).items()
    return all_of(name for tile, count in counts for name in _the_copies(tile, count))


def _the_copies(tile: Tile, count: int) -> list[str]:
    if count > 1 and tile.is_joker:
        return [_("los dos comodines")]
    names = [_("el {tile}"), _("el otro {tile}")]
    return [name.format(tile=mention(tile)) for name in names[:count]]


def your_tiles(tiles: Tiles) -> str:
    """As in "tu 7 rojo y tu comodín"."""
    return all_of(_your_copies(tile, count) for tile, count in Counter(tiles).items())


def _your_copies(tile: Tile, count: int) -> str:
    if count > 1 and tile.is_joker:
        return _("tus dos comodines")
    text = _("tu {tile}") if count == 1 else _("tu {tile} con su gemela")
    return text.format(tile=mention(tile))


def a_few(tiles: Tiles) -> str:
    """As `the_tiles`, in eight words at most."""
    if len(tiles) <= 2:
        return the_tiles(tiles)
    text = _("el {tile} y otras {count} fichas")
    return text.format(tile=mention(tiles[0]), count=len(tiles) - 1)


def listed(row: Tiles) -> str:
    """The tiles of a row without articles, to point at it."""
    return all_of(map(mention, row))


def a_meld(meld: Tiles) -> str:
    return _("una {meld}").format(meld=_meld_name(meld))


def the_row(row: Tiles) -> str:
    if read(row) is None:
        return _("la fila de {tiles}").format(tiles=listed(row))
    return _("la {meld}").format(meld=_meld_name(row))


def in_short_words(row: Tiles) -> str:
    """As `the_row`, in four words at most."""
    reading = read(row)
    if reading is None:
        return _("lo que quedó suelto")
    if reading.kind is Kind.GROUP:
        return the_row(row)
    return _("la corrida {color}").format(color=run_color(reading.faces[0].color))


def your_meld(meld: Tiles) -> str:
    """As `in_short_words`: "tu corrida azul"."""
    reading = read(meld)
    if reading is None or reading.kind is Kind.GROUP:
        return _("tu {meld}").format(meld=_meld_name(meld))
    return _("tu corrida {color}").format(color=run_color(reading.faces[0].color))


def in_a_word(meld: Tiles) -> str:
    """As a player would say it: "los ochos", or "una corrida"."""
    reading = read(meld)
    if reading is None or reading.kind is Kind.RUN:
        return _("una corrida")
    number = reading.faces[0].number
    return those_of(number) if number in _NUMBERS_IN_PLURAL else a_meld(meld)


def the_other(meld: Tiles) -> str:
    return _("la otra {meld}").format(meld=_meld_name(meld))


def _meld_name(meld: Tiles) -> str:
    reading = read(meld)
    if reading is None:
        raise ValueError(f"not a meld: {meld}")
    first, last = reading.faces[0], reading.faces[-1]
    if reading.kind is Kind.GROUP:
        return _("tercia del {number}").format(number=first.number)
    text = _("corrida {color} del {first} al {last}")
    return text.format(color=run_color(first.color), first=first.number, last=last.number)


def tile_count(count: int) -> str:
    return ngettext("{count} ficha", "{count} fichas", count).format(count=count)


def point_count(count: int) -> str:
    return ngettext("{count} punto", "{count} puntos", count).format(count=count)


def signed(points: int) -> str:
    return str(points).replace("-", "−")
