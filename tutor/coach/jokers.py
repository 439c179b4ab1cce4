"""A joker's place in a run. The rules take a row in any order, but a lesson may ask for it."""

from tutor.i18n import _
from tutor.rules.melds import readings
from tutor.rules.tiles import HIGHEST, JOKER, Tiles, numbered


def has_stray_joker(row: Tiles) -> bool:
    """The tiles make a run, but not with the joker where it lies."""
    options = readings(row) if JOKER in row else ()
    return bool(options) and all(reading.tiles != row for reading in options)


def where_it_goes(row: Tiles) -> str:
    """Of a row that has a stray joker."""
    real = sorted(tile.number for tile in numbered(row))
    low, high = real[0], real[-1]
    if missing := [number for number in range(low, high) if number not in real]:
        text = _("El comodín no va ahí: falta el {number}. Ponlo después del {before}.")
        return text.format(number=missing[0], before=missing[0] - 1)
    if row[-1].is_joker and high == HIGHEST:
        return _("Después del 13 no sigue nada. Pon el comodín antes del {low}.").format(low=low)
    if row[0].is_joker and low == 1:
        return _("Antes del 1 no va nada. Pon el comodín después del {high}.").format(high=high)
    return _("Ahí no falta ningún número. Pon el comodín en una punta de la corrida.")
