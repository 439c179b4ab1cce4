"""The people who share this device."""

from functools import partial

from tutor.coach.prose import literal
from tutor.course.writer import slug
from tutor.i18n import _
from tutor.storage import exchange
from tutor.storage.profiles import Profiles
from tutor.ui.screens.ask_text import AskTextScreen
from tutor.ui.screens.dialogs import ConfirmScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import Box, across, column
from tutor.ui.widgets.buttons import Action, Look
from tutor.ui.widgets.cards import menu_cards
from tutor.ui.widgets.choices import action_card


def shown(name: str) -> str:
    return literal(name) or _("Mi perfil")


class ProfilesScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._own = self.context.store.profile
        self._profiles = Profiles(self.context.store.database)

    @property
    def _name(self) -> str:
        return self._profiles.name_of(self._own)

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
            for profile, name, _last_used in self._profiles.all()
            if profile != self._own
        ]
        own = action_card(f"✓ {shown(self._name)}", detail, actions, width)
        return column([own, menu_cards(others, width, across(width, 300, 3))])

    def _add(self) -> None:
        def add(name: str) -> None:
            self._profiles.use(self._profiles.add(name))

        ask = AskTextScreen(self.navigator, _("Nombre del nuevo perfil"), "", add, self._use_latest)
        self.navigator.open(ask)

    def _use_latest(self) -> None:
        self.navigator.use_profile(self._profiles.last_used().profile)

    def _rename(self) -> None:
        rename = partial(self._profiles.rename, self._own)
        self.navigator.open(AskTextScreen(self.navigator, _("Nombre"), self._name, rename))

    def _export(self) -> None:
        content = exchange.export_profile(self.context.store.database, self._own)
        self.navigator.files.save(slug(f"rummy {self._name}") + exchange.SUFFIX, content)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self._profiles.delete(self._own)
            self._use_latest()

        text = _(
            "¿Borrar el perfil **{name}**? Se pierden su avance y sus partidas, y no se puede "
            "deshacer. Si quieres una copia, expórtalo antes."
        ).format(name=shown(self._name))
        self.navigator.open(ConfirmScreen(self.navigator, text, _("Sí, borrar"), delete))
