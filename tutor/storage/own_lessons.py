"""Teachers' lessons, kept as the files they came as. Every profile sees them."""

from contextlib import AbstractContextManager
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

from tutor.course.lesson import Lesson
from tutor.course.reader import read_stored_lesson
from tutor.course.writer import EDITOR_MARK
from tutor.storage.records import Keeper, Records, RecordType, next_number
from tutor.storage.sealed import DEVICE
from tutor.storage.values import whole

# So that its progress never mixes with that of a built-in lesson of the same id.
_PREFIX = "archivo:"
_BYTE_FOR_LETTER = "latin-1"  # carries a file through JSON whatever its encoding


class OwnLesson(NamedTuple):
    key: str  # the id that its file gives, unless a newer file has taken it
    lesson: Lesson | None  # None if it can no longer be read
    source: bytes


class LessonFile(NamedTuple):
    order: int
    source: bytes


def _file_record(file: LessonFile) -> dict[str, Any]:
    return {"orden": file.order, "archivo": file.source.decode(_BYTE_FOR_LETTER)}


def _file_in(record: Any) -> LessonFile:
    return LessonFile(whole(record["orden"]), record["archivo"].encode(_BYTE_FOR_LETTER))


OWN_LESSON = RecordType("own_lesson", _file_record, _file_in)


class OwnLessons:
    def __init__(self, database: Keeper) -> None:
        self._database = database
        self._files = Records(database, DEVICE, OWN_LESSON)

    def all(self) -> list[OwnLesson]:
        files = sorted(self._files.all().items(), key=lambda entry: entry[1].order)
        return [OwnLesson(key, lesson_in(file.source), file.source) for key, file in files]

    def readable(self) -> list[Lesson]:
        return [each.lesson for each in self.all() if each.lesson]

    @property
    def has_any(self) -> bool:
        return bool(self._files.names())

    def find(self, own_id: str) -> Lesson | None:
        """By the id that its progress is kept under."""
        source = own_id.startswith(_PREFIX) and self.source_of(own_id.removeprefix(_PREFIX))
        return lesson_in(source) if source else None

    def source_of(self, lesson_id: str) -> bytes | None:
        file = self._files.get(lesson_id)
        return file.source if file else None

    def editing(self) -> AbstractContextManager[object]:
        """What is read inside cannot be changed by another window before it is kept."""
        return self._database.changing(is_explicit=True)

    def keep(self, lesson_id: str, source: bytes) -> None:
        with self.editing():
            old = self._files.get(lesson_id)
            self._files.put(LessonFile(old.order if old else next_number(), source), lesson_id)

    def take_in(self, lesson: Lesson, source: bytes) -> Lesson:
        """A file replaces its older self, unless the editor wrote that: it may be nowhere else."""
        with self.editing():
            old = self.source_of(lesson.id)
            if old and EDITOR_MARK in old and not source.startswith(old):
                self.keep(f"{lesson.id} {crc32(old)}", old)
            self.keep(lesson.id, source)
        return _as_own(lesson)

    def delete(self, lesson_id: str) -> None:
        with self.editing():
            self._files.delete(lesson_id)


@lru_cache(maxsize=64)  # a screen lists them anew at every change
def lesson_in(source: bytes) -> Lesson | None:
    lesson = read_stored_lesson(source)
    return lesson and _as_own(lesson)


def _as_own(lesson: Lesson) -> Lesson:
    return replace(lesson, id=_PREFIX + lesson.id)
