"""Before a match: against whom, and by which rules."""

from tutor.activity.standing import unfinished_match
from tutor.activity.starter_draw import DrawForStarter
from tutor.i18n import _
from tutor.rules.rulesets import INTERNACIONAL, REGLAMENTO, RuleSet
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.screens.starter import StarterScreen
from tutor.ui.widgets.boxes import Box, column
from tutor.ui.widgets.buttons import Action, Look
from tutor.ui.widgets.choices import choice_card
from tutor.ui.widgets.text import BODY, Text


class SetupScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._rivals = 1
        self._rules = REGLAMENTO

    def build(self) -> None:
        area = self.header(_("Partida de práctica"))
        area = self.footer(area, [], [Action(_("Empezar"), self._start, Look.PRIMARY)])
        self.fill(area, self._questions)

    def _questions(self, width: float) -> Box:
        counts = {1: _("Uno"), 2: _("Dos"), 3: _("Tres")}
        rule_sets = {REGLAMENTO: _("Del curso"), INTERNACIONAL: _("Internacionales")}
        if self._rules is REGLAMENTO:
            detail = _("Te bajas con 25 puntos, y ahí el comodín cuenta 25.")
        else:
            detail = _(
                "Te bajas con 30 puntos, el comodín cuenta el número que sustituye y la mesa "
                "se juega hasta el turno siguiente."
            )
        parts = [
            choice_card(_("¿Cuántos rivales?"), "", counts, self._rivals, self._seat, width),
            choice_card(_("¿Con qué reglas?"), detail, rule_sets, self._rules, self._use, width),
        ]
        if unfinished_match(self.context.store):
            parts.append(Text(_("Esta partida reemplaza a la que dejaste a medias."), BODY, width))
        return column(parts)

    def _seat(self, rivals: int) -> None:
        self._rivals = rivals
        self.refresh()

    def _use(self, rules: RuleSet) -> None:
        self._rules = rules
        self.refresh()

    def _start(self) -> None:
        draw = DrawForStarter(self.context, ("avanzado",) * self._rivals, self._rules)
        self.navigator.replace(StarterScreen(self.navigator, draw))
