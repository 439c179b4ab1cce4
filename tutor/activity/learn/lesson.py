"""A lesson being taken: which step is on, saved at every move."""

from tutor.activity.actions import Action
from tutor.activity.celebration import Celebration, Feat
from tutor.activity.context import Context
from tutor.activity.learn.lesson_end import LessonEnd
from tutor.activity.learn.standing import standing, step_index
from tutor.activity.steps.puzzle import PuzzleAttempt
from tutor.activity.steps.run import StepRun
from tutor.course.lesson import Lesson
from tutor.course.steps.puzzle import offers_drawing
from tutor.i18n import _
from tutor.rules.turn import rows_not_in
from tutor.text.prose import literal
from tutor.training.misconceptions import misconception_of
from tutor.training.missed import exercise_of_a_step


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
        self.offers_drawing = offers_drawing(lesson.steps)
        self._saved_step = progress.step
        self._aided = set(progress.aided)
        self._solved_before = set(progress.solved)
        self._was_finished = progress.is_finished
        if progress.is_finished and progress.stars is None:  # or this go would change the count
            context.store.lessons.save_stars(lesson.id, standing(lesson, context).stars)
        self._mistakes = dict(progress.mistakes)  # as they were before each step's attempt
        context.store.lessons.save_opened(lesson.id, context.today())
        self._record()

    @property
    def progress(self) -> tuple[int, int]:
        return self.index + 1, len(self.lesson.steps)

    def tools(self) -> list[Action]:
        if self.index == 0:
            return []
        return [Action(_("Anterior"), self.step_back, icon="chevron-left")]

    def go_on(self) -> None:
        self._bring_back_a_miss()
        if self.index + 1 < len(self.lesson.steps):
            feat = self._feat
            self._go_to(self.index + 1)
            if feat:
                self._navigator.open(Celebration(self._context, feat))
        else:
            self._finish()
            self.is_finished = True
            end = LessonEnd(self._context, self.lesson, LessonRun, not self._was_finished)
            self._navigator.replace(end)

    def step_back(self) -> None:
        self._go_to(max(0, self.index - 1))

    @property
    def _feat(self) -> Feat | None:
        """If the step has one, the first time that the learner solves it."""
        attempt, step = self.attempt, self.attempt.step
        is_solved = attempt.is_solved and not attempt.was_given_away
        if not (step.feat and is_solved) or step.id in self._solved_before:
            return None
        made = rows_not_in(tuple(row.tiles for row in attempt.scene().rows), step.table)
        return Feat(step.feat, picture=made)

    def _bring_back_a_miss(self) -> None:
        attempt, practice = self.attempt, self._context.store.practice
        if not (isinstance(attempt, PuzzleAttempt) and attempt.step.id in self._aided):
            return
        if exercise := exercise_of_a_step(attempt.step, attempt.desk.draft.table):
            practice.space_out(exercise, self._context.today(), is_solved=False)

    def _finish(self) -> None:
        lessons = self._context.store.lessons
        with self._context.store.database.changing():
            where = standing(self.lesson, self._context)
            lessons.save_stars(self.lesson.id, max(where.stars, where.stars_earned))
            lessons.save_place(self.lesson.id, None)

    def _go_to(self, index: int) -> None:
        progress = self._context.store.lessons.progress(self.lesson.id)
        self._solved_before, self._mistakes = set(progress.solved), dict(progress.mistakes)
        self.index = index
        self._begin(self.lesson.steps[index])

    def _record(self) -> None:
        attempt, lesson, lessons = self.attempt, self.lesson, self._context.store.lessons
        with self._context.store.database.changing():
            step = attempt.step.id
            is_flawed = attempt.hints_shown or attempt.shows_a_mistake
            if is_flawed and not attempt.step.is_a_discovery and step not in self._aided:
                self._aided.add(step)
                lessons.save_aided(lesson.id, step)
            if attempt.is_solved and not attempt.was_given_away:
                lessons.save_solved(lesson.id, step, unaided=step not in self._aided)
            self._record_mistakes()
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

    def _record_mistakes(self) -> None:
        attempt, step = self.attempt, self.attempt.step
        earlier = self._mistakes.get(step.id, ())
        made = [*earlier, *map(misconception_of, attempt.mistakes)]
        if made and step.is_a_discovery:
            made[0] = ""  # trying things is how its rule is found
        is_mended = attempt.is_solved and not (attempt.mistakes or attempt.was_given_away)
        if attempt.mistakes or (earlier and is_mended):
            kept = () if is_mended else tuple(made)
            self._context.store.lessons.save_mistakes(self.lesson.id, step.id, kept)

    @property
    def _is_overtaken(self) -> bool:
        """Another window has gone further in this lesson, and its place is the one to keep."""
        stored = self._context.store.lessons.progress(self.lesson.id)
        is_further = stored.step is None or step_index(self.lesson, stored) > self.index
        return stored.step != self._saved_step and is_further
