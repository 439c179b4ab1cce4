"""One profile's record in exercises: attempts, ratings, and what is to come back."""

import json
from datetime import date
from hashlib import sha256
from itertools import islice
from typing import Any, NamedTuple

from tutor.moves.move import Technique
from tutor.storage.database import Database
from tutor.storage.drafts import SavedDraft, draft_in, draft_record
from tutor.storage.records import Records, RecordType
from tutor.storage.values import by_name, day, each, flag, whole
from tutor.training.exercise import LEVELS, Exercise, exercise_in, exercise_record
from tutor.training.skills import Skill, Skills

_COMEBACKS_TO_TRY = 20
_WILDEST_RATING = 1e12


class Result(NamedTuple):
    technique: Technique
    level: int
    is_solved: bool


class InHand(NamedTuple):
    exercise: Exercise
    is_comeback: bool = False
    is_marked: bool = False  # it counts once: as solved, or as missed at its first hint
    draft: SavedDraft | None = None


def _results_record(results: tuple[Result, ...]) -> list[Any]:
    return [[technique.value, level, is_solved] for technique, level, is_solved in results]


def _result_in(record: Any) -> Result:
    technique, level, is_solved = record
    return Result(Technique(technique), whole(level, LEVELS[0], LEVELS[-1]), flag(is_solved))


def _skill_in(record: Any) -> Skill:
    rating, attempts = record
    if not abs(rating) < _WILDEST_RATING:
        raise ValueError("that is no rating")
    return Skill(float(rating), whole(attempts))


def _in_hand_record(in_hand: InHand) -> dict[str, Any]:
    return {
        **exercise_record(in_hand.exercise),
        "repaso": in_hand.is_comeback,
        "contado": in_hand.is_marked,
        "borrador": draft_record(in_hand.draft),
    }


def _in_hand_in(record: Any) -> InHand:
    flags = flag(record["repaso"]), flag(record["contado"])
    return InHand(exercise_in(record), *flags, draft_in(record["borrador"]))


# Those of one day, which names them.
RESULTS = RecordType("results", _results_record, lambda record: each(_result_in, record), day)
SKILLS: RecordType[Skills] = RecordType(
    "skills", lambda skills: skills.known, lambda record: Skills(by_name(_skill_in, record))
)
COMEBACK = RecordType("comeback", exercise_record, exercise_in)
IN_HAND = RecordType("exercise_in_hand", _in_hand_record, _in_hand_in)


def comeback_name(exercise: Exercise, due: date) -> str:
    """Names sort by their day, so that finding what is due reads no other exercise."""
    return f"{due} {_fingerprint(exercise)}"


class Practice:
    def __init__(self, database: Database, profile: int) -> None:
        self._database = database
        self._results = Records(database, profile, RESULTS)
        self._skills = Records(database, profile, SKILLS)
        self._comebacks = Records(database, profile, COMEBACK)
        self.in_hand = Records(database, profile, IN_HAND)

    def skills(self) -> Skills:
        return self._skills.get() or Skills({})

    def results(self) -> list[Result]:
        return [result for of_a_day in self._results.all().values() for result in of_a_day]

    def record(self, exercise: Exercise, is_solved: bool, today: date) -> None:
        result = Result(exercise.technique, exercise.level, is_solved)
        with self._database.changing():
            self._results.change(lambda earlier: (*earlier, result), (), today.isoformat())
            self._skills.put(self.skills().after(*result))

    def bring_back(self, exercise: Exercise, due: date) -> None:
        with self._database.changing():
            self.settle(exercise)
            self._comebacks.put(exercise, comeback_name(exercise, due))

    def settle(self, exercise: Exercise) -> None:
        fingerprint = _fingerprint(exercise)
        for name in self._comebacks.names():
            if name.endswith(fingerprint):
                self._comebacks.delete(name)

    def due(self, today: date) -> list[Exercise]:
        """The first few, longest overdue first."""
        names = (name for name in self._comebacks.names() if name.partition(" ")[0] <= str(today))
        return [*islice(filter(None, map(self._comebacks.get, names)), _COMEBACKS_TO_TRY)]


def _fingerprint(exercise: Exercise) -> str:
    return sha256(json.dumps(exercise_record(exercise), sort_keys=True).encode()).hexdigest()[:16]
