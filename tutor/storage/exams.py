"""The exam that was taken last, and the best diploma."""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from tutor.storage.records import RecordType
from tutor.storage.values import by_name, day, flag, whole
from tutor.training.exam import PASS_MARK, topics


class Sitting(NamedTuple):
    seed: int
    answers: Mapping[str, bool]  # by topic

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


class Diploma(NamedTuple):
    day: date
    right: int
    asked: int


def _sitting_record(sitting: Sitting) -> dict[str, Any]:
    return {"semilla": sitting.seed, "respuestas": sitting.answers}


def _sitting_in(record: Any) -> Sitting:
    return Sitting(whole(record["semilla"]), by_name(flag, record["respuestas"]))


def _diploma_record(diploma: Diploma) -> dict[str, Any]:
    return {"fecha": diploma.day.isoformat(), "aciertos": diploma.right, "preguntas": diploma.asked}


def _diploma_in(record: Any) -> Diploma:
    asked = whole(record["preguntas"], least=1)
    return Diploma(day(record["fecha"]), whole(record["aciertos"], most=asked), asked)


SITTING = RecordType("exam", _sitting_record, _sitting_in)
DIPLOMA = RecordType("diploma", _diploma_record, _diploma_in)
