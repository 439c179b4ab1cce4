"""The questions of "¿Se vale?". Each answer is a step to look at, watch or play."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from tutor.activity.actions import Action, Controls, Door, Look
from tutor.activity.board import desk_actions
from tutor.activity.board.draft import Draft, Refusal
from tutor.activity.board.drops import Place
from tutor.activity.board.hinting import looking_for_a_play
from tutor.activity.board.pieces import Piece, Pieces, Rows, pieces_in
from tutor.activity.board.scene import Note, Tone
from tutor.activity.context import Context
from tutor.activity.page import Page
from tutor.activity.preferences import rules_in_use
from tutor.activity.referee.copying import Copying
from tutor.activity.referee.entry import Entry, LooseTiles
from tutor.activity.steps.attempt import Attempt
from tutor.activity.steps.puzzle import PuzzleAttempt
from tutor.activity.steps.run import StepRun
from tutor.coach.faults import any_meld_opens, explain_fault
from tutor.coach.hints import no_play
from tutor.course.steps.demonstration import Demonstration
from tutor.course.steps.explanation import Explanation
from tutor.course.steps.puzzle import Puzzle
from tutor.course.steps.step import Step, Verdict
from tutor.i18n import _, ngettext
from tutor.moves.finding import simplest_opening
from tutor.moves.plainest import plainest
from tutor.rules.faults import Fault, row_faults
from tutor.rules.melds import is_meld
from tutor.rules.notation import parse_table
from tutor.rules.opening import points_toward_opening, total_opening_points
from tutor.rules.rulesets import RuleSet
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import Table, flatten, without
from tutor.rules.turn import Position
from tutor.solver.best import best_play
from tutor.solver.task import Checkpoint
from tutor.storage.drafts import SavedDraft
from tutor.text.names import point_count, the_tiles, tile_count
from tutor.text.refusals import Refused

_MOST_TO_NAME = 4
_COVERS = "12A 13A 1A | 8-10R | 3N 4N 5N 5N | 7R 7A C | C 12A 3V | 9V 2A 13N 5R"


class Query(NamedTuple):
    title: str
    detail: str
    needs_table: bool
    needs_rack: bool
    answer: Callable[[Position, Checkpoint], Step]  # on the worker
    read: Callable[[Entry, RuleSet], Position]  # raises Refused
    entry: Callable[[Context], Entry]
    while_copying: str = ""  # a title, if the question's own would mislead


class Doubts(Page):
    @property
    def controls(self) -> Controls:
        return self._offering(tools=[rules_in_use(self._context)])

    @property
    def doors(self) -> list[Door]:
        return [
            Door(Action(query.title, self._opening(Referee, query)), query.detail, cover)
            for query, cover in zip(queries(), parse_table(_COVERS), strict=True)
        ]


class Referee(Copying):
    def __init__(self, context: Context, query: Query) -> None:
        title = query.while_copying or query.title
        way_on = _("Preguntar"), partial(self.ask, self._open_if_still_here)
        shown = query.needs_table, query.needs_rack
        super().__init__(context, title, query.entry(context), way_on, *shown)
        self.query = query

    def ask(self, then: Callable[[StepRun], None]) -> None:
        position = self.query.read(self.entry, self._context.settings.rules)
        tiles = self.entry.table, self.entry.rack

        def rule(step: Step) -> None:
            if tiles == (self.entry.table, self.entry.rack):  # else it answers another question
                judged = replace(step, edition=position.rules)
                then(_Ruling(self._context, self.query.title, judged))

        self.jobs.think(partial(self.query.answer, position), rule, looking_for_a_play())


def queries() -> list[Query]:
    # Two questions share their tiles only if both show them all.
    rows = partial(Entry, name="arbitro-juegos", ends_rows=False)
    rack, both = partial(Entry, name="arbitro-base"), partial(Entry, name="arbitro")
    loose = partial(LooseTiles, name="arbitro-revueltas")
    return [
        Query(
            _("¿Valen estos juegos?"),
            _("Copia las filas en duda"),
            True,
            False,
            _melds,
            _rows_of,
            rows,
        ),
        Query(_("¿Puedo bajarme?"), _("Copia tu base"), False, True, _opening, _rack_of, rack),
        Query(
            _("¿Se vale este turno?"),
            _("Copia cómo estaba todo antes"),
            True,
            True,
            _turn,
            Entry.position,
            both,
            _("Así estaba antes del turno"),
        ),
        Query(
            _("¿Qué puedo bajar?"),
            _("Copia la mesa y tu base"),
            True,
            True,
            _most,
            Entry.position,
            both,
        ),
        Query(
            _("¿Cuántos puntos pierdo?"),
            _("Copia lo que te quedó"),
            False,
            True,
            _points,
            _rack_of,
            rack,
        ),
        Query(
            _("Se nos revolvió la mesa"),
            _("Copia las fichas sueltas"),
            False,
            True,
            _put_together,
            _loose_of,
            loose,
        ),
    ]


def _reasons(faults: Iterable[Fault], rules: RuleSet) -> str:
    return "\n\n".join(dict.fromkeys(explain_fault(fault, rules) for fault in faults))


def _rack_of(entry: Entry, rules: RuleSet) -> Position:
    if not entry.rack:
        raise Refused(_("Primero toca las fichas de tu base."))
    return Position((), entry.rack, False, rules)


def _loose_of(entry: Entry, rules: RuleSet) -> Position:
    if not entry.rack:
        raise Refused(_("Primero toca las fichas que estaban en la mesa."))
    return Position((), entry.rack, True, rules)


def _rows_of(entry: Entry, rules: RuleSet) -> Position:
    if not entry.table:
        raise Refused(_("Primero toca las fichas de un juego."))
    return Position(entry.table, (), rules=rules)


def _melds(position: Position, _checkpoint: Checkpoint) -> Step:
    table = position.table
    reasons = _reasons((fault for row in table for fault in row_faults(row)), position.rules)
    if reasons:
        text = _("**No se vale.**") + " " + reasons
    else:
        text = _("**Sí se vale.** Cada fila es una tercia o una corrida.")
    captions = tuple(_("✓ Sí vale") if is_meld(row) else _("✗ No vale") for row in table)
    return Explanation(id="", text=text, table=table, captions=captions)


def _opening(position: Position, checkpoint: Checkpoint) -> Step:
    rules = position.rules
    if melds := simplest_opening(position, checkpoint):
        text = _("**Sí puedes bajarte,** con {points}.")
        return _shown(
            text.format(points=point_count(total_opening_points(melds, rules))), position, melds
        )
    if not rules.opening_minimum:
        return Explanation(id="", text=any_meld_opens(), rack=position.rack)
    text = _("**Todavía no.** Con juegos completos llegas a {points} de {minimum} puntos.").format(
        points=points_toward_opening(position.rack, rules), minimum=rules.opening_minimum
    )
    return Explanation(id="", text=text, rack=position.rack)


def _turn(position: Position, _checkpoint: Checkpoint) -> Step:
    text = _("Ahora **mueve las fichas tal como se jugó** el turno, y toca **Revisar**.")
    return Puzzle(id="", text=text, table=position.table, rack=position.rack, position=position)


def _most(position: Position, checkpoint: Checkpoint) -> Step:
    if play := best_play(position, checkpoint=checkpoint):
        text = _("**Puedes bajar {tiles}.** No hay jugada que baje más.")
        if len(play.laid) == len(position.rack):
            text = _("**Puedes bajar {tiles}.** ¡Con eso te vas y ganas!")
        return _shown(
            text.format(tiles=tile_count(len(play.laid))), position, plainest(position, play.table)
        )
    return Explanation(id="", text=no_play(), table=position.table, rack=position.rack)


def _points(position: Position, _checkpoint: Checkpoint) -> Step:
    rack, rules = position.rack, position.rules
    terms = " + ".join(str(rack_points([tile], rules)) for tile in rack)
    text = _("**Pierdes {points}.** Cada ficha cuesta su número, y el comodín, {joker}.").format(
        points=point_count(rack_points(rack, rules)), joker=rules.joker_in_rack
    )
    return Explanation(id="", text=f"{text}\n\n{terms}", rack=rack)


def _put_together(position: Position, checkpoint: Checkpoint) -> Step:
    play = best_play(position, tidy=False, checkpoint=checkpoint)
    table = play.table if play else ()
    left = tuple(sorted(without(position.rack, flatten(table))))
    if not left:
        return Explanation(
            id="", text=_("**Todas caben.** Pónganlas así, y sigan jugando."), table=table
        )
    text = ngettext(
        "**No cabe {tiles}.** Quizá es de alguna base, o falta copiar una ficha.",
        "**No caben {tiles}.** Quizá son de alguna base, o falta copiar fichas.",
        len(left),
    )
    named = (
        the_tiles(left)
        if len(left) <= _MOST_TO_NAME
        else _("las {count} de abajo").format(count=len(left))
    )
    return Explanation(id="", text=text.format(tiles=named), table=table, rack=left)


def _shown(text: str, position: Position, after: Table) -> Step:
    return Demonstration(id="", text=text, position=position, given_solution=after)


class _LawlessDraft(Draft):
    """Any move can be made, since the turn in doubt may have broken any rule."""

    @property
    def laid(self) -> frozenset[Piece]:
        return super().laid - frozenset(pieces_in(self.start_rows))

    def refusal(self, pieces: Pieces, place: Place | None = None) -> Refusal | None:
        refusal = super().refusal(pieces, place)
        return refusal if refusal is Refusal.ROW_TOO_LONG else None

    def _trading_twins(self, pieces: Pieces) -> tuple[Rows, Pieces]:
        return self.rows, pieces


class _Dispute(PuzzleAttempt):
    def _first_draft(self, saved: SavedDraft | None) -> Draft:
        return _LawlessDraft.restored(replace(self.step.position, opened=True), None, aids=False)

    def _ways_to_answer(self) -> list[Action]:
        laying = desk_actions.handling(self.desk) if self.desk.picked else None
        return [laying or Action(_("Revisar"), self.check, Look.PRIMARY)]

    def _conclude(self, verdict: Verdict) -> None:
        """It can be played and judged again and again."""
        if verdict.correction:
            ruling = verdict.correction._replace(takes_back=False, target=None)
            self.desk.correct(ruling, _("**No se vale.**"))
        else:
            text = _("Se bajó al menos una ficha, y todas las filas son juegos.")
            self.desk.tell(Note(Tone.RIGHT, text, _("**✓ Sí se vale.**")))


class _Ruling(StepRun):
    offers_hints = False

    def _attempt_at(self, step: Step, saved: SavedDraft | None = None) -> Attempt[Any]:
        if isinstance(step, Puzzle):
            return _Dispute(step, self)
        return super()._attempt_at(step, saved)
