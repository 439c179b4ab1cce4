"""`revisar`: check lesson files."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from tutor import resources
from tutor.cli.arguments import add_json_flag
from tutor.cli.console import ANSWER_IS_NO, BAD_INPUT, DONE, cannot_open, print_error, print_json
from tutor.course.catalog import INDEX, read_index
from tutor.course.lesson import Lesson
from tutor.course.reader import Report, read_lesson_file
from tutor.course.source import Mistake
from tutor.i18n import _, ngettext
from tutor.rules.rulesets import RULE_NUMBERS
from tutor.text.refusals import Refused


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=Path,
        metavar=_("ARCHIVO|CARPETA"),
        help=_("si no se indica, se revisa el curso incluido"),
    )
    add_json_flag(parser)


def run(options: argparse.Namespace) -> int:
    status = DONE
    for given in options.paths or [resources.LESSONS]:
        for path, report in _reports(given):
            if isinstance(report, Refused):
                print_error(report)
                status = BAD_INPUT
                continue
            (_print_as_json if options.json else _print_as_text)(path, report)
            status = max(status, ANSWER_IS_NO if report.mistakes else DONE)
    return status


def describe_mistakes(path: Path, mistakes: Sequence[Mistake]) -> list[str]:
    text = _("{path}, línea {line}: {message}")
    return [text.format(path=path, line=line, message=message) for line, message in mistakes]


def _reports(given: Path) -> Iterator[tuple[Path, Report | Refused]]:
    try:
        files, index_mistakes = _lesson_files(given)
    except OSError as error:
        yield given, cannot_open(given, error)
        return
    if index_mistakes:
        yield given / INDEX if given.is_dir() else given, Report(Lesson("", "", ()), index_mistakes)
    elif not files:
        yield given, Refused(_("En «{path}» no hay lecciones (.toml).").format(path=given))
    owners: dict[str, Path] = {}
    for path in files:
        try:
            report = read_lesson_file(path)
        except OSError as error:
            yield path, cannot_open(path, error)
            continue
        if report.lesson.id and (owner := owners.setdefault(report.lesson.id, path)) != path:
            text = _("«{file}» ya usa este id; cada lección necesita el suyo.")
            report.mistakes.insert(0, Mistake(1, text.format(file=owner.name)))
        yield path, report


def _lesson_files(given: Path) -> tuple[list[Path], list[Mistake]]:
    """Those that the course's index lists come first, in its order."""
    index = given / INDEX if given.is_dir() else given
    units, mistakes = read_index(index) if index.name == INDEX and index.exists() else ([], [])
    listed = [file for unit in units for file in unit.files]
    if not given.is_dir():
        return listed if units or mistakes else [given], mistakes
    found = sorted(path for path in given.rglob("*") if path.suffix.lower() == ".toml")
    return listed + [path for path in found if path not in listed and path.name != INDEX], mistakes


def _print_as_json(path: Path, report: Report) -> None:
    print_json(
        {
            "id": report.lesson.id,
            "titulo": report.lesson.title,
            "pasos": report.steps,
            "interactivos": report.interactive,
            "reglas": [rule for rule in RULE_NUMBERS if rule in report.lesson.rules],
            "errores": _as_objects(report.mistakes),
            "avisos": _as_objects(report.warnings),
            "archivo": str(path),
        }
    )


def _as_objects(mistakes: Sequence[Mistake]) -> list[dict[str, object]]:
    return [{"linea": line, "mensaje": message} for line, message in mistakes]


def _print_as_text(path: Path, report: Report) -> None:
    count = len(report.mistakes)
    text = (
        ngettext("{name}: {count} error.", "{name}: {count} errores.", count)
        if count
        else _("{name}: sin errores. Pasos: {steps}; interactivos: {interactive}.")
    )
    name = report.lesson.title or path.name
    print(text.format(name=name, count=count, steps=report.steps, interactive=report.interactive))
    for line in describe_mistakes(path, report.mistakes):
        print(f"  {line}")
    for line in describe_mistakes(path, report.warnings):
        print("  " + _("Aviso: {message}").format(message=line))
