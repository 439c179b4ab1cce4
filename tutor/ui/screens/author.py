"""A teacher's own lessons: to make, to keep and to bring in."""

from tutor.activity.author.lesson_editor import Leaf, LessonEditor
from tutor.activity.author.shelf import Shelf
from tutor.activity.author.step_editor import StepEditor
from tutor.activity.importing import Import
from tutor.i18n import _
from tutor.text.prose import literal
from tutor.ui.screens.screen import screen_of
from tutor.ui.view.buttons import tool
from tutor.ui.view.cards import beside, card, item_card, item_cards, note_card, titled
from tutor.ui.view.frames import page
from tutor.ui.view.groups import Column, Flow, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Text
from tutor.ui.view.pictures import table_and_rack
from tutor.ui.view.styles import BODY, SNUG, Bulk


@screen_of.register
def shelf(own: Shelf) -> Node:
    lead = _(
        "Aquí van las lecciones que tú armes o que te compartan: con explicaciones, preguntas y "
        "jugadas. Todos los perfiles las ven."
    )
    sharing = _("**Exportar** comparte una lección. Tus alumnos la abren con **Importar**.")
    about = card(titled(lead, sharing, BODY))
    return page(_("Mis lecciones"), own.controls, about, item_cards(own.items))


@screen_of.register
def lesson_editor(lesson: LessonEditor) -> Node:
    nothing = card(
        Text(_("Todavía no tiene pasos. Cada paso es una explicación, una pregunta o una jugada."))
    )
    leaves = [*map(_leaf, lesson.leaves)] or [nothing]
    return page(literal(lesson.title), lesson.controls, *leaves)


def _leaf(leaf: Leaf) -> Node:
    tools = [*map(tool, leaf.actions)]
    top = beside(titled(leaf.title, leaf.text), Row(tools, SNUG), Flow(tools, SNUG))
    return card(
        Column([top, table_and_rack(leaf.step.table, leaf.step.rack) if leaf.step else None])
    )


@screen_of.register
def step_editor(step: StepEditor) -> Node:
    entry, verdict = step.draft.entry, step.verdict
    picture = table_and_rack(entry.table, entry.rack, Bulk.MEDIUM)
    parts = item_card(step.wording), item_card(step.tiles, picture), verdict and note_card(verdict)
    return page(step.title, step.controls, *parts, item_cards(step.items))


@screen_of.register
def importing(file: Import) -> Node:
    return page(_("Importar"), file.controls)
