"""One profile's settings and progress in lessons."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from tutor.storage.database import Database
from tutor.storage.drafts import UNREADABLE, SavedDraft, draft_in, draft_record
from tutor.storage.matches import Matches
from tutor.storage.practice import Practice

T = TypeVar("T")


@dataclass(frozen=True)
class LessonProgress:
    step: str | None = None  # where to go on; None before the start and after the end
    draft: SavedDraft | None = None
    hints: int = 0  # how many were shown in that step
    is_finished: bool = False
    solved: Mapping[str, bool] = field(default_factory=dict)  # step id: without hints


class Store:
    def __init__(self, database: Database, profile: int) -> None:
        self.database = database
        self.profile = profile
        self.matches = Matches(database, profile)
        self.practice = Practice(database, profile)

    def setting(self, key: str) -> Any:
        query = "SELECT value FROM setting WHERE profile = ? AND key = ?"
        rows = self.database.read(query, self.profile, key)
        return _decoded(rows[0][0]) if rows else None

    def parsed(self, key: str, parse: Callable[[Any], T]) -> T | None:
        """None also when the setting is not what `parse` expects."""
        try:
            value = self.setting(key)
            return None if value is None else parse(value)
        except UNREADABLE:
            return None

    def save_setting(self, key: str, value: Any) -> None:
        statement = "INSERT OR REPLACE INTO setting VALUES (?, ?, ?)"
        self.database.write(statement, self.profile, key, json.dumps(value))

    def progress(self, lesson: str) -> LessonProgress:
        read, where = self.database.read, "WHERE profile = ? AND lesson = ?"
        solved = read(f"SELECT step, unaided FROM solved_step {where}", self.profile, lesson)
        places = read(
            f"SELECT step, draft, hints, finished FROM lesson {where}", self.profile, lesson
        )
        step, draft, hints, finished = places[0] if places else (None, None, 0, False)
        unaided = {step_id: bool(flag) for step_id, flag in solved}
        return LessonProgress(step, draft_in(_decoded(draft)), hints, bool(finished), unaided)

    def save_place(
        self, lesson: str, step: str | None, draft: SavedDraft | None = None, hints: int = 0
    ) -> None:
        """A `step` of None is the end of the lesson, which stays finished ever after."""
        self.database.write(
            "INSERT INTO lesson VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (profile, lesson) DO UPDATE "
            "SET step = excluded.step, draft = excluded.draft, hints = excluded.hints, "
            "finished = max(finished, excluded.finished)",
            *(self.profile, lesson, step, json.dumps(draft_record(draft)), hints, step is None),
        )

    def save_solved(self, lesson: str, step: str, unaided: bool) -> None:
        self.database.write(
            "INSERT INTO solved_step VALUES (?, ?, ?, ?) ON CONFLICT (profile, lesson, step) "
            "DO UPDATE SET unaided = max(unaided, excluded.unaided)",
            *(self.profile, lesson, step, unaided),
        )


def _decoded(text: str | None) -> Any:
    try:
        return json.loads(text or "null")
    except UNREADABLE:
        return None
