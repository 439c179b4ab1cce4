"""Something that the learner must know, and a way back."""

from tutor.activity.scene import Note, Tone
from tutor.i18n import _
from tutor.ui import theme
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.buttons import Action, Look
from tutor.ui.widgets.cards import note_card


class NoticeScreen(Screen):
    def __init__(self, navigator: Navigator, text: str) -> None:
        super().__init__(navigator)
        self._note = Note(Tone.PLAIN, text)

    def build(self) -> None:
        understood = Action(_("Entendido"), self.navigator.back, Look.PRIMARY)
        area = self.footer(self.header(_("Aviso")), [], [understood])
        self.fill(area, lambda width: note_card(self._note, width, theme.LARGE))
