"""A worksheet: choosing its lesson, and seeing it before it is saved."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action, Controls, Item, Look
from tutor.activity.context import Context
from tutor.activity.lock import guarded
from tutor.activity.page import Page
from tutor.activity.worker import Job, Waiting
from tutor.course.lesson import Lesson
from tutor.i18n import _
from tutor.paper import sheets
from tutor.paper.worksheets import Worksheet, of_lesson
from tutor.storage.own_lessons import OwnLessons
from tutor.text.files import slug
from tutor.text.prose import literal, plain, shortened

_LONGEST_TITLE = 30


class SheetChoice(Page):
    is_guarded = True  # each has its answers

    @property
    def items(self) -> list[Item]:
        units = self._context.course.units
        own = OwnLessons(self._context.store.database).readable()
        shelves = [
            *([(_("Mis lecciones"), own)] if own else []),
            *((u.title, u.lessons) for u in units),
        ]
        return [Item(title, "", [*map(self._offer, lessons)]) for title, lessons in shelves]

    def _offer(self, lesson: Lesson) -> Action:
        show = self._opening(SheetPreview, lesson_sheet(self._context, lesson))
        return Action(shortened(literal(lesson.title), _LONGEST_TITLE), show)


def lesson_sheet(context: Context, lesson: Lesson) -> Callable[[Job], Worksheet]:
    return partial(of_lesson, lesson, context.course.find(lesson.id) is not None)


def worksheets(context: Context) -> Action:
    def choose() -> None:
        context.navigator.open(SheetChoice(context))

    return Action(_("Hoja de una lección"), guarded(context, choose), icon="printer")


class SheetPreview(Page):
    def __init__(self, context: Context, make: Callable[[Job], Worksheet]) -> None:
        super().__init__(context)
        self.sheet: Worksheet | None = None
        waiting = Waiting(_("Estoy preparando la hoja…"), on_stop=self.go_back)
        self.jobs.think(make, self._show, waiting)

    @property
    def controls(self) -> Controls:
        has_tasks = bool(self.sheet and self.sheet.tasks)
        save = Action(
            _("Guardar para imprimir"), self._save, Look.PRIMARY, has_tasks, icon="printer"
        )
        return self._offering(save)

    def _show(self, sheet: Worksheet) -> None:
        self.sheet = sheet
        self.on_change()

    def _save(self) -> None:
        if self.sheet:
            name = slug(_("Hoja {title}").format(title=plain(self.sheet.title)))
            self._context.device.files.save(f"{name}.html", sheets.worksheet(self.sheet))
