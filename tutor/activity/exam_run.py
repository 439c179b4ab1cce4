"""The exam being taken: one try at each question, saved as it goes."""

from typing import Any

from tutor.activity.attempts import Attempt
from tutor.activity.context import Context
from tutor.activity.step_run import StepRun
from tutor.course.catalog import Course
from tutor.course.lesson import Lesson, Step
from tutor.i18n import _
from tutor.storage.drafts import SavedDraft
from tutor.storage.exams import Diploma, Sitting
from tutor.training.exam import question, topics


def to_revisit(sitting: Sitting, course: Course) -> list[tuple[Lesson, int]]:
    """Each lesson that a miss is sent to, with how many are."""
    missed = [t.lesson for t in topics(sitting.seed) if sitting.answers.get(t.id) is False]
    return [(lesson, missed.count(lesson.id)) for lesson in course.lessons if lesson.id in missed]


class ExamRun(StepRun):
    offers_hints = False

    def __init__(self, context: Context) -> None:
        left = context.store.sitting.get()
        self.sitting = (
            left if left and not left.is_over else Sitting(context.rng.getrandbits(32), {})
        )
        super().__init__(context, _("Examen"), self._next_question())

    @property
    def progress(self) -> tuple[int, int]:
        return topics(self.sitting.seed).index(self.topic) + 1, self.sitting.asked

    @property
    def skip_label(self) -> str:
        return _("No sé")

    def go_on(self) -> None:
        self._mark(is_right=False)
        if self.sitting.is_over:
            super().go_on()
        else:
            self._begin(self._next_question())

    def _next_question(self) -> Step:
        seed, answers = self.sitting
        self.topic = next(topic for topic in topics(seed) if topic.id not in answers)
        return question(self.topic, seed)

    def _attempt_at(self, step: Step, saved: SavedDraft | None = None) -> Attempt[Any]:
        attempt = super()._attempt_at(step, saved)
        attempt.has_one_try = True
        return attempt

    def _record(self) -> None:
        if self.attempt.is_closed:
            self._mark(self.attempt.is_solved)

    def _mark(self, is_right: bool) -> None:
        store, (seed, answers) = self._context.store, self.sitting
        with store.database.changing():
            # Another window may have answered questions of the same exam.
            stored = store.sitting.get()
            theirs = stored.answers if stored and stored.seed == seed else {}
            self.sitting = sitting = Sitting(seed, {self.topic.id: is_right, **answers, **theirs})
            store.sitting.put(sitting)
            best = store.diploma.get()
            if sitting.is_over and sitting.is_passed and (not best or sitting.right > best.right):
                store.diploma.put(Diploma(self._context.today(), sitting.right, sitting.asked))
