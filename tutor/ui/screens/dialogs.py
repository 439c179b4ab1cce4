"""Screens that say one thing, or ask one."""

from collections.abc import Callable, Sequence

from tutor.activity.actions import Action, Look
from tutor.activity.board.scene import Note, Tone
from tutor.i18n import _
from tutor.ui import theme
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.cards import note_card


class NoticeScreen(Screen):
    def __init__(self, navigator: Navigator, text: str, offers: Sequence[Action] = ()) -> None:
        super().__init__(navigator)
        self._note = Note(Tone.PLAIN, text)
        self._offers = offers

    def build(self) -> None:
        area = self.footer(self.header(_("Aviso")), self._offers, [self._way_on()])
        self.fill(area, lambda width: note_card(self._note, width, theme.LARGE))

    def _way_on(self) -> Action:
        return Action(_("Entendido"), self.navigator.back, Look.PRIMARY)


class ConfirmScreen(NoticeScreen):
    """The amber button is the one that changes nothing."""

    def __init__(self, navigator: Navigator, text: str, label: str, run: Callable[[], None]):
        def confirm() -> None:
            navigator.back()
            run()

        super().__init__(navigator, text, [Action(label, confirm)])

    def _way_on(self) -> Action:
        return Action(_("No, conservar"), self.navigator.back, Look.PRIMARY)


class ErrorScreen(NoticeScreen):
    def _way_on(self) -> Action:
        return Action(_("Ir al inicio"), self.navigator.go_home, Look.PRIMARY)
