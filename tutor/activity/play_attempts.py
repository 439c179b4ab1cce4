"""The steps of a lesson in which tiles move: a play to watch, and a play to make."""

from collections.abc import Callable
from dataclasses import replace

from tutor.activity.attempts import Attempt
from tutor.activity.desk import Desk
from tutor.activity.draft import Draft
from tutor.activity.scene import Note, Scene, Tone
from tutor.course import answers
from tutor.course.answers import Verdict
from tutor.course.lesson import Demonstration, Puzzle
from tutor.i18n import _
from tutor.storage.store import SavedDraft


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
            self.desk.show_play(self.step.solution)

    def rewind(self) -> None:
        self.desk.restart()


class Solving(Attempt[Puzzle]):
    def __init__(
        self, step: Puzzle, on_change: Callable[[], None], saved: SavedDraft | None = None
    ) -> None:
        super().__init__(step, on_change)
        self.desk = Desk(Draft.restored(step.position, saved, step.aids), on_change)
        self._has_drawn = False

    @property
    def has_seen_solution(self) -> bool:
        """To its end, and it still lies on the table."""
        return self.desk.walkthrough is not None and self.desk.walkthrough.is_over

    @property
    def may_go_on(self) -> bool:
        return self.is_solved or self.has_seen_solution

    @property
    def notes(self) -> list[Note]:
        said = [*filter(None, [self.desk.note])]
        if self.has_seen_solution and self.step.success:
            return [*said, Note(Tone.PLAIN, self.step.success)]
        return said if self.desk.walkthrough else super().notes + said

    @property
    def saved_draft(self) -> SavedDraft | None:
        return None if self.is_solved or self.desk.walkthrough else self.desk.draft.saved

    def scene(self) -> Scene:
        scene = self.desk.scene()
        if self._has_drawn and self.step.drawn and scene.rack:
            scene = replace(scene, fresh=frozenset(scene.rack.pieces[-1:]))
        return scene

    def hint(self) -> None:
        self.desk.note = None
        super().hint()

    def check(self) -> None:
        self._conclude(answers.judge_play(self.step, self.desk.draft.table))

    def draw(self) -> None:
        verdict = answers.judge_draw(self.step)
        if verdict.is_right:
            self._take_from_pool()
        self._conclude(verdict)

    def _conclude(self, verdict: Verdict) -> None:
        self.is_solved = verdict.is_right
        self.desk.is_in_turn = not verdict.is_right
        self.desk.say(Tone.RIGHT if verdict.is_right else Tone.WRONG, verdict.text)

    def _reveal(self) -> None:
        if self.step.solution:
            self.desk.show_play(self.step.solution)
        else:
            self._take_from_pool()
            self._give_away(_("No hay jugada: toca tomar del montón."), self.step.success)

    def _take_from_pool(self) -> None:
        draft, position = self.desk.draft, self.step.position
        draft.restart()
        rack = position.rack + ((self.step.drawn,) if self.step.drawn else ())
        self.desk.begin(Draft(replace(position, rack=rack), draft.rows, draft.rack), False)
        self._has_drawn = True
