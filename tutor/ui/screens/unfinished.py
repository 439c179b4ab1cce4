"""The matches that were left half way, to continue or to give up."""

from datetime import date
from functools import partial

from tutor.activity.match_run import MatchRun
from tutor.activity.unfinished import how_it_stands, who_plays
from tutor.i18n import _
from tutor.storage.matches import SavedMatch
from tutor.ui.screens.dialogs import ConfirmScreen
from tutor.ui.screens.game import GameScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import Box, column
from tutor.ui.widgets.buttons import Action
from tutor.ui.widgets.choices import action_card
from tutor.ui.widgets.text import BODY, Text

_ON_A_PAGE = 6


def resume_match(navigator: Navigator, saved: SavedMatch) -> None:
    """As it is stored now: another window may have played on since it was listed."""
    context = navigator.context
    run = MatchRun(context, context.store.matches.load(saved.number) or saved)
    navigator.open(GameScreen(navigator, run))


class UnfinishedScreen(Screen):
    _first = 0

    def build(self) -> None:
        days = list(self.context.store.matches.unfinished().items())
        self._first = self._first if self._first < len(days) else 0
        area = self.header(_("Partidas a medias"))
        if len(days) > _ON_A_PAGE:
            turn_page = partial(setattr, self, "_first", self._first + _ON_A_PAGE)
            area = self.footer(area, [Action(_("Ver más…"), self.doing(turn_page))], [])
        load, page = self.context.store.matches.load, days[self._first :][:_ON_A_PAGE]
        matches = [(saved, day) for number, day in page if (saved := load(number))]
        self.fill(area, partial(self._cards, matches))

    def _cards(self, matches: list[tuple[SavedMatch, date | None]], width: float) -> Box:
        cards: list[Box] = []
        for saved, day in matches:
            resume = partial(resume_match, self.navigator, saved)
            title, detail = who_plays(saved), how_it_stands(saved, day, self.context.today())
            text = (
                _("¿Borrar esta partida? Ya no podrás continuarla.") + f"\n\n**{title}**\n{detail}"
            )
            give_up = self.doing(partial(self.context.store.matches.give_up, saved.number))
            ask = partial(ConfirmScreen, text=text, label=_("Sí, borrar"), run=give_up)
            actions = [
                Action(_("Borrar"), self.opening(ask)),
                Action(_("Continuar"), resume),
            ]
            cards.append(action_card(title, detail, actions, width))
        return column(cards or [Text(_("No queda ninguna partida a medias."), BODY, width)], 10)
