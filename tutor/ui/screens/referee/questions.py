"""The questions that settle a game played with real tiles."""

from functools import partial

from tutor.activity.actions import Action
from tutor.activity.referee.questions import Query, Referee, queries
from tutor.i18n import _
from tutor.rules.notation import parse_table
from tutor.ui.screens.learn.steps import opening_steps
from tutor.ui.screens.referee.entry import EntryScreen
from tutor.ui.screens.screen import Screen
from tutor.ui.screens.settings.house_rules import rules_in_use
from tutor.ui.widgets.boxes import Box, across, column
from tutor.ui.widgets.cards import menu_cards
from tutor.ui.widgets.text import LARGE, Text

_COVERS = parse_table("12A 13A 1A | 8-10R | 3N 4N 5N 5N | 7R 7A C | C 12A 3V | 9V 2A 13N 5R")


class RefereeScreen(Screen):
    def advice(self) -> str:
        return _("Elige una pregunta de arriba, copia tus fichas y te digo qué dice el reglamento.")

    def build(self) -> None:
        area = self.footer(self.header(_("¿Se vale?")), [rules_in_use(self)], [])
        self.fill(area, self._menu)

    def _menu(self, width: float) -> Box:
        entries = [(each.title, each.detail, partial(self._ask, each)) for each in queries()]
        lead = Text(_("¿Juegan con fichas de verdad? Elige tu duda."), LARGE, width)
        return column([lead, menu_cards(entries, width, across(width, 340, 3), _COVERS)])

    def _ask(self, query: Query) -> None:
        referee = Referee(self.context, query)
        ask = Action(_("Preguntar"), lambda: referee.ask(opening_steps(screen)))
        shown = query.needs_table, query.needs_rack
        screen: Screen = EntryScreen(
            self.navigator, query.while_copying or query.title, referee.entry, ask, *shown, referee
        )
        self.navigator.open(screen)
