"""A teacher's own lessons, and the puzzle that is on its way to one."""

from functools import partial

from tutor.activity.actions import Action, Controls, Item, Look
from tutor.activity.author.editor import Editor
from tutor.activity.author.importing import importing
from tutor.activity.context import Context
from tutor.activity.learn.lesson import LessonRun
from tutor.activity.page import Page
from tutor.activity.referee.copying import Copying
from tutor.activity.referee.entry import Entry
from tutor.i18n import _, ngettext
from tutor.rules.rulesets import REGLAMENTO
from tutor.storage.entries import SavedPuzzle
from tutor.storage.own_lessons import OwnLesson, OwnLessons
from tutor.text.files import slug
from tutor.text.prose import literal


class Shelf(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._entry = Entry(context, "editor")  # the next puzzle starts from the last
        self._lessons = OwnLessons(context.store.database)

    @property
    def controls(self) -> Controls:
        make = Action(_("Crear un ejercicio"), self._make, Look.PRIMARY)
        return self._offering(make, tools=[importing(self._context, Shelf)])

    @property
    def items(self) -> list[Item]:
        items = [*map(self._item, self._lessons.all())]
        has_tiles = self._entry.table or self._entry.rack
        if has_tiles and self._context.store.puzzle.get() is not None:
            detail = _("Todavía no está en ninguna lección.")
            go_on = Action(_("Continuar"), self._make)
            items.insert(0, Item(_("Tu ejercicio a medias"), detail, [go_on]))
        return items

    def _item(self, own: OwnLesson) -> Item:
        title = literal(own.lesson.title if own.lesson else own.key)
        name = slug(f"leccion {own.key}") + ".toml"
        question = _("¿Borrar la lección **{title}**? No podrás recuperarla.").format(title=title)
        actions = [
            Action(_("Exportar"), lambda: self._context.device.files.save(name, own.source)),
            self._deleting(question, partial(self._lessons.delete, own.key)),
        ]
        if own.lesson is None:
            return Item(title, _("No se puede leer. Expórtala para corregirla."), actions)
        steps = len(own.lesson.steps)
        detail = ngettext("{count} paso", "{count} pasos", steps).format(count=steps)
        take = Action(_("Abrir"), self._opening(LessonRun, own.lesson))
        return Item(title, detail, [take, *actions])

    def _make(self) -> None:
        self._context.store.puzzle.change(lambda kept: kept, SavedPuzzle())
        way_on = _("Elegir la meta"), self._choose_goal
        self._navigator.open(Copying(self._context, _("Pon las fichas"), self._entry, way_on))

    def _choose_goal(self) -> None:
        """Raises `Refused` if the tiles are no position."""
        done = partial(self._navigator.back_to, self)
        self._navigator.open(Editor(self._context, self._entry.position(REGLAMENTO), done))
