"""The settings."""

from collections.abc import Mapping
from typing import TypeVar

from tutor.activity import settings
from tutor.activity.actions import Action
from tutor.activity.settings import Setting
from tutor.coach.editions import rules_name
from tutor.i18n import _, language_name, languages
from tutor.storage.people import Preference
from tutor.ui.screens.screen import Screen
from tutor.ui.screens.settings.house_rules import HouseRulesScreen
from tutor.ui.widgets.boxes import Box, column
from tutor.ui.widgets.choices import action_card, options

T = TypeVar("T", bound=Preference)


class PreferencesScreen(Screen):
    def advice(self) -> str:
        return _("Cada perfil guarda sus propios ajustes.")

    def build(self) -> None:
        self.fill(self.header(_("Ajustes")), self._cards)

    def _cards(self, width: float) -> Box:
        def card(setting: Setting[T], title: str, detail: str, labels: Mapping[T, str]) -> Box:
            def choose(value: T) -> None:
                self.context.settings[setting] = value
                self.navigator.apply_settings()

            chosen = self.context.settings[setting]
            return action_card(title, detail, options(labels, chosen, choose), width)

        yes_or_no = {True: _("Sí"), False: _("No")}
        sizes = {100: _("Normal"), 125: _("Grande"), 150: _("Muy grande")}
        speeds = {"lenta": _("Despacio"), "normal": _("Normal"), "rapida": _("Rápido")}
        change_rules = [Action(_("Cambiar las reglas"), self.opening(HouseRulesScreen))]
        rules = rules_name(self.context.settings.rules)
        return column(
            [
                card(settings.TEXT_SIZE, _("Tamaño de la letra"), "", sizes),
                card(
                    settings.LANGUAGE,
                    _("Idioma"),
                    "",
                    {code: language_name(code) for code in languages()},
                ),
                card(
                    settings.READ_ALOUD,
                    _("Leer todo en voz alta"),
                    _("Los pasos, las pistas y lo que eliges con el teclado."),
                    yes_or_no,
                ),
                card(
                    settings.FOURTH_COLOR,
                    _("El cuarto color de tu caja"),
                    _("Además del rojo, el azul y el negro."),
                    {"verde": _("Verde"), "amarillo": _("Amarillo"), "naranja": _("Naranja")},
                ),
                action_card(_("Reglas de la casa"), rules, change_rules, width),
                card(
                    settings.LIGHT_UP_ROWS,
                    _("Iluminar dónde cabe"),
                    _("Al levantar una ficha, se marcan los juegos que la aceptan."),
                    yes_or_no,
                ),
                card(
                    settings.ASK_BEFORE_DRAWING,
                    _("Avisar si hay jugada"),
                    _("Antes de que tomes del montón, en las partidas de práctica."),
                    yes_or_no,
                ),
                card(settings.BOT_SPEED, _("Ritmo de los rivales"), "", speeds),
                card(
                    settings.LESS_MOTION,
                    _("Menos movimiento"),
                    _("Las fichas cambian de lugar sin deslizarse, y no hay confeti."),
                    yes_or_no,
                ),
                card(settings.SOUND, _("Sonido"), "", yes_or_no),
            ],
            10,
        )
