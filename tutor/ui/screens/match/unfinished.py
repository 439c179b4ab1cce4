"""The matches that were left half way, to continue or to give up."""

from functools import partial

from tutor.activity.actions import Action
from tutor.activity.match.unfinished import UnfinishedMatches, who_plays
from tutor.i18n import _
from tutor.storage.matches import SavedMatch
from tutor.ui.screens.dialogs import ConfirmScreen
from tutor.ui.screens.match.game import GameScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import Box, column
from tutor.ui.widgets.choices import action_card
from tutor.ui.widgets.text import BODY, Text

_ON_A_PAGE = 6


def resume_match(navigator: Navigator, saved: SavedMatch) -> None:
    navigator.open(GameScreen(navigator, UnfinishedMatches(navigator.context).resume(saved)))


class UnfinishedScreen(Screen):
    _first = 0

    def advice(self) -> str:
        return _("Cada partida está tal como la dejaste.")

    def build(self) -> None:
        matches = UnfinishedMatches(self.context)
        self._first = self._first if self._first < matches.count else 0
        area = self.header(_("Partidas a medias"))
        if matches.count > _ON_A_PAGE:
            turn_page = partial(setattr, self, "_first", self._first + _ON_A_PAGE)
            area = self.footer(area, [Action(_("Ver más…"), self.doing(turn_page))], [])
        self.fill(area, partial(self._cards, matches.page(self._first, _ON_A_PAGE)))

    def _cards(self, page: list[tuple[SavedMatch, str]], width: float) -> Box:
        cards: list[Box] = []
        for saved, detail in page:
            resume = partial(resume_match, self.navigator, saved)
            title = who_plays(saved.seats, saved.is_guided)
            text = (
                _("¿Borrar esta partida? Ya no podrás continuarla.") + f"\n\n**{title}**\n{detail}"
            )
            give_up = self.doing(partial(UnfinishedMatches(self.context).give_up, saved))
            ask = partial(ConfirmScreen, text=text, label=_("Sí, borrar"), run=give_up)
            actions = [
                Action(_("Borrar"), self.opening(ask)),
                Action(_("Continuar"), resume),
            ]
            cards.append(action_card(title, detail, actions, width))
        return column(cards or [Text(_("No queda ninguna partida a medias."), BODY, width)], 10)
