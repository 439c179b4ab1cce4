"""A teacher's lesson, open to be changed: its title, and its steps in their order."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tutor.activity.actions import Action, Controls, Look, Offer
from tutor.activity.author.binder import Binder, Trial
from tutor.activity.author.step_editor import StepEditor, kind_name, kinds_to_make
from tutor.activity.context import Context
from tutor.activity.dialogs import TextQuestion
from tutor.activity.page import Page, Pager, deleting
from tutor.activity.printing import SheetPreview, lesson_sheet
from tutor.course.steps.step import Step
from tutor.course.writer import Manuscript
from tutor.i18n import _
from tutor.rules.notation import fold
from tutor.storage.own_lessons import lesson_in
from tutor.text.refusals import checked_name

_ON_A_PAGE = 12


class Leaf(NamedTuple):
    """A step in the list."""

    title: str
    text: str
    step: Step | None
    actions: list[Action]


class LessonEditor(Page):
    is_guarded = True

    def __init__(self, context: Context, binder: Binder) -> None:
        super().__init__(context)
        self._binder = binder
        self._pager = Pager(_ON_A_PAGE)
        self.resume()

    def resume(self) -> None:
        self._manuscript = self._binder.manuscript
        self._lesson = lesson_in(self._manuscript.source)
        self._ids = self._manuscript.ids

    @property
    def title(self) -> str:
        return self._manuscript.title

    @property
    def controls(self) -> Controls:
        rename = self._opening(TextQuestion, _("Título de la lección"), self.title, self._retitle)
        tools = [Action(_("Título"), rename, icon="pencil")]
        if lesson := self._lesson:
            sheet = self._opening(SheetPreview, lesson_sheet(self._context, lesson))
            tools.append(Action(_("Hoja"), sheet, icon="printer"))
            tools.append(Action(_("Probar"), self._opening(Trial, lesson.steps), icon="play"))
        add = Action(_("Agregar un paso"), self._ask_which_kind, Look.PRIMARY, icon="plus")
        return self._offering(add, tools=[*tools, *self._pager.turning(len(self._ids))])

    @property
    def leaves(self) -> list[Leaf]:
        """With any new step that was left half made."""
        indexes = range(len(self._ids))[self._pager.part(len(self._ids))]
        half_made = [
            Leaf(
                _("{kind}: a medias").format(kind=kind_name(kind)),
                _("Todavía no está en la lección."),
                None,
                [Action(_("Continuar"), partial(self._edit, kind))],
            )
            for kind in kinds_to_make()
            if self._binder.has_draft(self._binder.draft_name(kind, ""))
        ]
        return [*map(self._leaf, indexes), *half_made]

    def _leaf(self, index: int) -> Leaf:
        keys, step_id = self._manuscript.keys(index), self._ids[index]
        kind, steps = fold(str(keys.get("tipo", ""))), self._lesson.steps if self._lesson else ()
        title = f"{index + 1}. {kind_name(kind)}"
        if self._binder.has_draft(self._binder.draft_name(kind, step_id)):
            title += " · " + _("con cambios sin guardar")

        def moving(label: str, by: int, icon: str) -> Action:
            move = partial(self._change, step_id, lambda whole, at: whole.moved(at, at + by))
            return Action(label, move, is_enabled=0 <= index + by < len(self._ids), icon=icon)

        question = _("¿Borrar el paso {number}? No podrás recuperarlo.").format(number=index + 1)
        remove = deleting(self._context, question, partial(self._remove, kind, step_id))
        step = next((each for each in steps if each.id == step_id.strip()), None)
        actions = [
            moving(_("Antes"), -1, "arrow-up"),
            moving(_("Después"), 1, "arrow-down"),
            remove._replace(icon="trash-2"),
            Action(
                _("Cambiar"),
                partial(self._edit, kind, step_id),
                is_enabled=bool(step),
                icon="pencil",
            ),
        ]
        return Leaf(title, str(keys.get("texto", "")), step, actions)

    def _ask_which_kind(self) -> None:
        ways = [Action(words, partial(self._edit, kind)) for kind, words in kinds_to_make().items()]
        self.offer(
            Offer(
                _("¿Qué hará tu alumno en este paso?"), [*ways, Action(_("Cancelar"), lambda: None)]
            )
        )

    def _edit(self, kind: str, step_id: str = "") -> None:
        StepEditor(self._context, self._binder, kind, step_id).open()

    def _retitle(self, typed: str) -> None:
        self._binder.change(lambda whole: whole.retitled(checked_name(typed)))

    def _remove(self, kind: str, step_id: str) -> None:
        self._binder.drop_draft(self._binder.draft_name(kind, step_id))
        self._change(step_id, Manuscript.without)

    def _change(self, step_id: str, change: Callable[[Manuscript, int], Manuscript]) -> None:
        """Another window may have moved that step, or deleted it."""
        self._binder.change(
            lambda whole: change(whole, whole.ids.index(step_id)) if step_id in whole.ids else whole
        )
        self.resume()
