"""What the places of home share: the rail that leads from one to another."""

from functools import partial
from typing import NamedTuple

from tutor.activity.actions import Action, Look
from tutor.activity.board.scene import Note, Tone
from tutor.activity.navigation import Section
from tutor.activity.page import Page
from tutor.activity.people.own import name_of, own_profile
from tutor.i18n import _
from tutor.text.prose import shortened

_LONGEST_NAME = 10  # letters, on the rail


class Invitation(NamedTuple):
    """The one thing that a place proposes. Its first action is the amber one."""

    lead: str
    title: str
    detail: str
    actions: list[Action]


class HomePage(Page):
    section: Section

    @property
    def own_name(self) -> str:
        """As prose."""
        return name_of(own_profile(self._context))

    @property
    def own_face(self) -> str:
        return own_profile(self._context).face

    @property
    def rail(self) -> list[Action]:
        signs = {
            Section.LEARN: (_("Aprender"), "graduation-cap"),
            Section.PRACTISE: (_("Practicar"), "puzzle"),
            Section.PLAY: (_("Jugar"), "swords"),
            Section.FAMILY: (_("En familia"), "users"),
            Section.PROFILE: (self._short_name, self.own_face),
        }
        return [
            Action(
                label,
                partial(self._navigator.visit, section),
                Look.CHOSEN if section is self.section else Look.PLAIN,
                icon=icon,
            )
            for section, (label, icon) in signs.items()
        ]

    @property
    def _short_name(self) -> str:
        name = self.own_name
        return shortened(name if len(name) <= _LONGEST_NAME else name.split()[0], _LONGEST_NAME)

    @property
    def warning(self) -> Note | None:
        if not self._context.store.database.has_unsaved_work:
            return None
        text = _("Libera espacio antes de cerrar la aplicación; lo guardo en cuanto se pueda.")
        return Note(Tone.WRONG, text, _("**Hay avance sin guardar.**"))

    def go_back(self) -> None:
        if self.section is not Section.LEARN:
            self._navigator.visit(Section.LEARN)
