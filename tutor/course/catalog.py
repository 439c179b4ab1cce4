"""A course: the lessons of a folder, in the order that its `curso.toml` gives."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tutor import resources
from tutor.course.fields import Fields, FileInReading
from tutor.course.lesson import Lesson
from tutor.course.reader import Translate, read_cover
from tutor.course.source import Mistake, UnreadableSource, load_source
from tutor.i18n import language, translator

INDEX = "curso.toml"


class UnitEntry(NamedTuple):
    id: str
    title: str
    files: tuple[Path, ...]
    has_exam: bool
    extras: tuple[Path, ...]  # the last of its files
    feat: str


class Unit(NamedTuple):
    id: str
    title: str
    lessons: tuple[Lesson, ...]
    has_exam: bool = False  # at its end
    extras: tuple[Lesson, ...] = ()  # those of its lessons that come after the exam
    feat: str = ""  # the headline under which its end is celebrated

    @property
    def required(self) -> list[Lesson]:
        return [lesson for lesson in self.lessons if lesson not in self.extras]


class Course(NamedTuple):
    units: tuple[Unit, ...]

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for unit in self.units for lesson in unit.lessons]

    def find(self, lesson_id: str) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.id == lesson_id), None)

    def unit_of(self, lesson: Lesson) -> Unit | None:
        return next((unit for unit in self.units if lesson in unit.lessons), None)

    def after(self, lesson: Lesson) -> Lesson | None:
        lessons = self.lessons
        later = lessons[lessons.index(lesson) + 1 :] if lesson in lessons else []
        return later[0] if later else None


def read_index(path: Path, translate: Translate = str) -> tuple[list[UnitEntry], list[Mistake]]:
    is_ours = path.parent == resources.LESSONS
    try:
        source = load_source(path.read_text("utf-8") if is_ours else path.read_bytes())
    except UnreadableSource as error:
        return [], [error.mistake]
    mistakes = list(source.repeated)
    top = Fields(FileInReading(source, mistakes, translate), source.data)
    top.require("formato", "unidad")
    units = []
    for fields in top.nested_list("unidad"):
        fields.require("id", "titulo", "lecciones")
        extras = fields.words("extras")
        files = tuple(path.parent / name for name in fields.words("lecciones") + extras)
        units.append(
            UnitEntry(
                fields.word("id"),
                fields.prose("titulo"),
                files,
                fields.flag("examen"),
                tuple(path.parent / name for name in extras),
                fields.prose("logro"),
            )
        )
        fields.reject_unknown_keys()
    top.reject_unknown_keys()
    return units, mistakes


def built_in_course() -> Course:
    return _built_in(language())


@cache
def _built_in(code: str) -> Course:
    translate = translator(code)
    entries, _mistakes = read_index(resources.LESSONS / INDEX, translate)
    return Course(tuple(_unit(entry, translate) for entry in entries))


def _unit(entry: UnitEntry, translate: Translate) -> Unit:
    required = _lessons([file for file in entry.files if file not in entry.extras], translate)
    extras = tuple(_lessons(entry.extras, translate))
    return Unit(entry.id, entry.title, (*required, *extras), entry.has_exam, extras, entry.feat)


def _lessons(files: Iterable[Path], translate: Translate) -> Iterator[Lesson]:
    """One that cannot be read is left out, so that it never stops the others."""
    for file in files:
        with suppress(OSError, UnicodeError, UnreadableSource):
            yield read_cover(file.read_text("utf-8"), translate)
