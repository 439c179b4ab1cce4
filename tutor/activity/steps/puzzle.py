"""Making a play."""

from dataclasses import replace
from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.board import desk_actions
from tutor.activity.board.desk import Desk
from tutor.activity.board.draft import Draft
from tutor.activity.board.hinting import THE_PLAY, Endings, Hinting
from tutor.activity.board.scene import Advice, Note, Scene, Tone
from tutor.activity.steps.attempt import Attempt, Host
from tutor.activity.worker import Waiting
from tutor.coach.hints import no_play
from tutor.course.goals import solution_from
from tutor.course.steps.puzzle import Puzzle
from tutor.course.steps.step import Verdict
from tutor.i18n import _
from tutor.rules.tiles import Table
from tutor.rules.turn import Position
from tutor.solver.task import Checkpoint
from tutor.storage.drafts import SavedDraft

_FEWEST_TILES_TO_SORT = 8


class PuzzleAttempt(Attempt[Puzzle]):
    def __init__(self, step: Puzzle, host: Host, saved: SavedDraft | None = None) -> None:
        super().__init__(step, host)
        self.desk = Desk(self._first_draft(saved), host.changed)
        self._has_drawn = False
        endings = Endings(no_play, _("Ya lo tienes. Toca **Revisar**."))
        self._hinting = Hinting(self.desk, host.jobs, self._way_on, endings)

    @property
    def next_hint_is_solution(self) -> bool:
        is_last_grade = self.step.goal.draw or self._hinting.next_grade == THE_PLAY
        return super().next_hint_is_solution and is_last_grade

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
    def saved_draft(self) -> SavedDraft | None:
        return None if self.is_solved or self.desk.walkthrough else self.desk.draft.saved

    def scene(self) -> Scene:
        # Answering ends the turn, but the table must not be tidied under the answer.
        scene = replace(self.desk.scene(), turn=self.desk.draft)
        if self._has_drawn and self.step.drawn and scene.rack:
            scene = replace(scene, fresh=frozenset(scene.rack.pieces[-1:]))
        return scene

    @property
    def movable_desk(self) -> Desk | None:
        return None if self.is_closed else self.desk

    def tools(self) -> list[Action]:
        is_long = len(self.step.rack) >= _FEWEST_TILES_TO_SORT
        sorting = desk_actions.sorting(self.desk) if is_long else []
        return [*desk_actions.taking_back(self.desk), *sorting]

    def ways_on(self) -> list[Action]:
        if self.desk.has_more_moves:
            return [desk_actions.next_move(self.desk)]
        if self.has_seen_solution:
            return [Action(_("Intentarlo yo"), self.desk.restart), self._next]
        return super().ways_on()

    def press_key(self, name: str) -> bool:
        if name == "ctrl+z" and not self.is_closed:
            self.desk.undo()
            return True
        return super().press_key(name)

    def hint(self) -> None:
        """The step's own hints stand for the first grade."""
        self.desk.note = None
        if self.step.goal.draw or self.hints_shown < len(self.step.hints):
            super().hint()
            return
        if self.step.hints:
            self._hinting.skip_first_grade()
        self.hints_shown += 1
        self._hinting.ask()

    def check(self) -> None:
        draft, table = self.desk.draft, self.desk.draft.table

        def conclude(verdict: Verdict) -> None:
            if self.desk.draft is draft and draft.table == table:  # else it was of another answer
                self._conclude(verdict)

        if self.step.goal.maximum:
            waiting = Waiting(_("Estoy revisando tu jugada…"))
            self._host.jobs.think(partial(self.step.judge, table), conclude, waiting)
        else:
            conclude(self.step.judge(table))

    def draw(self) -> None:
        verdict = self.step.judge_draw()
        if verdict.is_right:
            self._take_from_pool()
        self._conclude(verdict)

    def _first_draft(self, saved: SavedDraft | None) -> Draft:
        return Draft.restored(self.step.position, saved, self.step.aids)

    def _ways_to_answer(self) -> list[Action]:
        desk = self.desk
        check = self._checking(self.check, has_answer=desk.draft.is_changed)
        if desk.advice not in (None, Advice.FINISH):
            check = check._replace(look=Look.PLAIN)
        drawing = [Action(desk_actions.drawing_label(desk), self.draw)]
        return [*(drawing if self._host.offers_drawing else []), desk_actions.laying(desk) or check]

    def _way_on(self, position: Position, table: Table, checkpoint: Checkpoint) -> Table | None:
        solution = self.step.solution(checkpoint)
        return solution and solution_from(self.step.goal, solution, position, table, checkpoint)

    def _conclude(self, verdict: Verdict) -> None:
        self.desk.note = self._marked(verdict)
        self.desk.is_in_turn, self.desk.picked = not self.is_closed, ()
        self._host.changed()

    def _reveal(self) -> None:
        self._take_from_pool()
        self._give_away(no_play(), self.step.success)

    def _take_from_pool(self) -> None:
        draft, position = self.desk.draft, self.step.position
        draft.restart()
        rack = position.rack + ((self.step.drawn,) if self.step.drawn else ())
        self.desk.begin(Draft(replace(position, rack=rack), draft.rows, draft.rack), False)
        self._has_drawn = True
