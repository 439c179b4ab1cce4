"""The rules that games, bots, hints, exercises and the referee follow."""

from functools import partial

from tutor.activity.actions import Action
from tutor.coach.editions import differences, not_offered, rules_name
from tutor.i18n import _
from tutor.rules.house import HOUSE_RULES, MOST_POINTS, Value, value_of, with_rule
from tutor.rules.rulesets import RULE_SETS, RuleSet
from tutor.ui.screens.ask_number import AskNumberScreen
from tutor.ui.screens.screen import Screen
from tutor.ui.widgets.boxes import Box, column
from tutor.ui.widgets.choices import action_card, options


def rules_in_use(screen: Screen) -> Action:
    """Names them, and leads to changing them."""
    name = rules_name(screen.context.settings.rules).lower()
    return Action(_("Reglas: {name}").format(name=name), screen.opening(HouseRulesScreen))


class HouseRulesScreen(Screen):
    def advice(self) -> str:
        return _("Antes de repartir, pónganse de acuerdo en las reglas.")

    def build(self) -> None:
        self.fill(self.header(_("Reglas de la casa")), self._cards)

    def _cards(self, width: float) -> Box:
        rules = self.context.settings.rules
        editions = options(
            {each: rules_name(each) for each in RULE_SETS.values()}, rules, self._use
        )
        detail = _("Valen desde la próxima partida nueva. Las lecciones enseñan las del curso.")
        cards = [action_card(_("Todas de una vez"), detail, editions, width)]
        for key, difference in differences().items():
            value, choose = value_of(key, rules), partial(self._set, key)
            labels = difference.usual | ({} if value in difference.usual else {value: str(value)})
            ways = options(labels, value, choose)
            if HOUSE_RULES[key].takes_a_number:
                ask = partial(
                    AskNumberScreen, title=difference.title, most=MOST_POINTS, accept=choose
                )
                ways.append(Action(_("Otro número"), self.opening(ask)))
            cards.append(action_card(difference.title, "", ways, width))
        return column(
            [*cards, action_card(_("Reglas que no hay aquí"), not_offered(), [], width)], 10
        )

    def _set(self, key: str, value: Value) -> None:
        self._use(with_rule(self.context.settings.rules, key, value))

    def _use(self, rules: RuleSet) -> None:
        self.context.settings.rules = rules
        self.refresh()
