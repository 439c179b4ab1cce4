"""The names of the colours. The fourth is green in the rulebook, and in many boxes it is not."""

from tutor.i18n import N_, _
from tutor.rules.tiles import Color

# Masculine and feminine, in the singular and then in the plural.
_FOURTH_NAMES = {
    "verde": (N_("verde"), N_("verde"), N_("verdes"), N_("verdes")),
    "amarillo": (N_("amarillo"), N_("amarilla"), N_("amarillos"), N_("amarillas")),
    "naranja": (N_("naranja"), N_("naranja"), N_("naranjas"), N_("naranjas")),
}
_NAMES = {
    Color.RED: (N_("rojo"), N_("roja"), N_("rojos"), N_("rojas")),
    Color.BLUE: (N_("azul"), N_("azul"), N_("azules"), N_("azules")),
    Color.BLACK: (N_("negro"), N_("negra"), N_("negros"), N_("negras")),
}
FOURTH_COLORS = tuple(_FOURTH_NAMES)

_fourth = FOURTH_COLORS[0]


def fourth_color() -> str:
    return _fourth


def use_fourth_color(name: str) -> None:
    global _fourth
    _fourth = name


def color_name(color: Color, is_feminine: bool = False, is_plural: bool = False) -> str:
    return _(_NAMES.get(color, _FOURTH_NAMES[_fourth])[2 * is_plural + is_feminine])
