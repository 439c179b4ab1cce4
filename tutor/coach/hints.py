"""The first three grades of a hint. The fourth is the play itself, move by move."""

from typing import NamedTuple

from tutor.i18n import _, all_of, ngettext
from tutor.moves.move import Move, Technique
from tutor.moves.telling import hardest_technique
from tutor.rules.melds import is_meld
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import Table, Tiles, numbered
from tutor.text.names import the_row, the_tiles

_MOST_ROWS_TO_NAME = 3


class Hint(NamedTuple):
    text: str
    tiles: Tiles = ()  # to look at
    rows: Table = ()


def there_is_a_play(is_half_made: bool, is_legal_already: bool) -> Hint:
    if is_legal_already:
        return Hint(_("Lo que llevas ya se vale, y todavía puedes bajar más."))
    if is_half_made:
        return Hint(_("Vas bien: lo que empezaste se puede completar."))
    return Hint(_("Sí hay jugada. Búscala con calma; si no la ves, pide otra pista."))


def which_tile(moves: list[Move]) -> Hint:
    for move in moves:
        if own := (numbered(move.from_rack) or move.from_rack)[:1]:
            return Hint(_("Fíjate en {tile} de tu base.").format(tile=the_tiles(own)), own)
    loose = (moves[0].takings[0].tiles if moves[0].takings else moves[0].onto)[:1]
    text = _("No necesitas más fichas de tu base. Fíjate en {tile} de la mesa.")
    return Hint(text.format(tile=the_tiles(loose)), loose)


def which_technique(moves: list[Move], table: Table, rules: RuleSet) -> Hint:
    """Of the first move, and of those after it until the table is whole again."""
    whole = (n for n, move in enumerate(moves, 1) if all(map(is_meld, move.table)))
    first = moves[: next(whole, len(moves))]
    technique = hardest_technique(first)
    sources = [taking.source for move in first for taking in move.takings]
    touched = dict.fromkeys([*sources, *(move.onto for move in first)])
    rows = tuple(row for row in touched if row in table)
    return Hint(_advice(technique, first[0], rows, rules), which_tile(moves).tiles, rows)


def _advice(technique: Technique, move: Move, rows: Table, rules: RuleSet) -> str:
    if technique is Technique.OPEN:
        text = ngettext(
            "Con un solo juego de tu base llegas a {minimum} puntos.",
            "Necesitas {count} juegos de tu base para llegar a {minimum} puntos.",
            len(move.made),
        )
        return text.format(count=len(move.made), minimum=rules.opening_minimum)
    if not rows:
        return _("Esa ficha forma un juego con otras de tu base.")
    if len(rows) > _MOST_ROWS_TO_NAME:
        return _("Hay que desarmar los juegos marcados y formar otros.")
    if technique is Technique.TAKE and move.takings:
        givers = all_of(the_row(taking.source) for taking in move.takings)
        return ngettext(
            "A {rows} le sobra una ficha que te sirve.",
            "A {rows} les sobran fichas que te sirven.",
            len(move.takings),
        ).format(rows=givers)
    return {
        Technique.SHIFT: _("Mira {rows}: si agregas una ficha, te sobra otra."),
        Technique.SPLIT: _("Mira {rows}: una corrida puede volverse dos."),
        Technique.JOKER: _("Mira {rows}: el comodín te sirve en otro lugar."),
        Technique.REBUILD: _("Mira {rows}: con esas fichas se pueden formar otros juegos."),
    }.get(technique, _("Mira {rows}: ahí cabe algo más.")).format(rows=all_of(map(the_row, rows)))


def leads_nowhere() -> str:
    return _("Con las fichas que bajaste no sale. Regresa todo: hay otra jugada.")


def no_play(may_draw: bool = True) -> str:
    return _("No hay jugada: toma del montón.") if may_draw else _("No hay jugada: te toca pasar.")
