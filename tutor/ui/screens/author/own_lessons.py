"""Teachers' own lessons: to take, to make, and to share."""

from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.author.shelf import Shelf
from tutor.i18n import _, ngettext
from tutor.storage.own_lessons import OwnLesson
from tutor.text.prose import literal
from tutor.ui.screens.author.editor import EditorScreen
from tutor.ui.screens.dialogs import ConfirmScreen
from tutor.ui.screens.learn.lesson import lesson_screen
from tutor.ui.screens.referee.entry import EntryScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import Box, column
from tutor.ui.widgets.choices import action_card
from tutor.ui.widgets.text import BODY, Text


class OwnLessonsScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        self._shelf = Shelf(navigator.context)
        super().__init__(navigator, self._shelf)

    def advice(self) -> str:
        return _("**Exportar** comparte una lección. Tus alumnos la abren con **Importar**.")

    def build(self) -> None:
        navigator = self.navigator
        bring = Action(_("Importar"), partial(navigator.files.pick, navigator.take_in))
        make = Action(_("Crear un ejercicio"), self._make, Look.PRIMARY)
        self.fill(self.footer(self.header(_("Mis lecciones")), [bring], [make]), self._cards)

    def _cards(self, width: float) -> Box:
        lead = _(
            "Aquí van las lecciones que tú armes o que te compartan. Pon las fichas, elige una "
            "meta, y yo reviso que tenga solución."
        )
        cards = [self._card(own, width) for own in self._shelf.lessons]
        if self._shelf.has_unfinished_puzzle:
            go_on = [Action(_("Continuar"), self._make)]
            detail = _("Todavía no está en ninguna lección.")
            cards.insert(0, action_card(_("Tu ejercicio a medias"), detail, go_on, width))
        return column([Text(lead, BODY, width), *cards], 10)

    def _card(self, own: OwnLesson, width: float) -> Box:
        title = literal(own.lesson.title if own.lesson else own.key)
        text = _("¿Borrar la lección **{title}**? No se puede deshacer.").format(title=title)
        delete = self.doing(partial(self._shelf.delete, own))
        actions = [
            Action(_("Exportar"), partial(self.navigator.files.save, *self._shelf.exported(own))),
            Action(
                _("Borrar"),
                self.opening(partial(ConfirmScreen, text=text, label=_("Sí, borrar"), run=delete)),
            ),
        ]
        if own.lesson is None:
            return action_card(
                title, _("No se puede leer. Expórtala para corregirla."), actions, width
            )
        steps = len(own.lesson.steps)
        detail = ngettext("{count} paso", "{count} pasos", steps).format(count=steps)
        take = Action(_("Abrir"), self.opening(partial(lesson_screen, lesson=own.lesson)))
        return action_card(title, detail, [take, *actions], width)

    def _make(self) -> None:
        navigator = self.navigator

        def choose_goal() -> None:
            navigator.open(
                EditorScreen(navigator, self._shelf.editor(), partial(navigator.back_to, self))
            )

        self._shelf.begin_puzzle()
        way_on = Action(_("Elegir la meta"), choose_goal)
        navigator.open(EntryScreen(navigator, _("Pon las fichas"), self._shelf.entry, way_on))
