"""Files that the user brings: lessons, and exported profiles."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.activity.actions import Action
from tutor.activity.context import Activity, Context
from tutor.activity.device import Picked
from tutor.activity.dialogs import Notice, tell
from tutor.activity.learn.lesson import LessonRun
from tutor.activity.navigation import Section
from tutor.activity.page import Page
from tutor.activity.worker import Job, Waiting
from tutor.course.lesson import Lesson
from tutor.course.reader import Report, read_lesson
from tutor.i18n import _, ngettext
from tutor.storage import exchange
from tutor.storage.exchange import Arrival, ProfileFile
from tutor.storage.own_lessons import OwnLessons
from tutor.text.prose import literal
from tutor.text.refusals import Refused

_MOST_MISTAKES_TO_SHOW = 30
_OFFERED = (".toml", ".txt", exchange.SUFFIX)


Shelving = Callable[[Context], Activity]  # makes the page where a new lesson will be found


def importing(context: Context, shelf: Shelving) -> Action:
    pick = partial(take_in, context, shelf)
    return Action(
        _("Importar"), lambda: context.device.files.pick(pick, _OFFERED, takes_several=True)
    )


def take_in(context: Context, shelf: Shelving, files: Sequence[Picked]) -> None:
    context.navigator.open(Import(context, files, shelf))


class Import(Page):
    """Each file is judged on the worker, and nothing of it is stored until all of it has passed."""

    def __init__(
        self, context: Context, files: Sequence[Picked], where: Shelving | Activity
    ) -> None:
        """Given a page to go back to, it tells how each file went. Else a single one is opened."""
        super().__init__(context)
        # The lesson, now among the user's own; the profile; or why the file was refused.
        self.results: list[Lesson | Arrival | Refused] = []
        self._files = files
        self._where = where
        self._take_the_next()

    def resume(self) -> None:
        self.jobs.wait(0, self._go_on)  # it may have ended behind a notice

    def _take_the_next(self) -> None:
        try:
            content = self._files[len(self.results)].read(exchange.LARGEST_FILE + 1)
        except Refused as reason:
            self.jobs.wait(0, partial(self._keep, b"", reason))
            return
        waiting = Waiting(_("Estoy revisando el archivo…"), on_stop=self._stop)
        source = b"" if exchange.is_profile(content) else content  # a profile may be 100 MB
        self.jobs.think(partial(_read, content), partial(self._keep, source), waiting)

    def _stop(self) -> None:
        left = len(self._files) - len(self.results)
        text = _("Cancelaste la importación.")
        text = text if self.results else _("Cancelaste la importación. No cambié nada.")
        self.results += [Refused(text)] * left
        self._go_on()

    def _keep(self, source: bytes, found: Lesson | ProfileFile | Refused) -> None:
        database = self._context.store.database
        if isinstance(found, Lesson):
            self.results.append(OwnLessons(database).take_in(found, source))
        elif isinstance(found, ProfileFile):
            self.results.append(exchange.take_profile(database, found))
        else:
            self.results.append(found)
        if len(self.results) < len(self._files):
            self._take_the_next()
        self._go_on()

    def _go_on(self) -> None:
        if len(self.results) < len(self._files) or not self._navigator.is_at_the_front(self):
            return
        context, (result, *others) = self._context, self.results
        if isinstance(where := self._where, Activity) or others:
            self._navigator.leave(self)
            if isinstance(where, Activity):
                self._navigator.back_to(where)
            tell(context, "\n".join(map(self._line, self._files, self.results)))
        elif isinstance(result, Lesson):
            self._navigator.visit(Section.FAMILY, where(context), LessonRun(context, result))
        elif isinstance(result, Refused):
            self._navigator.replace(Notice(context, str(result)))
        else:
            context.use_profile(result.profile)
            if not result.is_new:
                tell(context, literal(result.words(context.store.database)))

    def _line(self, file: Picked, result: Lesson | Arrival | Refused) -> str:
        if isinstance(result, Refused):
            return f"✗ **{literal(file.name)}**: {str(result).splitlines()[0]}"
        if isinstance(result, Lesson):
            return "✓ " + _("«{title}» está en **Mis lecciones**.").format(
                title=literal(result.title)
            )
        return "✓ " + literal(result.words(self._context.store.database))


def _read(content: bytes, job: Job) -> Lesson | ProfileFile | Refused:
    if not exchange.is_profile(content):
        report = read_lesson(content, checkpoint=job, report=job.report)
        return _refusal(report) if report.mistakes else report.lesson
    try:
        return exchange.read_profile(content, job.report)
    except Refused as reason:
        return reason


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
