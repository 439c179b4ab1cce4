"""The exam being taken: one try at each question, and a missed rule taught before going on."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action, Controls, Door, Look
from tutor.activity.context import Context
from tutor.activity.learn.diploma import show_diploma
from tutor.activity.learn.lesson import LessonRun
from tutor.activity.page import Page
from tutor.activity.steps.run import StepRun
from tutor.activity.worker import Jobs, Waiting
from tutor.course.steps.step import Step
from tutor.i18n import _, ngettext
from tutor.rules.notation import parse_tiles
from tutor.storage.exams import Diploma, Sitting, answer_key
from tutor.training.exam import Topic, question, reminder

EXAM_COVER = parse_tiles("13R 13A 13N 13V")


class ExamHall(Page):
    """The way into the exam, and what came of it."""

    @property
    def sitting(self) -> Sitting | None:
        return self._context.store.sitting.get()

    @property
    def controls(self) -> Controls:
        sitting, label = self.sitting, _("Empezar el examen")
        if sitting:
            again = _("Otro examen") if sitting.is_passed else _("Intentar lo que falta")
            label = again if sitting.is_over else _("Continuar")
        take = Action(label, partial(self.sit, self._open_if_still_here))
        if best := self._context.store.diploma.get():
            show = partial(show_diploma, self._context, best)
            return self._offering(take, Action(_("Ver mi diploma"), show, Look.PRIMARY))
        return self._offering(take._replace(look=Look.PRIMARY))

    def to_revisit(self, sitting: Sitting) -> list[Door]:
        """Each lesson that a miss is sent to."""
        missed, doors = Counter(topic.lesson for topic in sitting.missed), []
        for lesson in self._context.course.lessons:
            if count := missed[lesson.id]:
                text = ngettext("Fallaste una pregunta", "Fallaste {count} preguntas", count)
                take = Action(lesson.title, self._opening(LessonRun, lesson))
                doors.append(Door(take, text.format(count=count)))
        return doors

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
