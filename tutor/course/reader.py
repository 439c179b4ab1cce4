"""Reads a lesson file, reporting every mistake in it with its line."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tutor.coach.inputs import quoted
from tutor.course.fields import Fields
from tutor.course.lesson import Lesson, Step
from tutor.course.source import LARGEST_FILE, Lines, Mistake, Source, UnreadableSource, load_source
from tutor.course.step_reader import read_step
from tutor.i18n import _
from tutor.rules.notation import fold

FORMAT = 1
_MOST_STEPS = 300
_PASSIVE_KINDS = ("explicacion", "demostracion")

Translate = Callable[[str], str]


class Report(NamedTuple):
    """`lesson` holds the steps that have no mistake; the counts include the others."""

    lesson: Lesson
    mistakes: list[Mistake]
    steps: int = 0
    interactive: int = 0


def read_lesson_file(path: Path, translate: Translate = str) -> Report:
    with path.open("rb") as file:
        return read_lesson(file.read(LARGEST_FILE + 1), translate)


def read_lesson(content: bytes, translate: Translate = str, proves: bool = True) -> Report:
    """Without `proves`, the solver is not asked whether the goals can be met."""
    try:
        source = load_source(content)
    except UnreadableSource as error:
        return Report(Lesson("", "", ()), [error.mistake])
    mistakes: list[Mistake] = []
    top = Fields(source.data, source.sections[0], mistakes, translate)
    top.require("formato", "id", "titulo", "paso")
    _check_format(top)
    entries = top.dictionaries("paso")
    if len(entries) > _MOST_STEPS:
        text = _("La lección tiene más de {count} pasos. Divídela en varias.")
        return Report(Lesson("", "", ()), [Mistake(1, text.format(count=_MOST_STEPS))])
    sections = [
        Fields(entry, _lines_of_step(source, number), mistakes, translate)
        for number, entry in enumerate(entries, start=1)
    ]
    lesson = _lesson(top, _read_steps(sections, proves), translate)
    top.reject_unknown_keys()
    passive = sum(fold(str(entry.get("tipo"))).strip() in _PASSIVE_KINDS for entry in entries)
    ordered = sorted(dict.fromkeys(mistakes), key=lambda mistake: mistake.line)
    return Report(lesson, ordered, len(entries), len(entries) - passive)


def read_cover(content: bytes, translate: Translate) -> Lesson:
    """A lesson that is trusted to be right. Its steps are read when they are first needed."""
    source = load_source(content.partition(b"[[paso]]")[0])
    steps = _Unread(lambda: read_lesson(content, translate, proves=False).lesson.steps)
    return _lesson(Fields(source.data, source.sections[0], [], translate), steps, translate)


class _Unread(Sequence[Step]):
    def __init__(self, read: Callable[[], Sequence[Step]]) -> None:
        self._read = cache(read)

    def __len__(self) -> int:
        return len(self._read())

    def __getitem__(self, index: Any) -> Any:
        return self._read()[index]


def _lesson(top: Fields, steps: Sequence[Step], translate: Translate) -> Lesson:
    return Lesson(
        id=top.word("id"),
        title=translate(top.word("titulo")),
        steps=steps,
        cover=top.tiles("portada"),
        minutes=top.number("minutos"),
        summary=top.prose("resumen"),
    )


def _check_format(top: Fields) -> None:
    before = top.mistake_count
    version = top.number("formato")
    if "formato" in top and top.mistake_count == before and version != FORMAT:
        text = _("Esta versión de la aplicación lee el formato {known}, no el {version}.")
        top.complain("formato", text.format(known=FORMAT, version=version))


def _lines_of_step(source: Source, number: int) -> Lines:
    # Steps written as one inline list have no headers of their own.
    if number < len(source.sections):
        return source.sections[number]
    return Lines(source.sections[0].keys.get("paso", 1), {})


def _read_steps(sections: list[Fields], proves: bool) -> tuple[Step, ...]:
    steps, seen = [], set()
    for number, fields in enumerate(sections, start=1):
        fields.context = _("Paso {step}: ").format(step=number)
        if step_id := fields.word("id"):
            fields.context = _("Paso {step}: ").format(step=f"{number} ({quoted(step_id)})")
            if step_id in seen:
                fields.complain("id", _("Otro paso ya usa este id; cada uno necesita el suyo."))
            seen.add(step_id)
        if step := read_step(fields, proves):
            steps.append(step)
    return tuple(steps)
