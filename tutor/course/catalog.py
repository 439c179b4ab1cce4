"""A course: the lessons of a folder, in the order that its `curso.toml` gives."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from tutor import resources
from tutor.course.fields import Fields
from tutor.course.lesson import Lesson
from tutor.course.reader import Translate, read_lesson_file
from tutor.course.source import Mistake, UnreadableSource, load_source
from tutor.i18n import _, language

INDEX = "curso.toml"


class UnitEntry(NamedTuple):
    id: str
    title: str
    files: tuple[Path, ...]


class Unit(NamedTuple):
    id: str
    title: str
    lessons: tuple[Lesson, ...]


class Course(NamedTuple):
    units: tuple[Unit, ...]

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for unit in self.units for lesson in unit.lessons]

    def find(self, lesson_id: str) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.id == lesson_id), None)

    def after(self, lesson: Lesson) -> Lesson | None:
        lessons = self.lessons
        later = lessons[lessons.index(lesson) + 1 :] if lesson in lessons else []
        return later[0] if later else None


def read_index(path: Path, translate: Translate = str) -> tuple[list[UnitEntry], list[Mistake]]:
    try:
        source = load_source(path.read_bytes())
    except UnreadableSource as error:
        return [], [error.mistake]
    mistakes: list[Mistake] = []
    top = Fields(source.data, source.sections[0], mistakes, translate)
    top.require("formato", "unidad")
    units = []
    for fields in top.nested_list("unidad"):
        fields.require("id", "titulo", "lecciones")
        files = tuple(path.parent / name for name in fields.words("lecciones"))
        units.append(UnitEntry(fields.word("id"), fields.prose("titulo"), files))
        fields.reject_unknown_keys()
    top.reject_unknown_keys()
    return units, mistakes


def built_in_course() -> Course:
    return _built_in(language())


@cache
def _built_in(_language: str) -> Course:
    """A lesson with mistakes is left out, so that it never stops the others."""
    entries, _mistakes = read_index(resources.LESSONS / INDEX, _)
    units = []
    for entry in entries:
        reports = [
            read_lesson_file(file, _, proves=False) for file in entry.files if file.is_file()
        ]
        lessons = tuple(report.lesson for report in reports if not report.mistakes)
        units.append(Unit(entry.id, entry.title, lessons))
    return Course(tuple(units))
