"""Files that the user brings: a lesson, or an exported profile."""

from collections.abc import Callable
from functools import partial
from typing import BinaryIO

from tutor.activity.actions import Action
from tutor.activity.context import Activity, Context
from tutor.activity.dialogs import Notice
from tutor.activity.learn.lesson import LessonRun
from tutor.activity.navigation import Section
from tutor.activity.page import Page
from tutor.activity.worker import Job, Waiting
from tutor.course.lesson import Lesson
from tutor.course.reader import Report, read_lesson
from tutor.i18n import _, ngettext
from tutor.storage import exchange
from tutor.storage.exchange import ProfileFile
from tutor.storage.own_lessons import OwnLessons
from tutor.text.prose import literal
from tutor.text.refusals import Refused

_MOST_MISTAKES_TO_SHOW = 30

Shelving = Callable[[Context], Activity]  # makes the page where a new lesson will be found


def importing(context: Context, shelf: Shelving) -> Action:
    return Action(
        _("Importar"), lambda: context.device.files.pick(partial(take_in, context, shelf))
    )


def take_in(context: Context, shelf: Shelving, file: BinaryIO) -> None:
    context.navigator.open(Import(context, shelf, file.read(exchange.LARGEST_FILE + 1)))


class Import(Page):
    """The file is judged on the worker, and nothing is stored until all of it has passed."""

    def __init__(self, context: Context, shelf: Shelving, content: bytes) -> None:
        super().__init__(context)
        # The lesson, now among the user's own; the id of the new profile; or why it was refused.
        self.result: Lesson | int | Refused | None = None
        self._shelf = shelf
        self._content = content
        stopped = partial(self._keep, Refused(_("Cancelaste la importación. No cambié nada.")))
        waiting = Waiting(_("Estoy revisando el archivo…"), on_stop=stopped)
        self.jobs.think(self._read, self._keep, waiting)

    def resume(self) -> None:
        self.jobs.wait(0, self._go_on)  # it may have ended behind a notice

    def _read(self, job: Job) -> Lesson | ProfileFile | Refused:
        if not exchange.is_profile(self._content):
            report = read_lesson(self._content, checkpoint=job, report=job.report)
            return _refusal(report) if report.mistakes else report.lesson
        try:
            return exchange.read_profile(self._content, job.report)
        except Refused as reason:
            return reason

    def _keep(self, found: Lesson | ProfileFile | Refused) -> None:
        database = self._context.store.database
        if isinstance(found, Lesson):
            self.result = OwnLessons(database).take_in(found, self._content)
        elif isinstance(found, ProfileFile):
            self._content = b""  # it may be 100 MB
            self.result = exchange.add_profile(database, found)
        else:
            self.result = found
        self._go_on()

    def _go_on(self) -> None:
        context, result = self._context, self.result
        if result is None or not self._navigator.is_at_the_front(self):
            return
        if isinstance(result, Lesson):
            self._navigator.visit(Section.FAMILY, self._shelf(context), LessonRun(context, result))
        elif isinstance(result, Refused):
            self._navigator.replace(Notice(context, str(result)))
        else:
            context.use_profile(result)


def _refusal(report: Report) -> Refused:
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
    return Refused("\n\n".join([heading.format(count=count), *lines]))
