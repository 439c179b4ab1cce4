"""The exam being taken: one try at each question, saved as it goes."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action
from tutor.activity.context import Activity, Context
from tutor.activity.steps.run import StepRun
from tutor.activity.worker import Jobs, Waiting
from tutor.course.lesson import Lesson
from tutor.course.steps.step import Step
from tutor.i18n import _
from tutor.storage.exams import Diploma, Sitting
from tutor.training.exam import Topic, question, topics


class ExamHall(Activity):
    """The way into the exam, and what came of it."""

    @property
    def sitting(self) -> Sitting | None:
        return self._context.store.sitting.get()

    @property
    def diploma(self) -> Diploma | None:
        return self._context.store.diploma.get()

    def to_revisit(self, sitting: Sitting) -> list[tuple[Lesson, int]]:
        """Each lesson that a miss is sent to, with how many are."""
        missed = [t.lesson for t in topics(sitting.seed) if sitting.answers.get(t.id) is False]
        lessons = self._context.course.lessons
        return [(lesson, missed.count(lesson.id)) for lesson in lessons if lesson.id in missed]

    def sit(self, then: Callable[["ExamRun"], None]) -> None:
        """Goes on with the exam that was left, if there is one."""
        context, left = self._context, self.sitting
        sitting = left if left and not left.is_over else Sitting(context.rng.getrandbits(32), {})
        _prepare(sitting, self.jobs, lambda *asked: then(ExamRun(context, sitting, *asked)))


def _prepare(sitting: Sitting, jobs: Jobs, then: Callable[[Topic, Step], None]) -> None:
    topic = next(topic for topic in topics(sitting.seed) if topic.id not in sitting.answers)
    waiting = Waiting(_("Estoy preparando la pregunta…"), may_stop=False)
    jobs.think(partial(question, topic, sitting.seed), partial(then, topic), waiting)


class ExamRun(StepRun):
    offers_hints = False
    offers_rules = False
    gives_one_try = True

    def __init__(self, context: Context, sitting: Sitting, topic: Topic, step: Step) -> None:
        self.sitting, self.topic = sitting, topic
        super().__init__(context, _("Examen"), step)

    @property
    def progress(self) -> tuple[int, int]:
        return topics(self.sitting.seed).index(self.topic) + 1, self.sitting.asked

    def tools(self) -> list[Action]:
        return [self._skipping(_("No sé"))]

    def go_on(self) -> None:
        self._mark(is_right=False)
        if self.sitting.is_over:
            super().go_on()
        else:
            _prepare(self.sitting, self.jobs, self._ask)

    def _ask(self, topic: Topic, step: Step) -> None:
        self.topic = topic
        self._begin(step)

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
