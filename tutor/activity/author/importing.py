"""Files that the user brings: a lesson, or an exported profile."""

from functools import partial

from tutor.activity.context import Activity, Context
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
LARGEST_IMPORT = exchange.LARGEST_FILE


class Import(Activity):
    """The file is judged on the worker, and nothing is stored until all of it has passed."""

    def __init__(self, context: Context, content: bytes) -> None:
        super().__init__(context)
        # The lesson, now among the user's own; the id of the new profile; or why it was refused.
        self.result: Lesson | int | Refused | None = None
        self._content = content
        stopped = partial(self._keep, Refused(_("Cancelaste la importación. No cambié nada.")))
        waiting = Waiting(_("Estoy revisando el archivo…"), on_stop=stopped)
        self.jobs.think(self._read, self._keep, waiting)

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
        self.on_change()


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
