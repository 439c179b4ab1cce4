"""The first three grades of a hint. The fourth is the play itself, step by step."""

from typing import NamedTuple

from tutor.coach.names import the_row, the_tiles
from tutor.coach.techniques import technique_name
from tutor.i18n import _, all_of, ngettext
from tutor.moves.steps import Step, Technique
from tutor.moves.telling import hardest_technique
from tutor.rules.melds import is_meld
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import Table, Tiles, numbered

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


def which_tile(steps: list[Step]) -> Hint:
    for step in steps:
        if own := (numbered(step.from_rack) or step.from_rack)[:1]:
            return Hint(_("Fíjate en {tile} de tu base.").format(tile=the_tiles(own)), own)
    loose = (steps[0].takings[0].tiles if steps[0].takings else steps[0].onto)[:1]
    text = _("No necesitas más fichas de tu base. Fíjate en {tile} de la mesa.")
    return Hint(text.format(tile=the_tiles(loose)), loose)


def which_technique(steps: list[Step], table: Table, rules: RuleSet) -> Hint:
    """Of the first step, and of those after it until the table is whole again."""
    whole = (n for n, step in enumerate(steps, 1) if all(map(is_meld, step.table)))
    first = steps[: next(whole, len(steps))]
    technique = hardest_technique(first)
    sources = [taking.source for step in first for taking in step.takings]
    touched = dict.fromkeys([*sources, *(step.onto for step in first)])
    rows = tuple(row for row in touched if row in table)
    text = _advice(technique, first[0], rows, rules)
    return Hint(f"**{technique_name(technique)}.** {text}", which_tile(steps).tiles, rows)


def _advice(technique: Technique, step: Step, rows: Table, rules: RuleSet) -> str:
    if technique is Technique.OPEN:
        text = ngettext(
            "Con un solo juego de tu base llegas a {minimum} puntos.",
            "Necesitas {count} juegos de tu base para llegar a {minimum} puntos.",
            len(step.made),
        )
        return text.format(count=len(step.made), minimum=rules.opening_minimum)
    if not rows:
        return _("Esa ficha forma un juego con otras de tu base.")
    if len(rows) > _MOST_ROWS_TO_NAME:
        return _("Hay que desarmar los juegos marcados y formar otros.")
    if technique is Technique.TAKE:
        givers = all_of(the_row(taking.source) for taking in step.takings)
        return _("Lo que te falta sobra en {rows}.").format(rows=givers)
    return {
        Technique.SHIFT: _("Mira {rows}: si agregas una ficha, te sobra otra."),
        Technique.SPLIT: _("Mira {rows}: una corrida puede volverse dos."),
        Technique.JOKER: _("Mira {rows}: el comodín te sirve en otro lugar."),
        Technique.REBUILD: _("Mira {rows}: con esas fichas se pueden formar otros juegos."),
    }.get(technique, _("Mira {rows}: ahí cabe algo más.")).format(rows=all_of(map(the_row, rows)))


def leads_nowhere() -> str:
    return _("Con las fichas que bajaste no sale. Toca **Empezar de nuevo**: hay otra jugada.")


def no_play(may_draw: bool = True) -> str:
    return _("No hay jugada: toma del montón.") if may_draw else _("No hay jugada: te toca pasar.")
