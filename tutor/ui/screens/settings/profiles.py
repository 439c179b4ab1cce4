"""The people who share this device."""

from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.match.history import History
from tutor.activity.profiles import Household
from tutor.i18n import _
from tutor.text.prose import literal
from tutor.ui.screens.ask_text import AskTextScreen
from tutor.ui.screens.dialogs import ConfirmScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import Box, across, column, flow, share_of
from tutor.ui.widgets.cards import figure_card, menu_cards
from tutor.ui.widgets.choices import action_card


def shown(name: str) -> str:
    return literal(name) or _("Mi perfil")


class ProfilesScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        # It finds how the games ended that an earlier version stored without saying.
        super().__init__(navigator, History(navigator.context))
        self._household = Household(self.context)

    def advice(self) -> str:
        return _(
            "Con un perfil para cada quien, nadie pierde su lugar. **Exportar** hace una "
            "copia que puedes llevar a otro aparato."
        )

    def build(self) -> None:
        navigator = self.navigator
        bring = Action(_("Importar"), partial(navigator.files.pick, navigator.take_in))
        add = Action(_("Nuevo perfil"), self._add, Look.PRIMARY)
        self.fill(self.footer(self.header(_("¿Quién juega?")), [bring], [add]), self._cards)

    def _cards(self, width: float) -> Box:
        actions = [
            Action(_("Cambiar nombre"), self._rename),
            Action(_("Exportar"), self._export),
            Action(_("Borrar"), self._ask_to_delete),
        ]
        detail = _("Cada perfil tiene su avance, sus ajustes y sus partidas.")
        others = [
            (shown(name), _("Cambiar a este perfil"), partial(self.navigator.use_profile, profile))
            for profile, name, _last_used in self._household.others
        ]
        own = action_card(f"✓ {shown(self._household.own_name)}", detail, actions, width)
        each = share_of(width, max(n for n in (2, 3, 6) if n <= max(2, across(width, 150, 6))))
        story = flow([figure_card(*figure, each) for figure in self._household.story], width)
        return column([story, own, menu_cards(others, width, across(width, 300, 3))])

    def _add(self) -> None:
        title, add = _("Nombre del nuevo perfil"), self._household.add
        self.navigator.open(AskTextScreen(self.navigator, title, "", add, self._use_latest))

    def _use_latest(self) -> None:
        self.navigator.use_profile(self._household.latest)

    def _rename(self) -> None:
        name, rename = self._household.own_name, self._household.rename
        self.navigator.open(AskTextScreen(self.navigator, _("Nombre"), name, rename))

    def _export(self) -> None:
        self.navigator.files.save(*self._household.exported())

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self._household.delete_own()
            self._use_latest()

        text = _(
            "¿Borrar el perfil **{name}**? Se pierden su avance y sus partidas, y no se puede "
            "deshacer. Si quieres una copia, expórtalo antes."
        ).format(name=shown(self._household.own_name))
        self.navigator.open(ConfirmScreen(self.navigator, text, _("Sí, borrar"), delete))
