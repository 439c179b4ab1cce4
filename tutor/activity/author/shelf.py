"""A teacher's own lessons: to take, to change, to share and to make."""

from tutor.activity.actions import Action, Controls, Item, Look
from tutor.activity.author.binder import Binder, entry_name
from tutor.activity.author.lesson_editor import LessonEditor
from tutor.activity.author.step_editor import StepEditor
from tutor.activity.dialogs import TextQuestion
from tutor.activity.importing import importing
from tutor.activity.learn.lesson import LessonRun
from tutor.activity.lock import guarded
from tutor.activity.page import Page, deleting
from tutor.activity.printing import worksheets
from tutor.course.steps.puzzle import Puzzle
from tutor.course.writer import manuscript_in
from tutor.i18n import _, ngettext
from tutor.storage.entries import SavedEntry
from tutor.storage.own_lessons import OwnLesson, OwnLessons
from tutor.text.files import slug
from tutor.text.prose import literal


class Shelf(Page):
    @property
    def controls(self) -> Controls:
        make = Action(_("Crear una lección"), guarded(self._context, self._make), Look.PRIMARY)
        tools = [worksheets(self._context)._replace(icon=""), importing(self._context, Shelf)]
        return self._offering(make, tools=tools)

    @property
    def items(self) -> list[Item]:
        context, binder = self._context, Binder(self._context)
        items = [*map(self._item, OwnLessons(context.store.database).all())]
        tiles = context.store.entries.get(entry_name("")) or SavedEntry()
        if binder.has_draft("") and (tiles.table or tiles.rack):  # an earlier version left it
            go_on = guarded(context, lambda: StepEditor(context, binder, Puzzle.name).open())
            detail = _("Todavía no está en ninguna lección.")
            items.insert(
                0, Item(_("Tu ejercicio a medias"), detail, [Action(_("Continuar"), go_on)])
            )
        return items

    def _item(self, own: OwnLesson) -> Item:
        context, manuscript = self._context, manuscript_in(own.source)
        binder, name = Binder(context, own.key), slug(f"leccion {own.key}") + ".toml"
        title = literal(
            own.lesson.title if own.lesson else manuscript.title if manuscript else own.key
        )
        question = _("¿Borrar la lección **{title}**? No podrás recuperarla.").format(title=title)
        edit = Action(_("Editar"), guarded(context, self._opening(LessonEditor, binder)))
        export = Action(_("Exportar"), lambda: context.device.files.save(name, own.source))
        delete = deleting(context, question, binder.delete)
        if manuscript and not manuscript.steps:
            return Item(title, _("Todavía no tiene pasos."), [edit, delete])
        if own.lesson is None:
            return Item(title, _("No se puede leer. Expórtala para corregirla."), [export, delete])
        steps = len(own.lesson.steps)
        detail = ngettext("{count} paso", "{count} pasos", steps).format(count=steps)
        take = Action(_("Abrir"), self._opening(LessonRun, own.lesson))
        return Item(
            title, detail, [take, edit._replace(is_enabled=bool(manuscript)), export, delete]
        )

    def _make(self) -> None:
        binder = Binder(self._context)

        def edit() -> None:
            self._navigator.replace(LessonEditor(self._context, binder))

        title = _("Título de la lección")
        self._navigator.open(TextQuestion(self._context, title, "", binder.begin, edit))
