"""A lesson being taken: which step is on, saved at every move."""

from tutor.activity.actions import Action
from tutor.activity.board.scene import Note, Tone
from tutor.activity.context import Context
from tutor.activity.learn.standing import step_index
from tutor.activity.steps.run import StepRun
from tutor.coach.editions import how_they_differ
from tutor.course.lesson import Lesson
from tutor.course.steps.puzzle import Puzzle
from tutor.i18n import _
from tutor.rules.rulesets import REGLAMENTO


class LessonRun(StepRun):
    def __init__(self, context: Context, lesson: Lesson) -> None:
        self.lesson = lesson
        progress = context.store.lessons.progress(lesson.id)
        self.index = step_index(lesson, progress)
        step = lesson.steps[self.index]
        is_resumed = step.id == progress.step
        super().__init__(context, lesson.title, step, progress.draft if is_resumed else None)
        self.attempt.hints_shown = progress.hints if is_resumed else 0
        # In all of a lesson's puzzles or in none, so that the button gives no answer away.
        self.offers_drawing = any(isinstance(s, Puzzle) and s.goal.draw for s in lesson.steps)
        self._saved_step = progress.step
        context.store.lessons.latest.put(lesson.id)
        self._record()

    @property
    def progress(self) -> tuple[int, int]:
        return self.index + 1, len(self.lesson.steps)

    @property
    def remarks(self) -> list[Note]:
        step, chosen = self.attempt.step, self._context.settings.rules
        remark = how_they_differ(chosen, step.rules) if step.edition is REGLAMENTO else ""
        lead = _("**Con las reglas que elegiste es distinto.**")
        return [Note(Tone.PLAIN, remark, lead)] if remark else []

    def tools(self) -> list[Action]:
        return [Action(_("Anterior"), self.go_back, is_enabled=self.index > 0, icon="chevron-left")]

    def go_on(self) -> None:
        if self.index + 1 < len(self.lesson.steps):
            self._go_to(self.index + 1)
        else:
            self._context.store.lessons.save_place(self.lesson.id, None)
            super().go_on()

    def go_back(self) -> None:
        self._go_to(max(0, self.index - 1))

    def _go_to(self, index: int) -> None:
        self.index = index
        self._begin(self.lesson.steps[index])

    def _record(self) -> None:
        attempt, lesson, lessons = self.attempt, self.lesson, self._context.store.lessons
        with self._context.store.database.changing():
            if attempt.is_solved:
                lessons.save_solved(lesson.id, attempt.step.id, unaided=not attempt.hints_shown)
            if self._is_overtaken:
                return
            if attempt.is_solved:
                following = lesson.steps[self.index + 1 :]
                self._saved_step = following[0].id if following else None
                lessons.save_place(lesson.id, self._saved_step)
            else:
                self._saved_step = step = attempt.step.id
                lessons.save_place(lesson.id, step, attempt.saved_draft, attempt.hints_shown)

    @property
    def _is_overtaken(self) -> bool:
        """Another window has gone further in this lesson, and its place is the one to keep."""
        stored = self._context.store.lessons.progress(self.lesson.id)
        is_further = stored.step is None or step_index(self.lesson, stored) > self.index
        return stored.step != self._saved_step and is_further
