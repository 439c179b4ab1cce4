"""The steps of a lesson in which tiles move: a play to watch, and a play to make."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tutor.activity.attempts import Attempt
from tutor.activity.background import Background
from tutor.activity.desk import Desk
from tutor.activity.draft import Draft
from tutor.activity.hinting import THE_PLAY, Endings, Hinting
from tutor.activity.scene import Note, Scene, Tone
from tutor.coach.hints import no_play
from tutor.course import answers
from tutor.course.answers import Verdict
from tutor.course.goals import solution_from
from tutor.course.lesson import Demonstration, Puzzle
from tutor.i18n import _
from tutor.moves.telling import steps_of
from tutor.storage.drafts import SavedDraft


class Watching(Attempt[Demonstration]):
    def __init__(self, step: Demonstration, on_change: Callable[[], None]) -> None:
        super().__init__(step, on_change)
        self.desk = Desk(Draft.restored(step.position, None), on_change)

    @property
    def has_started(self) -> bool:
        return self.desk.walkthrough is not None

    @property
    def may_go_on(self) -> bool:
        return self.has_started and not self.desk.has_more_steps

    @property
    def notes(self) -> list[Note]:
        ending = [Note(Tone.PLAIN, self.step.success)] if self.step.success else []
        return [*filter(None, [self.desk.note]), *(ending if self.may_go_on else [])]

    def scene(self) -> Scene:
        return replace(self.desk.scene(), offers_new_row=False)

    def advance(self) -> None:
        if self.has_started:
            self.desk.show_next_step()
        elif self.step.solution:
            self.desk.walk_through(steps_of(self.step.position, self.step.solution))

    def rewind(self) -> None:
        self.desk.restart()


class Solving(Attempt[Puzzle]):
    def __init__(
        self,
        step: Puzzle,
        on_change: Callable[[], None],
        background: Background,
        saved: SavedDraft | None = None,
    ) -> None:
        super().__init__(step, on_change)
        self.desk = Desk(Draft.restored(step.position, saved, step.aids), on_change)
        self._has_drawn = False
        find = partial(solution_from, step.goal, step.solution or ())
        endings = Endings(no_play(), _("Ya lo tienes. Toca **Revisar**."))
        self._hinting = Hinting(self.desk, background, find, endings)

    @property
    def next_hint_is_solution(self) -> bool:
        is_last_grade = self.step.goal.draw or self._hinting.next_grade == THE_PLAY
        return super().next_hint_is_solution and is_last_grade

    @property
    def is_ready_to_check(self) -> bool:
        return self.desk.draft.is_changed or not self.has_one_try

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
        scene = self.desk.scene()
        if self._has_drawn and self.step.drawn and scene.rack:
            scene = replace(scene, fresh=frozenset(scene.rack.pieces[-1:]))
        return scene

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
        self._conclude(answers.judge_play(self.step, self.desk.draft.table))

    def draw(self) -> None:
        verdict = answers.judge_draw(self.step)
        if verdict.is_right:
            self._take_from_pool()
        self._conclude(verdict)

    def _conclude(self, verdict: Verdict) -> None:
        self.desk.note = self._marked(verdict)
        self.desk.is_in_turn = not self.is_closed
        self._on_change()

    def _reveal(self) -> None:
        self._take_from_pool()
        self._give_away(no_play(), self.step.success)

    def _take_from_pool(self) -> None:
        draft, position = self.desk.draft, self.step.position
        draft.restart()
        rack = position.rack + ((self.step.drawn,) if self.step.drawn else ())
        self.desk.begin(Draft(replace(position, rack=rack), draft.rows, draft.rack), False)
        self._has_drawn = True
