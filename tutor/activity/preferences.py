"""Choosing the settings, and the rules that games, hints, exercises and the referee follow."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import TypeVar

from tutor.activity import settings
from tutor.activity.actions import Action, Item, options
from tutor.activity.context import Context
from tutor.activity.dialogs import NumberQuestion
from tutor.activity.lock import about_the_lock, guarded, locking
from tutor.activity.page import Page
from tutor.activity.settings import Setting
from tutor.coach.editions import differences, not_offered, rules_name
from tutor.i18n import _, language_name, languages
from tutor.rules.house import MOST_POINTS, value_of, with_rule
from tutor.rules.rulesets import HOUSE_RULES, RULE_SETS, RuleSet, Value
from tutor.storage.people import Preference

T = TypeVar("T", bound=Preference)


class Preferences(Page):
    @property
    def items(self) -> list[Item]:
        yes_or_no = {True: _("Sí"), False: _("No")}
        sizes = {100: _("Normal"), 125: _("Grande"), 150: _("Muy grande")}
        tongues = {code: language_name(code) for code in languages()}
        colors = {"verde": _("Verde"), "amarillo": _("Amarillo"), "naranja": _("Naranja")}
        speeds = {"lenta": _("Despacio"), "normal": _("Normal"), "rapida": _("Rápido")}
        return [
            Item(_("Tamaño de la letra"), "", self._ways(settings.TEXT_SIZE, sizes)),
            Item(_("Idioma"), "", self._ways(settings.LANGUAGE, tongues)),
            Item(
                _("Leer todo en voz alta"),
                _("Los pasos, las pistas y lo que eliges con el teclado."),
                self._ways(settings.READ_ALOUD, yes_or_no),
            ),
            Item(
                _("El cuarto color de tu caja"),
                _("Además del rojo, el azul y el negro."),
                self._ways(settings.FOURTH_COLOR, colors),
            ),
            Item(
                _("Reglas de la casa"),
                rules_name(self._context.settings.rules),
                [changing_rules(self._context)],
            ),
            Item(
                _("Ordenar la mesa"),
                _("Entre turno y turno: las corridas por color y las tercias por número."),
                self._ways(settings.ORDER_TABLE, yes_or_no),
            ),
            Item(
                _("Iluminar las vecinas"),
                _("Al levantar una ficha, brillan las que pueden ir junto a ella."),
                self._ways(settings.LIGHT_NEIGHBOURS, yes_or_no),
            ),
            Item(
                _("Avisar si hay jugada"),
                _("Antes de que tomes del montón, en las partidas con ayudas."),
                self._ways(settings.ASK_BEFORE_DRAWING, yes_or_no),
            ),
            Item(_("Ritmo de los rivales"), "", self._ways(settings.BOT_SPEED, speeds)),
            Item(
                _("Menos movimiento"),
                _("Las fichas y las pantallas cambian sin deslizarse, y no hay confeti."),
                self._ways(settings.LESS_MOTION, yes_or_no),
            ),
            Item(_("Sonido"), "", self._ways(settings.SOUND, yes_or_no)),
            Item(_("Candado"), about_the_lock(), [locking(self._context)]),
        ]

    def _ways(self, setting: Setting[T], labels: Mapping[T, str]) -> list[Action]:
        def choose(value: T) -> None:
            self._context.settings[setting] = value
            self._context.apply_settings()

        return options(labels, self._context.settings[setting], choose)


class HouseRuleChoices(Page):
    is_guarded = True

    @property
    def items(self) -> Iterator[Item]:
        rules = self._context.settings.rules
        editions = {each: rules_name(each) for each in RULE_SETS.values()}
        detail = _(
            "Valen desde la próxima partida nueva, en este perfil. Las lecciones enseñan las del "
            "curso."
        )
        yield Item(_("Todas las reglas a la vez"), detail, options(editions, rules, self._use))
        for key, difference in differences().items():
            value, choose = value_of(key, rules), partial(self._set, key)
            labels = difference.usual | ({} if value in difference.usual else {value: str(value)})
            ways = options(labels, value, choose)
            if HOUSE_RULES[key].takes_a_number:
                ask = self._opening(
                    NumberQuestion, difference.title, range(MOST_POINTS + 1), choose
                )
                ways.append(Action(_("Otro número"), ask))
            yield Item(difference.title, "", ways)
        yield Item(_("Reglas que no hay aquí"), not_offered())

    def _set(self, key: str, value: Value) -> None:
        self._use(with_rule(self._context.settings.rules, key, value))

    def _use(self, rules: RuleSet) -> None:
        self._context.settings.rules = rules


def changing_rules(context: Context) -> Action:
    change = guarded(context, lambda: context.navigator.open(HouseRuleChoices(context)))
    return Action(_("Cambiar las reglas"), change)


def rules_in_use(context: Context) -> Action:
    """Names them, and leads to changing them."""
    label = _("Reglas {name}").format(name=rules_name(context.settings.rules).lower())
    return changing_rules(context)._replace(label=label)
