"""The questions of "¿Se vale?". Each answer is a step to look at, watch or play."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from tutor.activity.attempts import Attempt
from tutor.activity.context import Context
from tutor.activity.desk import Desk
from tutor.activity.draft import Draft
from tutor.activity.entry import Entry
from tutor.activity.play_attempts import Solving
from tutor.activity.scene import Note, Tone
from tutor.activity.step_run import StepRun
from tutor.coach.faults import explain_fault
from tutor.coach.hints import no_play
from tutor.coach.names import point_count, tile_count
from tutor.coach.refusals import Refused
from tutor.course.lesson import Demonstration, Explanation, Puzzle, Step
from tutor.i18n import _
from tutor.moves.finding import simplest_opening
from tutor.rules.faults import Fault, row_faults
from tutor.rules.melds import is_meld
from tutor.rules.opening import points_toward_opening
from tutor.rules.rulesets import RuleSet
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import Table, Tiles
from tutor.rules.turn import Position, judge
from tutor.solver.best import best_play
from tutor.storage.drafts import SavedDraft


class Query(NamedTuple):
    title: str
    detail: str
    needs_table: bool
    needs_rack: bool
    answer: Callable[[Entry, RuleSet], Step]  # raises Refused

    def run(self, context: Context, entry: Entry) -> StepRun:
        return _Ruling(context, self.title, self.answer(entry, context.settings.rules))


def queries() -> list[Query]:
    return [
        Query(_("¿Valen estos juegos?"), _("Copia las filas en duda"), True, False, _melds),
        Query(_("¿Puedo bajarme?"), _("Copia tu base"), False, True, _opening),
        Query(_("¿Se vale este turno?"), _("Copia cómo estaba todo antes"), True, True, _turn),
        Query(_("¿Qué puedo bajar?"), _("Copia la mesa y tu base"), True, True, _most),
        Query(_("¿Cuántos puntos pierdo?"), _("Copia lo que te quedó"), False, True, _points),
    ]


def _cited(text: str, rule: str) -> str:
    source = _("Regla {rule}") if rule.startswith("R") else _("Costumbre {rule}")
    return f"{text} ({source.format(rule=rule)})"


def _reasons(faults: Iterable[Fault], rules: RuleSet) -> str:
    reasons = (_cited(explain_fault(fault, rules), fault.rule) for fault in faults)
    return "\n\n".join(dict.fromkeys(reasons))


def _rack_of(entry: Entry) -> Tiles:
    if not entry.rack:
        raise Refused(_("Primero toca las fichas de tu base."))
    return entry.rack


def _melds(entry: Entry, rules: RuleSet) -> Step:
    if not entry.table:
        raise Refused(_("Primero toca las fichas de un juego."))
    reasons = _reasons((fault for row in entry.table for fault in row_faults(row)), rules)
    if reasons:
        text = _("**No se vale.**") + " " + reasons
    else:
        text = _("**Sí se vale.** Cada fila es una tercia (regla R6) o una corrida (regla R7).")
    captions = tuple(_("✓ Sí vale") if is_meld(row) else _("✗ No vale") for row in entry.table)
    return Explanation(id="", text=text, table=entry.table, captions=captions)


def _opening(entry: Entry, rules: RuleSet) -> Step:
    position = Position((), _rack_of(entry), False, rules)
    if melds := simplest_opening(position):
        text = _("**Sí puedes bajarte:** tus juegos llegan a {minimum} puntos.")
        return _shown(_cited(text.format(minimum=rules.opening_minimum), "R9"), position, melds)
    text = _("**Todavía no.** Con juegos completos llegas a {points} de {minimum} puntos.").format(
        points=points_toward_opening(position.rack, rules), minimum=rules.opening_minimum
    )
    return Explanation(id="", text=_cited(text, "R9"), rack=position.rack)


def _turn(entry: Entry, rules: RuleSet) -> Step:
    position = entry.position(rules)
    text = _("Ahora **mueve las fichas tal como se jugó** el turno, y toca **Revisar**.")
    return Puzzle(id="", text=text, table=position.table, rack=position.rack, position=position)


def _most(entry: Entry, rules: RuleSet) -> Step:
    position = entry.position(rules)
    if play := best_play(position):
        text = _("**Puedes bajar {tiles}.** No hay jugada que baje más.")
        return _shown(text.format(tiles=tile_count(len(play.laid))), position, play.table)
    text = _cited(no_play(), "R14")
    return Explanation(id="", text=text, table=position.table, rack=position.rack)


def _points(entry: Entry, rules: RuleSet) -> Step:
    rack = _rack_of(entry)
    terms = " + ".join(str(rack_points([tile], rules)) for tile in rack)
    text = _("**Pierdes {points}.** Cada ficha cuesta su número, y el comodín, {joker}.").format(
        points=point_count(rack_points(rack, rules)), joker=rules.joker_in_rack
    )
    return Explanation(id="", text=f"{_cited(text, 'R17')}\n\n{terms}", rack=rack)


def _shown(text: str, position: Position, after: Table) -> Step:
    return Demonstration(id="", text=text, position=position, given_solution=after)


class _Dispute(Solving):
    """The table is never locked here, since the turn in doubt may be one that touched it."""

    def __init__(self, step: Puzzle, on_change: Callable[[], None], context: Context) -> None:
        super().__init__(step, on_change, context.background)
        unlocked = replace(step.position, opened=True)
        self.desk = Desk(Draft.restored(unlocked, None, aids=False), on_change)

    def check(self) -> None:
        position = self.step.position
        if faults := judge(position, self.desk.draft.table):
            note = Note(Tone.WRONG, _reasons(faults, position.rules), _("**No se vale.**"))
        else:
            text = _("Se bajó al menos una ficha, y todas las filas son juegos.")
            note = Note(Tone.RIGHT, _cited(text, "K3"), _("**✓ Sí se vale.**"))
        self.desk.note = note
        self._on_change()


class _Ruling(StepRun):
    offers_hints = False

    def _attempt_at(self, step: Step, saved: SavedDraft | None = None) -> Attempt[Any]:
        if isinstance(step, Puzzle):
            return _Dispute(step, self._changed, self._context)
        return super()._attempt_at(step, saved)
