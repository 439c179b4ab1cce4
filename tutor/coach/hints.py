"""A hint's grades before the last, which is the play itself, move by move."""

from typing import NamedTuple

from tutor.coach.faults import any_meld_opens
from tutor.coach.ideas import idea_in_words
from tutor.i18n import _, ngettext
from tutor.moves.ideas import Pattern, idea_of
from tutor.moves.move import Move, Technique
from tutor.moves.parts import parts_of
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import Table, Tiles, numbered
from tutor.text.names import spelled, the_tiles


class Hint(NamedTuple):
    text: str
    tiles: Tiles = ()  # to look at
    rows: Table = ()
    is_on_the_table: bool = False  # its tiles are in those rows, and not in the rack
    pattern: Pattern = Pattern.DIRECT  # the one that it names


def there_is_a_play(is_half_made: bool, is_legal_already: bool) -> str:
    if is_legal_already:
        return _("Ya se vale, y todavía puedes bajar más.")
    return _("Vas bien.") if is_half_made else _("Sí hay jugada.")


def which_tile(moves: list[Move], table: Table) -> Hint:
    """The one that the play's idea is about."""
    for tiles in (idea_of(table, moves[-1].table).own, *(move.from_rack for move in moves)):
        if own := (numbered(tiles) or tiles)[:1]:
            return Hint(_("Fíjate en {tile} de tu base.").format(tile=the_tiles(own)), own)
    row, tiles = moves[0].takings[0] if moves[0].takings else (moves[0].onto, moves[0].onto)
    loose = tiles[:1]
    text = _("No necesitas más fichas de tu base. Fíjate en {tile} de la mesa.")
    return Hint(text.format(tile=the_tiles(loose)), loose, (row,), is_on_the_table=True)


def the_idea(moves: list[Move], table: Table, rules: RuleSet) -> Hint | None:
    """None if the tile says it all."""
    if moves[0].technique is Technique.OPEN and not rules.opening_minimum:
        return Hint(any_meld_opens())
    if moves[0].technique is Technique.OPEN:
        text = ngettext(
            "Con un solo juego de tu base llegas a {minimum} puntos.",
            "Necesitas {count} juegos de tu base para llegar a {minimum} puntos.",
            len(moves[0].made),
        )
        return Hint(text.format(count=spelled(len(moves[0].made)), minimum=rules.opening_minimum))
    idea = idea_of(table, moves[-1].table)
    if idea.pattern is Pattern.DIRECT:
        return Hint(idea_in_words(idea)) if len(moves) > 1 else None
    rows = parts_of(table, moves[-1].table)[0].old
    return Hint(idea_in_words(idea), idea.own, rows, pattern=idea.pattern)


def leads_nowhere() -> str:
    return _("Con las fichas que bajaste no sale, pero hay otra jugada. Regrésalas.")


def no_play(may_draw: bool = True) -> str:
    return _("No hay jugada: toma del montón.") if may_draw else _("No hay jugada: te toca pasar.")
