"""The exam being taken: one try at each question, and a missed rule taught before going on."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action
from tutor.activity.context import Activity, Context
from tutor.activity.steps.run import StepRun
from tutor.activity.worker import Jobs, Waiting
from tutor.course.lesson import Lesson
from tutor.course.steps.step import Step
from tutor.i18n import _
from tutor.storage.exams import Diploma, Sitting, answer_key
from tutor.training.exam import Topic, question, reminder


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
        missed = [topic.lesson for topic in sitting.missed]
        lessons = self._context.course.lessons
        return [(lesson, missed.count(lesson.id)) for lesson in lessons if lesson.id in missed]

    def sit(self, then: Callable[["ExamRun"], None]) -> None:
        """Goes on with the exam that was left, if there is one."""
        context, left = self._context, self.sitting
        sitting = left or Sitting(context.rng.getrandbits(32), {})
        if sitting.is_over:
            sitting = sitting.followed_by(context.rng.getrandbits(32))
        _prepare(sitting, self.jobs, lambda *asked: then(ExamRun(context, sitting, *asked)))


def _prepare(sitting: Sitting, jobs: Jobs, then: Callable[[Topic, Step], None]) -> None:
    topic = sitting.pending[0]
    waiting = Waiting(_("Estoy preparando la pregunta…"), may_stop=False)
    ask = partial(question, topic, sitting.seed, tries=len(sitting.tries(topic)))
    jobs.think(ask, partial(then, topic), waiting)


class ExamRun(StepRun):
    offers_hints = False
    offers_rules = False
    gives_one_try = True

    def __init__(self, context: Context, sitting: Sitting, topic: Topic, step: Step) -> None:
        self.sitting = sitting
        self._take_up(topic)
        super().__init__(context, _("Examen"), step, sitting.draft)

    @property
    def progress(self) -> tuple[int, int]:
        return self._number, len(self.sitting.answers) + len(self.sitting.pending)

    def tools(self) -> list[Action]:
        return [self._skipping(_("No sé"))]

    def go_on(self) -> None:
        self._mark(is_right=False)
        is_missed = self.topic in self.sitting.missed and self.attempt.step.is_interactive
        if is_missed and self.topic.rule:
            self._begin(reminder(self.topic))
        elif self.sitting.is_over:
            super().go_on()
        else:
            _prepare(self.sitting, self.jobs, self._ask)

    def _ask(self, topic: Topic, step: Step) -> None:
        self._take_up(topic)
        self._begin(step)

    def _take_up(self, topic: Topic) -> None:
        self.topic, self._number = topic, len(self.sitting.answers) + 1
        self._key = answer_key(topic, len(self.sitting.tries(topic)))

    def _record(self) -> None:
        if self.attempt.is_closed:
            self._mark(self.attempt.is_solved)
        elif self.attempt.saved_draft:
            self._context.store.sitting.change(self._with_the_draft, self.sitting)

    def _with_the_draft(self, stored: Sitting) -> Sitting:
        """Unless another window has gone on."""
        is_the_same = (stored.seed, stored.answers) == (self.sitting.seed, self.sitting.answers)
        is_an_older_one = stored.is_over and stored.seed != self.sitting.seed
        if is_the_same or is_an_older_one:
            return self.sitting._replace(draft=self.attempt.saved_draft)
        return stored

    def _mark(self, is_right: bool) -> None:
        store, (seed, answers, *_rest) = self._context.store, self.sitting
        with store.database.changing():
            # Another window may have answered questions of the same exam.
            stored = store.sitting.get()
            theirs = stored.answers if stored and stored.seed == seed else {}
            self.sitting = sitting = Sitting(seed, theirs).with_answers(
                {self._key: is_right, **answers}
            )
            store.sitting.put(sitting)
            best = store.diploma.get()
            if sitting.is_passed and (not best or sitting.right > best.right):
                store.diploma.put(Diploma(self._context.today(), sitting.right, sitting.asked))
