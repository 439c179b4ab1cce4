"""Teachers' lessons, kept as the files they came as. Every profile sees them."""

from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from tutor.course.lesson import Lesson
from tutor.course.reader import read_lesson
from tutor.course.writer import EDITOR_MARK
from tutor.storage.database import Database

# So that its progress never mixes with that of a built-in lesson of the same id.
_PREFIX = "archivo:"


class OwnLesson(NamedTuple):
    key: str  # the id that its file gives, unless a newer file has taken it
    lesson: Lesson | None  # None if it can no longer be read
    source: bytes


class OwnLessons:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[OwnLesson]:
        rows = self._database.read("SELECT id, source FROM own_lesson ORDER BY rowid")
        return [OwnLesson(key, _lesson_in(source), source) for key, source in rows]

    def find(self, own_id: str) -> Lesson | None:
        """By the id that its progress is kept under."""
        source = own_id.startswith(_PREFIX) and self.source_of(own_id.removeprefix(_PREFIX))
        return _lesson_in(source) if source else None

    def source_of(self, lesson_id: str) -> bytes | None:
        rows = self._database.read("SELECT source FROM own_lesson WHERE id = ?", lesson_id)
        return rows[0][0] if rows else None

    def keep(self, lesson_id: str, source: bytes) -> None:
        statement = "INSERT OR REPLACE INTO own_lesson VALUES (?, ?)"
        self._database.write(statement, lesson_id, source)

    def take_in(self, lesson: Lesson, source: bytes) -> Lesson:
        """A file replaces its older self, unless the editor wrote that: it may be nowhere else."""
        old = self.source_of(lesson.id)
        if old and EDITOR_MARK in old and not source.startswith(old):
            self.keep(f"{lesson.id} {crc32(old)}", old)
        self.keep(lesson.id, source)
        return _as_own(lesson)

    def delete(self, lesson_id: str) -> None:
        self._database.write("DELETE FROM own_lesson WHERE id = ?", lesson_id)


def _as_own(lesson: Lesson) -> Lesson:
    return replace(lesson, id=_PREFIX + lesson.id)


def _lesson_in(source: bytes) -> Lesson | None:
    report = read_lesson(source, proves=False)
    return None if report.mistakes else _as_own(report.lesson)
