"""Making a play."""

from dataclasses import replace
from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.board import desk_actions
from tutor.activity.board.desk import Desk
from tutor.activity.board.draft import Draft
from tutor.activity.board.hinting import Endings, Hinting, simply
from tutor.activity.board.judging import when_judged
from tutor.activity.board.pieces import with_colors_in_order
from tutor.activity.board.scene import Advice, Gap, Note, Pointer, Scene, Tone
from tutor.activity.steps.attempt import Attempt, Host, Opponent, imagined_rival
from tutor.course.goals import is_met, solution_from
from tutor.course.steps.puzzle import Puzzle
from tutor.course.steps.step import Verdict
from tutor.i18n import _
from tutor.moves.gestures import Manner
from tutor.moves.telling import moves_of
from tutor.rules.melds import is_meld, tidy
from tutor.rules.tiles import Table
from tutor.rules.turn import Position
from tutor.solver.task import Checkpoint
from tutor.storage.drafts import SavedDraft


class PuzzleAttempt(Attempt[Puzzle]):
    def __init__(self, step: Puzzle, host: Host, saved: SavedDraft | None = None) -> None:
        super().__init__(step, host)
        self.desk = Desk(self._first_draft(saved), self._moved, step.is_ordered)
        self.desk.lay_as_grid(step.block)
        self._has_drawn = self._is_roundabout = self._is_a_fumble = False
        self._seen = self.desk.draft.table
        endings = Endings(lambda: _("No hay jugada."), _("Ya lo tienes. Toca **Terminar turno**."))
        self._hinting = Hinting(
            self.desk, host.jobs, simply(self._way_on), endings, host.offers_drawing
        )
        if step.manner:
            host.jobs.think(step.solution, partial(self._point_to, step.manner))

    @property
    def next_hint_is_solution(self) -> bool:
        """Never by its label, which would tell that there is no play."""
        return False

    @property
    def has_seen_solution(self) -> bool:
        """To its end, and it still lies on the table."""
        return self.desk.walkthrough is not None and self.desk.walkthrough.is_over

    @property
    def may_go_on(self) -> bool:
        return self.is_closed or self.has_seen_solution

    @property
    def notes(self) -> list[Note]:
        said = [*filter(None, [self.desk.note])]
        if self.has_seen_solution and self.step.success:
            return [*said, Note(Tone.PLAIN, self.step.success)]
        is_past_own_hints = self.hints_shown > len(self.step.hints) and not self.is_solved
        return said if is_past_own_hints else super().notes + said

    @property
    def shows_a_mistake(self) -> bool:
        return super().shows_a_mistake and not self._is_a_fumble

    @property
    def opponent(self) -> Opponent | None:
        if not self.step.rival_tiles:
            return None
        may_draw = self.desk.is_in_turn and not self.desk.draft.laid
        pile = Action(_("Montón"), self.draw, is_enabled=may_draw)
        pool = self.step.pool_size - self._has_drawn
        return Opponent(imagined_rival(self.step.rival_tiles), max(0, pool), pile)

    @property
    def saved_draft(self) -> SavedDraft | None:
        return None if self.is_solved or self.desk.walkthrough else self.desk.draft.saved

    def scene(self) -> Scene:
        scene = self.desk.scene()
        if gaps := self._gaps():
            faults = {row: words for row, words in scene.faults.items() if row not in gaps}
            scene = replace(scene, gaps=gaps, faults=faults)
        if self._has_drawn and self.step.drawn and scene.rack:
            scene = replace(scene, fresh=frozenset([max(scene.rack.pieces)]))
        return scene

    @property
    def movable_desk(self) -> Desk | None:
        return None if self.is_closed else self.desk

    def tools(self) -> list[Action]:
        return desk_actions.in_a_step(self.desk, len(self.step.rack))

    def seldom(self) -> list[Action]:
        actions = desk_actions.in_the_menu(self.desk)
        if self._host.offers_drawing and self.desk.is_in_turn and self.desk.draft.laid:
            actions.append(desk_actions.giving_up(self.draw))
        return actions

    def ways_on(self) -> list[Action]:
        if self.desk.has_more_moves:
            way_out = desk_actions.hinting(self.desk, self.hint)
            return [way_out, desk_actions.main_button(self.desk, self.check, None)]
        if self.has_seen_solution and not self.is_solved:
            return [Action(_("Intentarlo yo"), self._try_alone), self._next]
        if self._is_roundabout:
            return [Action(_("Ver cómo"), self._show_shorter), self._next]
        return super().ways_on()

    def press_key(self, name: str) -> bool:
        is_the_desks = not self.is_closed and desk_actions.press_key(self.desk, name)
        return is_the_desks or super().press_key(name)

    def hint(self) -> None:
        self.desk.note = None
        if self.hints_shown < len(self.step.hints):
            super().hint()
            return
        if self.step.goal.draw:
            self.hints_shown += 1
            self._reveal()
            self._host.changed()
            return
        self.hints_shown += 1
        self._hinting.ask()

    def check(self) -> None:
        judge = partial(self.step.judge, keeps_the_answer=self._host.keeps_the_answer)
        when_judged(self.desk, self._host.jobs, judge, self._conclude)

    def draw(self) -> None:
        verdict = self.step.judge_draw()
        if verdict.is_right:
            self._take_from_pool()
        self._conclude(verdict)

    def _show_shorter(self) -> None:
        self.desk.draft.restart()
        self.desk.walk_through(moves_of(self.step.position, self.step.given_solution))

    def _try_alone(self) -> None:
        self.desk.take_over()
        self.desk.restart()

    def _first_draft(self, saved: SavedDraft | None) -> Draft:
        position = self.step.position
        if self.step.is_ordered:
            position = with_colors_in_order(position)
        draft = Draft.restored(position, saved, self.step.aids)
        draft.begin_with(self.step.begun)
        draft.leaves_jokers = self.step.asks_jokers_place
        return draft

    def _moved(self) -> None:
        self.was_given_away |= self.desk.walkthrough is not None
        before, self._seen = self._seen, self.desk.draft.table
        if self._seen != before and not self.desk.walkthrough and self.step.is_met_as_it_lands:
            if is_met(self.step.goal, self.step.position, self._seen):
                self.check()
            elif self._host.corrects_at_once:
                when_judged(self.desk, self._host.jobs, self.step.slip_in, self._mind)
        self._host.changed()

    def _mind(self, slip: Verdict | None) -> None:
        note = self.desk.note
        is_quiet = note is None or note.is_passing or note.is_a_reminder
        if slip and is_quiet and not self.desk.picked:
            self._conclude(slip)

    def _point_to(self, manner: Manner, solution: Table | None) -> None:
        button = _("Terminar turno") if solution else desk_actions.drawing_label()
        advice = None if solution else Advice.DRAW
        pointer = Pointer(solution, button, manner)
        self.desk.prompt = Note(Tone.PLAIN, "", advice=advice, pointer=pointer)
        self._host.changed()

    def _gaps(self) -> dict[int, Gap]:
        tile, first_rows = self.step.gap, self.step.begun + self.step.table
        if tile is None:
            return {}
        waiting = next((tiles for tiles in first_rows if is_meld((*tiles, tile))), None)
        rows = [row for row in self.desk.draft.rows if row.tiles == waiting][:1]
        return {row.id: Gap(tidy((*row.tiles, tile)).index(tile), tile) for row in rows}

    def _ways_to_answer(self) -> list[Action]:
        draw = self.draw if self._host.offers_drawing else None
        main = desk_actions.main_button(self.desk, self.check, draw, self.step.pool_size > 0)
        if main.run == self.check and self.step.is_met_as_it_lands and not draw:
            # It only asks what is wrong: the goal would have been met by itself.
            return [main._replace(look=Look.PLAIN)] if main.is_enabled else []
        return [main]

    def _way_on(self, position: Position, table: Table, checkpoint: Checkpoint) -> Table | None:
        solution = self.step.solution(checkpoint)
        return solution and solution_from(self.step.goal, solution, position, table, checkpoint)

    def _conclude(self, verdict: Verdict) -> None:
        note, self._is_roundabout = self._marked(verdict), verdict.is_roundabout
        self._is_a_fumble = verdict.is_a_fumble
        self.desk.is_in_turn, self.desk.picked = not self.is_closed, ()
        if verdict.correction:
            self.desk.correct(verdict.correction, note.lead)
        else:
            self.desk.tell(note if verdict.is_right else note._replace(advice=Advice.PLAY_ON))

    def _reveal(self) -> None:
        self._take_from_pool()
        self._give_away(_("Aquí lo mejor era tomar una."), self.step.success)

    def _take_from_pool(self) -> None:
        draft, position = self.desk.draft, self.desk.draft.position
        draft.restart()
        rack = position.rack + ((self.step.drawn,) if self.step.drawn else ())
        self.desk.begin(Draft(replace(position, rack=rack), draft.rows, draft.rack), False)
        self._has_drawn = True
