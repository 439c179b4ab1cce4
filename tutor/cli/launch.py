"""With no command: open the app."""

import argparse
import re
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from tutor.cli.console import DONE, BadInput, cannot_open
from tutor.cli.review import describe_mistakes
from tutor.coach.inputs import quoted
from tutor.course.catalog import Course, built_in_course
from tutor.course.lesson import Lesson
from tutor.course.reader import read_lesson_file
from tutor.i18n import _, all_of
from tutor.storage.database import StorageError, default_folder
from tutor.storage.store import Store

_SMALLEST_WINDOW = 480
_LARGEST_WINDOW = 8192


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--datos", type=Path, metavar=_("CARPETA"), help=_("dónde guardar el avance y las partidas")
    )
    parser.add_argument(
        "--ventana", type=_window_size, metavar="1280x800", help=_("el tamaño de la ventana")
    )
    parser.add_argument(
        "--leccion",
        metavar=_("ID|ARCHIVO"),
        help=_("abre una lección del curso, o un archivo de lección"),
    )


def run(options: argparse.Namespace) -> int:
    from tutor.ui.startup import NoScreen, run_app

    course = built_in_course()
    lesson = None if options.leccion is None else _find_lesson(options.leccion, course)
    folder = options.datos or default_folder()
    try:
        store = Store.open(folder)
    except OSError as error:
        raise cannot_open(folder, error) from error
    except StorageError as error:
        raise BadInput(error) from error
    try:
        with closing(store):
            run_app(course, store, lesson, options.ventana)
    except NoScreen as error:
        raise BadInput(error) from error
    return DONE


def _window_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not found or not all(_SMALLEST_WINDOW <= int(n) <= _LARGEST_WINDOW for n in found.groups()):
        message = _("{text} no es un tamaño como 1280x800; cada lado va de {least} a {most}")
        raise argparse.ArgumentTypeError(
            message.format(text=quoted(text), least=_SMALLEST_WINDOW, most=_LARGEST_WINDOW)
        )
    return int(found[1]), int(found[2])


def _find_lesson(name: str, course: Course) -> Lesson:
    if lesson := course.find(name):
        return lesson
    path = Path(name)
    try:
        report = read_lesson_file(path)
    except OSError as error:
        known = all_of(quoted(lesson.id) for lesson in course.lessons)
        hint = _("Las lecciones del curso son {known}.").format(known=known)
        raise BadInput(f"{cannot_open(path, error)} {hint}") from error
    if report.mistakes:
        lines = describe_mistakes(path, report.mistakes)
        raise BadInput("\n".join([_("La lección tiene errores."), *lines]))
    # Its progress must not mix with that of a built-in lesson of the same id.
    return replace(report.lesson, id=f"archivo:{report.lesson.id}")
