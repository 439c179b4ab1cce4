"""Reads a lesson file, reporting every mistake in it with its line."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tutor.course.fields import Fields, FileInReading
from tutor.course.glyphs import undrawable_in
from tutor.course.lesson import Lesson
from tutor.course.source import LARGEST_FILE, Mistake, UnreadableSource, load_source
from tutor.course.steps.kinds import KINDS, read_step
from tutor.course.steps.step import Step
from tutor.i18n import _
from tutor.moves.ideas import Pattern
from tutor.rules.notation import fold
from tutor.solver.task import Checkpoint, Progress, carry_on, untold
from tutor.text.refusals import quoted

FORMAT = 1
_MOST_STEPS = 300
_PATTERNS = {
    "sobra": Pattern.SPARE,
    "una-por-otra": Pattern.SHIFT,
    "gemela": Pattern.TWIN,
    "en-medio": Pattern.SPLIT,
    "rescate": Pattern.JOKER,
    "cadena": Pattern.CHAIN,
    "puente": Pattern.JOIN,
    "a-su-casa": Pattern.DISSOLVE,
    "cuadricula": Pattern.GROUPS_TO_RUNS,
}

Translate = Callable[[str], str]


class Report(NamedTuple):
    """`lesson` holds the steps that have no mistake; the counts include the others."""

    lesson: Lesson
    mistakes: list[Mistake]
    steps: int = 0
    interactive: int = 0
    warnings: Sequence[Mistake] = ()  # the lesson opens in spite of these


def read_lesson_file(path: Path, translate: Translate = str) -> Report:
    with path.open("rb") as file:
        return read_lesson(file.read(LARGEST_FILE + 1), translate)


def read_lesson(
    content: bytes,
    translate: Translate = str,
    checkpoint: Checkpoint = carry_on,
    report: Progress = untold,
) -> Report:
    """It also proves that each goal can be met, which takes searches."""
    return _read(content, translate, checkpoint, report)


def read_unproven(content: bytes | str, translate: Translate = str) -> Report:
    """For a lesson that has been accepted before, whose tiles must stay as they were."""
    return _read(content, translate, None, guesses=True)


def read_stored_lesson(content: bytes) -> Lesson | None:
    """An earlier version may have accepted what is now a mistake. It opens all the same."""
    report = read_unproven(content)
    if report.mistakes:
        report = _read(content, str, None, is_strict=False, guesses=True)
    lesson = report.lesson
    return lesson if lesson.id and lesson.title and lesson.steps else None


def read_cover(text: str, translate: Translate) -> Lesson:
    """A lesson that is trusted to be right. Its steps are read when they are first needed."""
    source = load_source(text.partition("[[paso]]")[0])
    steps = _Unread(lambda: read_unproven(text, translate).lesson.steps)
    return _lesson(Fields(FileInReading(source, [], translate), source.data), steps, translate)


def _read(
    content: bytes | str,
    translate: Translate,
    checkpoint: Checkpoint | None,
    report: Progress = untold,
    is_strict: bool = True,
    guesses: bool = False,
) -> Report:
    try:
        source = load_source(content)
    except UnreadableSource as error:
        return Report(Lesson("", "", ()), [error.mistake])
    mistakes = list(source.repeated)
    top = Fields(FileInReading(source, mistakes, translate, is_strict, guesses), source.data)
    top.require("formato", "id", "titulo", "paso")
    _check_format(top)
    sections = top.nested_list("paso")
    if len(sections) > _MOST_STEPS:
        text = _("La lección tiene más de {count} pasos. Divídela en varias.")
        return Report(Lesson("", "", ()), [Mistake(1, text.format(count=_MOST_STEPS))])
    lesson = _lesson(top, _read_steps(sections, checkpoint, report), translate)
    top.reject_unknown_keys()
    interactive = sum(KINDS.get(fold(each.word("tipo")), Step).is_interactive for each in sections)
    ordered = sorted(dict.fromkeys(mistakes), key=lambda mistake: mistake.line)
    warnings = undrawable_in(source) if checkpoint else ()
    return Report(lesson, ordered, len(sections), interactive, warnings)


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
        skill=top.prose("sabes"),
        pattern=top.choice("patron", _PATTERNS),
    )


def _check_format(top: Fields) -> None:
    before = top.mistake_count
    version = top.number("formato")
    if "formato" in top and top.mistake_count == before and version != FORMAT:
        text = _("Esta versión de la aplicación lee el formato {known}, no el {version}.")
        top.complain("formato", text.format(known=FORMAT, version=version))


def _read_steps(
    sections: list[Fields], checkpoint: Checkpoint | None, report: Progress
) -> tuple[Step, ...]:
    steps, seen = [], set()
    for number, fields in enumerate(sections, start=1):
        report(number - 1, len(sections))
        fields.context = _("Paso {step}: ").format(step=number)
        if step_id := fields.word("id"):
            fields.context = _("Paso {step}: ").format(step=f"{number} ({quoted(step_id)})")
            if step_id in seen:
                fields.complain("id", _("Otro paso ya usa este id; cada uno necesita el suyo."))
            seen.add(step_id)
        if step := read_step(fields, checkpoint):
            steps.append(step)
    return tuple(steps)
