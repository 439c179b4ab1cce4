"""A lesson being taken: which step is on, saved at every move."""

from tutor.activity.actions import Action, Look
from tutor.activity.context import Context
from tutor.activity.learn.lesson_end import LessonEnd
from tutor.activity.learn.standing import standing, step_index
from tutor.activity.settings import READ_ALOUD
from tutor.activity.steps.run import StepRun
from tutor.course.lesson import Lesson
from tutor.course.steps.puzzle import Puzzle
from tutor.i18n import _
from tutor.text.prose import literal


class LessonRun(StepRun):
    corrects_at_once = True

    def __init__(self, context: Context, lesson: Lesson) -> None:
        self.lesson = lesson
        progress = context.store.lessons.progress(lesson.id)
        self.index = step_index(lesson, progress)
        step = lesson.steps[self.index]
        is_resumed = step.id == progress.step
        super().__init__(
            context, literal(lesson.title), step, progress.draft if is_resumed else None
        )
        self.attempt.hints_shown = progress.hints if is_resumed else 0
        # In all of a lesson's puzzles or in none, so that the button gives no answer away.
        self.offers_drawing = any(isinstance(s, Puzzle) and s.goal.draw for s in lesson.steps)
        self._saved_step = progress.step
        self._aided = set(progress.aided)
        context.store.lessons.latest.put(lesson.id)
        self._record()

    @property
    def progress(self) -> tuple[int, int]:
        return self.index + 1, len(self.lesson.steps)

    def tools(self) -> list[Action]:
        if self.index == 0 and self.lesson is self._context.course.lessons[0]:
            is_on = self._context.settings[READ_ALOUD]
            labels = _("Léeme todo en voz alta"), _("✓ Leer en voz alta")
            look = Look.CHOSEN if is_on else Look.PLAIN
            return [Action(labels[is_on], self._toggle_reading, look, alternates=labels)]
        return [
            Action(_("Anterior"), self.step_back, is_enabled=self.index > 0, icon="chevron-left")
        ]

    def go_on(self) -> None:
        if self.index + 1 < len(self.lesson.steps):
            self._go_to(self.index + 1)
        else:
            self._finish()
            self.is_finished = True
            self._navigator.replace(LessonEnd(self._context, self.lesson, LessonRun))

    def step_back(self) -> None:
        self._go_to(max(0, self.index - 1))

    def _toggle_reading(self) -> None:
        self._context.settings[READ_ALOUD] = not self._context.settings[READ_ALOUD]
        self.on_change()

    def _finish(self) -> None:
        lessons = self._context.store.lessons
        with self._context.store.database.changing():
            where = standing(self.lesson, self._context)
            lessons.save_stars(self.lesson.id, max(where.stars, where.stars_earned))
            lessons.save_place(self.lesson.id, None)

    def _go_to(self, index: int) -> None:
        self.index = index
        self._begin(self.lesson.steps[index])

    def _record(self) -> None:
        attempt, lesson, lessons = self.attempt, self.lesson, self._context.store.lessons
        with self._context.store.database.changing():
            step = attempt.step.id
            if attempt.hints_shown and step not in self._aided:
                self._aided.add(step)
                lessons.save_aided(lesson.id, step)
            if attempt.is_solved and not attempt.was_given_away:
                lessons.save_solved(lesson.id, step, unaided=step not in self._aided)
            if self._is_overtaken:
                return
            if not attempt.is_solved:
                self._saved_step = step
                lessons.save_place(lesson.id, step, attempt.saved_draft, attempt.hints_shown)
            elif self.index + 1 < len(lesson.steps):
                self._saved_step = lesson.steps[self.index + 1].id
                lessons.save_place(lesson.id, self._saved_step)
            else:
                self._saved_step = None
                self._finish()

    @property
    def _is_overtaken(self) -> bool:
        """Another window has gone further in this lesson, and its place is the one to keep."""
        stored = self._context.store.lessons.progress(self.lesson.id)
        is_further = stored.step is None or step_index(self.lesson, stored) > self.index
        return stored.step != self._saved_step and is_further
