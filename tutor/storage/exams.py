"""The exam that was taken last, and the best diploma."""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from tutor.storage.drafts import SavedDraft, draft_in, draft_record
from tutor.storage.records import RecordType
from tutor.storage.values import by_name, day, flag, optional, whole
from tutor.training.exam import LATER_TOPICS, TRIES, Topic, topics

# A sitting that does not say how it ended was of so many questions, and passed with so many.
_ASKED_IN_FORMAT_1, _PASS_MARK_IN_FORMAT_1 = 24, 20


class Sitting(NamedTuple):
    seed: int
    answers: Mapping[str, bool]  # by topic; a second try is "topic#2"
    is_passed: bool | None = None  # None until it is over
    draft: SavedDraft | None = None  # of the question that is pending

    @property
    def is_over(self) -> bool:
        return self.is_passed is not None

    @property
    def asked(self) -> int:
        return sum(topic.id in self.answers for topic in topics(self.seed))

    @property
    def right(self) -> int:
        return self.asked - len(self.missed)

    @property
    def missed(self) -> list[Topic]:
        return [t for t in topics(self.seed) if self.tries(t) and not any(self.tries(t))]

    @property
    def pending(self) -> list[Topic]:
        """A missed rule comes again after all the rest."""
        again = [topic for topic in self.missed if topic.rule and len(self.tries(topic)) < TRIES]
        return [topic for topic in topics(self.seed) if not self.tries(topic)] + again

    def tries(self, topic: Topic) -> list[bool]:
        keys = (answer_key(topic, before) for before in range(TRIES))
        return [self.answers[key] for key in keys if key in self.answers]

    def with_answers(self, answers: Mapping[str, bool]) -> "Sitting":
        """Those that it has already stand."""
        sitting = Sitting(self.seed, {**answers, **self.answers})
        is_passed = not any(topic.rule for topic in sitting.missed)
        return sitting if sitting.pending else sitting._replace(is_passed=is_passed)

    def followed_by(self, seed: int) -> "Sitting":
        """After a whole exam that was failed, only what was missed is asked."""
        everything = topics(self.seed)
        is_whole = all(self.tries(topic) for topic in everything if topic not in LATER_TOPICS)
        is_carried = is_whole and not self.is_passed
        return Sitting(seed, {t.id: True for t in everything if is_carried and any(self.tries(t))})


def answer_key(topic: Topic, earlier_tries: int) -> str:
    return f"{topic.id}#{earlier_tries + 1}" if earlier_tries else topic.id


class Diploma(NamedTuple):
    day: date
    right: int
    asked: int


def _sitting_record(sitting: Sitting) -> dict[str, Any]:
    return {
        "semilla": sitting.seed,
        "respuestas": sitting.answers,
        "aprobado": sitting.is_passed,
        **({"borrador": draft_record(sitting.draft)} if sitting.draft else {}),
    }


def _sitting_in(record: Any) -> Sitting:
    answers, is_passed = by_name(flag, record["respuestas"]), optional(flag, record.get("aprobado"))
    if "aprobado" not in record and len(answers) >= _ASKED_IN_FORMAT_1:
        is_passed = sum(answers.values()) >= _PASS_MARK_IN_FORMAT_1
    sitting = Sitting(whole(record["semilla"]), answers, is_passed)
    if sitting.is_over:
        return sitting
    return sitting.with_answers({})._replace(draft=draft_in(record.get("borrador")))


def _diploma_record(diploma: Diploma) -> dict[str, Any]:
    return {"fecha": diploma.day.isoformat(), "aciertos": diploma.right, "preguntas": diploma.asked}


def _diploma_in(record: Any) -> Diploma:
    asked = whole(record["preguntas"], least=1)
    return Diploma(day(record["fecha"]), whole(record["aciertos"], most=asked), asked)


SITTING = RecordType("exam", _sitting_record, _sitting_in)
DIPLOMA = RecordType("diploma", _diploma_record, _diploma_in)
