"""The patterns of play, each by the one name and the one picture that it has everywhere."""

from tutor.coach.reference import Article, Example
from tutor.i18n import N_, _
from tutor.moves.ideas import Pattern
from tutor.rules.notation import parse_table, parse_tiles
from tutor.text.prose import sentence

_GRID = (
    N_("la cuadrícula"),
    N_("Tres tercias seguidas, con los mismos colores, son también tres corridas. Y al revés."),
    "4R 4A 4N | 5R 5A 5N | 6R 6A 6N",
    "7R",
    "4-7R | 4-6A | 4-6N",
)
# The name; what one sees; and its example's table, rack and outcome. In the course's order.
_PATTERNS = {
    Pattern.SPARE: (
        N_("la que sobra"),
        N_("A una tercia de cuatro fichas le sobra una. A una corrida larga le sobra una punta."),
        "7R 7A 7N 7V",
        "5A 6A",
        "7R 7N 7V | 5-7A",
    ),
    Pattern.SHIFT: (
        N_("una por otra"),
        N_("Le agregas una ficha a un juego, y entonces le sobra la que tú necesitas."),
        "4-6A",
        "7A 4R 4V",
        "5-7A | 4R 4A 4V",
    ),
    Pattern.TWIN: (
        N_("la gemela"),
        N_("Si la gemela de tu ficha tiene dos o más de cada lado, parte ahí su corrida."),
        "3-7N",
        "5N",
        "3-5N | 5-7N",
    ),
    Pattern.SPLIT: (
        N_("la de en medio"),
        N_("Una corrida muy larga presta una ficha de en medio, si quedan tres de cada lado."),
        "1-7V",
        "4R 4N",
        "1-3V | 5-7V | 4R 4N 4V",
    ),
    Pattern.JOKER: (
        N_("el rescate"),
        N_("Haces que un juego ya no necesite su comodín, y lo usas con tus fichas."),
        "8A C 10A",
        "9A 2R 3R",
        "8-10A | 2R 3R C",
    ),
    Pattern.CHAIN: (
        N_("la cadena"),
        N_("Un juego le pasa una ficha a otro, y ese otro te presta la que necesitas."),
        "4-6A | 7R 7A 7N 7V",
        "4R 4V",
        "5-7A | 7R 7N 7V | 4R 4A 4V",
    ),
    Pattern.JOIN: (
        N_("el puente"),
        N_("Dos corridas del mismo color se unen en una sola, y así les sobra una ficha."),
        "2-4A | 4-6A",
        "4R 4N",
        "2-6A | 4R 4A 4N",
    ),
    Pattern.DISSOLVE: (
        N_("cada quien a su casa"),
        N_("Puedes desarmar un juego entero, si cada una de sus fichas tiene adónde ir."),
        "8R 8A 8V | 5-7R | 9-11A",
        "9V 10V",
        "5-8R | 8-11A | 8-10V",
    ),
    Pattern.GROUPS_TO_RUNS: _GRID,
    Pattern.RUNS_TO_GROUPS: _GRID,
}


def pattern_name(pattern: Pattern) -> str:
    """As in "la que sobra". A direct play has none."""
    return _(_PATTERNS[pattern][0]) if pattern in _PATTERNS else ""


def as_a_lead(pattern: Pattern) -> str:
    """The name, to stand before what is said of a play."""
    name = pattern_name(pattern)
    return _("**«{name}».**").format(name=sentence(name)) if name else ""


def pattern_article(pattern: Pattern) -> Article:
    name, text, table, rack, after = _PATTERNS[pattern]
    example = Example(parse_table(table), parse_tiles(rack), parse_table(after))
    return Article(sentence(_(name)), _(text), example=example)


def all_patterns() -> list[Article]:
    return list(dict.fromkeys(map(pattern_article, _PATTERNS)))
