"""Files that the user brings: a lesson, or an exported profile."""

from typing import BinaryIO

from tutor.coach.prose import literal
from tutor.coach.refusals import Refused
from tutor.course.lesson import Lesson
from tutor.course.reader import read_lesson
from tutor.i18n import _, ngettext
from tutor.storage import exchange
from tutor.storage.database import Database
from tutor.storage.own_lessons import OwnLessons

_MOST_MISTAKES_TO_SHOW = 30


def import_file(database: Database, file: BinaryIO) -> Lesson | int:
    """The lesson, now among the user's own; or the id of the new profile."""
    content = file.read(exchange.LARGEST_FILE + 1)
    if exchange.is_profile(content):
        return exchange.import_profile(database, content)
    return _import_lesson(database, content)


def _import_lesson(database: Database, content: bytes) -> Lesson:
    report = read_lesson(content)
    if not report.mistakes:
        return OwnLessons(database).take_in(report.lesson, content)
    count = len(report.mistakes)
    lines = [
        _("**Línea {line}.** {message}").format(line=line, message=literal(message))
        for line, message in report.mistakes[:_MOST_MISTAKES_TO_SHOW]
    ]
    heading = ngettext(
        "No pude importar el archivo: tiene un error.",
        "No pude importar el archivo: tiene {count} errores.",
        count,
    )
    raise Refused("\n\n".join([heading.format(count=count), *lines]))
