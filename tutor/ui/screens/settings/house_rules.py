"""The rules that games, bots, hints and the referee follow."""

from functools import partial

from tutor.activity.actions import Action
from tutor.coach.editions import differences, rules_name
from tutor.i18n import _
from tutor.rules.rulesets import RULE_SETS, RuleSet, departures, house_rules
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
            labels = {False: difference.in_rulebook, True: difference.international}
            ways = options(labels, key in departures(rules), partial(self._set, key))
            cards.append(action_card(difference.title, "", ways, width))
        return column(cards, 10)

    def _set(self, key: str, is_international: bool) -> None:
        others = departures(self.context.settings.rules) - {key}
        self._use(house_rules(others | {key} if is_international else others))

    def _use(self, rules: RuleSet) -> None:
        self.context.settings.rules = rules
        self.refresh()
