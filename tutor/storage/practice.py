"""One profile's record in exercises: attempts, ratings, and what is to come back."""

import json
from datetime import date

from tutor.storage.database import Database
from tutor.storage.drafts import UNREADABLE
from tutor.training.exercise import Exercise, exercise_in, exercise_record
from tutor.training.skills import Skill, Skills

_COMEBACKS_TO_TRY = 20


class Practice:
    def __init__(self, database: Database, profile: int) -> None:
        self._database = database
        self._profile = profile

    def skills(self) -> Skills:
        query = "SELECT technique, rating, attempts FROM skill WHERE profile = ?"
        rows = self._database.read(query, self._profile)
        return Skills({technique: Skill(rating, attempts) for technique, rating, attempts in rows})

    def record(self, exercise: Exercise, is_solved: bool, today: date) -> None:
        technique, level = exercise.technique, exercise.level
        with self._database.transaction() as connection:
            attempt = self._profile, today.isoformat(), technique.value, level, is_solved
            connection.execute("INSERT INTO attempt VALUES (?, ?, ?, ?, ?)", attempt)
            skills = self.skills().after(technique, level, is_solved)
            connection.executemany(
                "INSERT OR REPLACE INTO skill VALUES (?, ?, ?, ?)",
                [(self._profile, key, *skill) for key, skill in skills.known.items()],
            )

    def bring_back(self, exercise: Exercise, due: date) -> None:
        statement = "INSERT OR REPLACE INTO comeback VALUES (?, ?, ?)"
        self._database.write(statement, self._profile, _written(exercise), due.isoformat())

    def settle(self, exercise: Exercise) -> None:
        statement = "DELETE FROM comeback WHERE profile = ? AND exercise = ?"
        self._database.write(statement, self._profile, _written(exercise))

    def due(self, today: date) -> list[Exercise]:
        """The first few, longest overdue first."""
        query = "SELECT exercise FROM comeback WHERE profile = ? AND due <= ? ORDER BY due LIMIT ?"
        found = []
        for (text,) in self._database.read(query, self._profile, str(today), _COMEBACKS_TO_TRY):
            try:
                found.append(exercise_in(json.loads(text)))
            except UNREADABLE:
                continue
        return found


def _written(exercise: Exercise) -> str:
    return json.dumps(exercise_record(exercise), sort_keys=True)
