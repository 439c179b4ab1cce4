"""The exam being taken: one try at each question, saved as it goes."""

from datetime import date
from typing import Any, NamedTuple

from tutor.activity.attempts import Attempt
from tutor.activity.context import Context
from tutor.activity.standing import DIPLOMA
from tutor.activity.step_run import StepRun
from tutor.course.lesson import Lesson, Step
from tutor.i18n import _
from tutor.storage.drafts import SavedDraft
from tutor.storage.store import Store
from tutor.training.exam import PASS_MARK, question, topics

_SITTING = "examen"


class Diploma(NamedTuple):
    day: date
    right: int
    asked: int


class Sitting(NamedTuple):
    seed: int
    answers: dict[str, bool]  # by topic

    @property
    def right(self) -> int:
        return sum(self.answers.get(topic.id, False) for topic in topics(self.seed))

    @property
    def asked(self) -> int:
        return len(topics(self.seed))

    @property
    def is_over(self) -> bool:
        return all(topic.id in self.answers for topic in topics(self.seed))

    @property
    def is_passed(self) -> bool:
        return self.right >= PASS_MARK * self.asked

    def to_revisit(self, context: Context) -> list[tuple[Lesson, int]]:
        """Each lesson that a miss is sent to, with how many are."""
        missed = [t.lesson for t in topics(self.seed) if self.answers.get(t.id) is False]
        lessons = context.course.lessons
        return [(lesson, missed.count(lesson.id)) for lesson in lessons if lesson.id in missed]


def latest_sitting(store: Store) -> Sitting | None:
    def sitting_in(record: Any) -> Sitting:
        answers = {topic: bool(is_right) for topic, is_right in record["respuestas"].items()}
        return Sitting(int(record["semilla"]), answers)

    return store.parsed(_SITTING, sitting_in)


def best_diploma(store: Store) -> Diploma | None:
    def diploma_in(record: Any) -> Diploma:
        day = date.fromisoformat(record["fecha"])
        return Diploma(day, int(record["aciertos"]), int(record["preguntas"]))

    return store.parsed(DIPLOMA, diploma_in)


class ExamRun(StepRun):
    offers_hints = False

    def __init__(self, context: Context) -> None:
        left = latest_sitting(context.store)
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
        sitting, store = self.sitting, self._context.store
        sitting.answers.setdefault(self.topic.id, is_right)
        store.save_setting(_SITTING, {"semilla": sitting.seed, "respuestas": sitting.answers})
        best = best_diploma(store)
        if sitting.is_over and sitting.is_passed and (not best or sitting.right > best.right):
            marks = {"aciertos": sitting.right, "preguntas": sitting.asked}
            store.save_setting(DIPLOMA, {"fecha": str(self._context.today()), **marks})
