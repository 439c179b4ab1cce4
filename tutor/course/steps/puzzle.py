"""`jugada`: a play to make."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tutor.coach.correction import Correction, correction, what_is_wrong
from tutor.coach.jokers import has_stray_joker, where_it_goes
from tutor.coach.patterns import pattern_name
from tutor.coach.praise import what_was_done
from tutor.course.fields import Fields
from tutor.course.goals import Goal, is_met, unmet_parts
from tutor.course.steering import can_be_met_with, steered
from tutor.course.steps.solvable import Solvable, turn_to_play
from tutor.course.steps.step import Common, Step, Verdict, wrong
from tutor.course.steps.tiles import expect_among, read_position
from tutor.i18n import _
from tutor.moves.gestures import Manner
from tutor.moves.ideas import idea_of
from tutor.moves.telling import moves_of
from tutor.rules.faults import Problem, row_faults
from tutor.rules.melds import Kind, is_meld
from tutor.rules.notation import fold, format_table
from tutor.rules.tiles import BOX, JOKER, Table, Tile, flatten, without
from tutor.rules.turn import Position, indexes_not_in, judge
from tutor.solver.best import best_play
from tutor.solver.ordering import melds_left_whole
from tutor.solver.task import Checkpoint, carry_on

_KINDS = {"tercia": Kind.GROUP, "corrida": Kind.RUN}


@dataclass(frozen=True, kw_only=True)
class Puzzle(Solvable):
    name = "jugada"

    drawn: Tile | None = None
    retry: str = ""  # after an answer that is legal, but falls short
    manner: Manner | None = None  # in which a finger shows the play
    names_the_idea: bool = False  # and whether the given solution is shorter
    begun: Table = ()  # rows of the rack's tiles that are already laid
    gap: Tile | None = None  # its place is shown in the first row that would take it
    asks_jokers_place: bool = False  # in a run: it stays where it is put, and must be right
    rival_tiles: int = 0  # if any, a rival and the pool are on show, and the turn is a choice

    @classmethod
    def read(cls, fields: Fields, common: Common) -> Step:
        position = read_position(fields, common)
        goal, drawn = _goal(fields, position), fields.tiles("sale")
        position = position or Position((), ())
        in_pool = without(BOX, flatten(position.table) + position.rack)
        expect_among(fields, "sale", drawn, in_pool, _("el montón"))
        begun, gap = fields.table("puestas"), fields.tiles("hueco")
        expect_among(fields, "puestas", flatten(begun), position.rack, _("la base"))
        if begun and goal.draw:
            fields.complain("puestas", _("«tomar» va sola: quien toma del montón no baja fichas."))
        if gap and not (len(gap) == 1 and any(is_meld(r + gap) for r in begun + position.table)):
            text = _("«hueco» es una sola ficha, que completa una fila de «mesa» o de «puestas».")
            fields.complain("hueco", text)
        rival_tiles = fields.number("fichas_del_rival", largest=len(in_pool))
        return cls(
            **common,
            **turn_to_play(fields, position),
            goal=goal.also_laying(flatten(begun)),
            manner=fields.choice("dedo", {each.value: each for each in Manner}),
            begun=begun,
            asks_jokers_place=fields.flag("lugar_del_comodin"),
            gap=next(iter(gap), None),
            drawn=next(iter(drawn or in_pool), None),
            retry=fields.prose("si_falla"),
            rival_tiles=rival_tiles,
        )

    @property
    def is_met_as_it_lands(self) -> bool:
        """Or else it waits for the end of the turn."""
        return self.goal.is_simple and not self.rival_tiles

    @property
    def may_draw(self) -> bool:
        """Drawing is the answer, or one of the choices."""
        return self.goal.draw or bool(self.rival_tiles)

    @property
    def pool_size(self) -> int:
        return len(BOX) - len(flatten(self.table)) - len(self.rack) - self.rival_tiles

    def prove(self, fields: Fields, checkpoint: Checkpoint) -> None:
        if not self.goal.draw:
            super().prove(fields, checkpoint)
        elif play := best_play(self.goal.within(self.position), checkpoint=checkpoint):
            text = _("La meta es «tomar», pero sí hay jugada: {play}.")
            fields.complain("meta", text.format(play=format_table(play.table)))

    def judge(
        self, after: Table, checkpoint: Checkpoint = carry_on, keeps_the_answer: bool = False
    ) -> Verdict:
        if stray := self._stray_joker(after):
            return stray
        if keeps_the_answer:
            found = what_is_wrong(self.position, after)
        else:
            found = correction(self.position, after, checkpoint)
            found = found and steered(found, self.goal, self.position, after, checkpoint)
        if found:
            faults = judge(self.position, after)
            found = found._replace(text=self.with_advice(found.text, faults))
            return Verdict(False, found.text, found).showing(faults)
        if missing := unmet_parts(self.goal, self.position, after, checkpoint):
            return self._falling_short(after, missing[0])
        if self.names_the_idea:
            return self._credit(after)
        if self.is_ordered and not self.rival_tiles and self._is_another_pattern(after, checkpoint):
            return Verdict(True, _("Así también sale.") + " " + self._name_of(after))
        return Verdict(True, self.success or what_was_done(moves_of(self.position, after)))

    def _is_another_pattern(self, after: Table, checkpoint: Checkpoint) -> bool:
        """Than the one that its words of success were written for."""
        meant = self.solution(checkpoint) if self.success else None
        if meant is None:
            return False
        names = {pattern_name(idea_of(self.table, each).pattern) for each in (after, meant)}
        return len(names) > 1

    def _name_of(self, after: Table) -> str:
        if name := pattern_name(idea_of(self.table, after).pattern):
            return _("Esa jugada se llama **«{name}»**.").format(name=name)
        return what_was_done(moves_of(self.position, after))

    def _falling_short(self, after: Table, missing: str) -> Verdict:
        """A tile that was to be kept leaves no way on but back."""
        lead = _("**Se vale.**") if self.rival_tiles or self.goal.keep else _("**Vas bien.**")
        verdict = wrong(lead, missing, self.retry)
        if not self.goal.spent(self.position, after):
            return verdict
        rows = tuple(indexes_not_in(after, self.table))
        back = Correction(verdict.text, "", rows, self.position.laid(after), self.table, True)
        return verdict._replace(correction=back)

    def _stray_joker(self, after: Table) -> Verdict | None:
        for index, row in enumerate(after if self.asks_jokers_place else ()):
            if has_stray_joker(row):
                found = Correction(where_it_goes(row), "R8", (index,), (JOKER,))
                return Verdict(False, found.text, found)
        return None

    def _credit(self, after: Table) -> Verdict:
        table, text = self.position.table, self._name_of(after)
        is_roundabout = melds_left_whole(table, after) < melds_left_whole(
            table, self.given_solution
        )
        if is_roundabout:
            text += " " + _("También sale moviendo menos juegos.")
        return Verdict(True, text, is_roundabout=is_roundabout)

    def slip_in(self, table: Table, checkpoint: Checkpoint = carry_on) -> Verdict | None:
        """A correction that need not wait for the turn's end, and gives no play away."""
        if stray := self._stray_joker(table):
            return stray
        position, laid = self.position, self.position.laid(table)
        problems = {fault.problem for row in table for fault in row_faults(row)}
        is_spoiled = bool(problems - {Problem.TOO_SHORT})
        if not laid or not problems or not (self.aids or is_spoiled):
            return None
        verdict = self.judge(table, checkpoint)
        mended = verdict.correction.target if verdict.correction else None
        is_only_misplaced = (
            mended is not None
            and sorted(position.laid(mended)) == sorted(laid)
            and melds_left_whole(position.table, mended) == len(position.table)
        )
        if (
            self.aids
            and is_only_misplaced
            and is_met(self.goal, position, mended or (), checkpoint)
        ):
            return verdict._replace(is_a_fumble=True)
        return None if can_be_met_with(laid, self.goal, position, checkpoint) else verdict

    def judge_draw(self) -> Verdict:
        if self.goal.draw:
            return Verdict(True, self.success)
        if not self.pool_size:
            return wrong(_("Pasar siempre se vale, pero aquí tienes jugada."), self.retry)
        if self.rival_tiles:
            return wrong(_("Tomar siempre se vale, pero aquí conviene bajar."), self.retry)
        return wrong(_("Tomar siempre se vale, pero aquí tienes jugada."), self.retry)


def _goal(fields: Fields, position: Position | None) -> Goal:
    before = fields.mistake_count
    fields.require("meta")
    given = fields.nested("meta")
    kind = fold(given.word("juego"))
    if kind and kind not in _KINDS:
        given.complain("juego", _("«juego» debe ser «tercia» o «corrida»."))
    goal = Goal(
        lay=given.tiles("bajar"),
        at_least=given.number("fichas"),
        new_kind=_KINDS.get(kind),
        open=given.flag("abrir"),
        empty_rack=given.flag("vaciar"),
        maximum=given.flag("maximo"),
        draw=given.flag("tomar"),
        most_points=given.flag("puntos"),
        keep=given.tiles("guardar"),
    )
    given.reject_unknown_keys()
    if goal == Goal(keep=goal.keep) and fields.mistake_count == before:
        fields.complain("meta", _("La meta no pide nada. Prueba con meta = { vaciar = true }."))
    if goal.draw and goal != Goal(draw=True, keep=goal.keep):
        fields.complain("meta", _("«tomar» va sola: quien toma del montón no baja fichas."))
    if goal.most_points and replace(goal, open=False, lay=(), keep=()) != Goal(most_points=True):
        fields.complain("meta", _("«puntos» solo va con «abrir» o con «bajar»."))
    if position and goal.open and position.opened:
        fields.complain("meta", _("La meta es «abrir», pero falta escribir bajado = false."))
    if position:
        expect_among(fields, "meta", goal.lay + goal.keep, position.rack, _("la base"))
    return goal


def offers_drawing(steps: Iterable[Step]) -> bool:
    """In all of a lesson's puzzles or in none, so that the button gives no answer away."""
    return any(isinstance(step, Puzzle) and step.may_draw for step in steps)
