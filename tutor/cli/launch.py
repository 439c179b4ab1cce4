"""With no command: open the app."""

import argparse
import re
from contextlib import closing
from pathlib import Path

from tutor.cli.arguments import folder_to_write_in
from tutor.cli.console import DONE, cannot_open
from tutor.cli.review import describe_mistakes
from tutor.course.catalog import built_in_course
from tutor.course.lesson import Lesson
from tutor.course.reader import read_lesson
from tutor.course.source import LARGEST_FILE
from tutor.i18n import _, all_of
from tutor.storage.database import Database
from tutor.storage.own_lessons import OwnLessons
from tutor.text.refusals import Refused, quoted

_SMALLEST_WINDOW = 360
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
    from tutor.ui.startup import run_app

    folder = folder_to_write_in(options)
    from_file = None if options.leccion is None else _lesson_file(options.leccion)
    with closing(Database(folder)) as database:
        lesson = OwnLessons(database).take_in(*from_file) if from_file else options.leccion
        run_app(database, lesson, options.idioma, options.ventana)
    return DONE


def _window_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not found or not all(_SMALLEST_WINDOW <= int(n) <= _LARGEST_WINDOW for n in found.groups()):
        message = _("{text} no es un tamaño como 1280x800; cada lado va de {least} a {most}")
        raise argparse.ArgumentTypeError(
            message.format(text=quoted(text), least=_SMALLEST_WINDOW, most=_LARGEST_WINDOW)
        )
    return int(found[1]), int(found[2])


def _lesson_file(name: str) -> tuple[Lesson, bytes] | None:
    """The lesson and its source; None if it names a lesson of the course."""
    course, path = built_in_course(), Path(name)
    if course.find(name):
        return None
    try:
        with path.open("rb") as file:
            source = file.read(LARGEST_FILE + 1)
    except OSError as error:
        known = all_of(quoted(lesson.id) for lesson in course.lessons)
        hint = _("Las lecciones del curso son {known}.").format(known=known)
        raise Refused(f"{cannot_open(path, error)} {hint}") from error
    report = read_lesson(source)
    if report.mistakes:
        lines = describe_mistakes(path, report.mistakes)
        raise Refused("\n".join([_("La lección tiene errores."), *lines]))
    return report.lesson, source
