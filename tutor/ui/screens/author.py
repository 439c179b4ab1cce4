"""A teacher's own lessons: to make, to keep and to bring in."""

from tutor.activity.author.editor import Editor
from tutor.activity.author.importing import Import
from tutor.activity.author.shelf import Shelf
from tutor.i18n import _
from tutor.ui.screens.screen import screen_of
from tutor.ui.view.cards import card, item_card, item_cards, note_card, titled
from tutor.ui.view.frames import page
from tutor.ui.view.layout import Node
from tutor.ui.view.styles import BODY


@screen_of.register
def shelf(own: Shelf) -> Node:
    lead = _(
        "Aquí van las lecciones que tú armes o que te compartan. Pon las fichas, elige una "
        "meta, y yo reviso que tenga solución."
    )
    sharing = _("**Exportar** comparte una lección. Tus alumnos la abren con **Importar**.")
    about = card(titled(lead, sharing, BODY))
    return page(_("Mis lecciones"), own.controls, about, item_cards(own.items))


@screen_of.register
def editor(puzzle: Editor) -> Node:
    parts = item_card(puzzle.choice_of_goal), note_card(puzzle.verdict), item_cards(puzzle.items)
    return page(_("Tu ejercicio"), puzzle.controls, *parts)


@screen_of.register
def importing(file: Import) -> Node:
    return page(_("Importar"), file.controls)
