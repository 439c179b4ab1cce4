"""The record against each rival, and every game."""

from functools import partial

from tutor.activity.actions import Action
from tutor.activity.match.history import History, Tally, how_it_went
from tutor.activity.match.unfinished import who_plays
from tutor.i18n import _
from tutor.storage.matches import ListedGame
from tutor.ui.scale import px, sized, text_px
from tutor.ui.screens.match.game import open_match
from tutor.ui.screens.match.review import ReviewScreen
from tutor.ui.screens.match.unfinished import resume_match
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import Box, across, card, column, flow, inner_width, row, share_of
from tutor.ui.widgets.choices import action_card
from tutor.ui.widgets.faces import Portrait
from tutor.ui.widgets.text import BODY, SOFT, STRONG, Text, fitted_text

_ON_A_PAGE = 6


class HistoryScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        self._history, self._first = History(navigator.context), 0
        super().__init__(navigator, self._history)

    def advice(self) -> str:
        return _("Cualquier partida se puede ver otra vez, turno por turno.")

    def build(self) -> None:
        area, count = self.header(_("Mis partidas")), len(self._history.games)
        if count > _ON_A_PAGE:
            newer = Action(
                _("Más recientes"), partial(self._turn_page, -1), is_enabled=self._first > 0
            )
            has_more = self._first + _ON_A_PAGE < count
            area = self.footer(
                area,
                [newer],
                [Action(_("Más antiguas"), partial(self._turn_page, 1), is_enabled=has_more)],
            )
        self.fill(area, self._cards)

    def _cards(self, width: float) -> Box:
        history, each = self._history, share_of(width, across(width, 230, 5))
        records = [_record(tally, each) for tally in history.records]
        games = [self._card(game, width) for game in history.games[self._first :][:_ON_A_PAGE]]
        nothing = Text(_("Todavía no has jugado ninguna partida."), BODY, width)
        return column([*([flow(records, width)] if records else []), *(games or [nothing])], 10)

    def _card(self, game: ListedGame, width: float) -> Box:
        actions = [Action(_("Repasar"), self.doing(partial(self._review, game)))]
        if saved := self._history.unfinished(game):
            actions.append(Action(_("Continuar"), partial(resume_match, self.navigator, saved)))
        return action_card(who_plays(game.seats, game.is_guided), how_it_went(game), actions, width)

    def _review(self, game: ListedGame) -> None:
        play = partial(open_match, self.navigator)
        self.navigator.open(ReviewScreen(self.navigator, self._history.review(game), play))

    def _turn_page(self, by: int) -> None:
        self._first += by * _ON_A_PAGE
        self.refresh()


def _record(tally: Tally, width: float) -> Box:
    face = Portrait(tally.face, sized(56, 40))
    room = inner_width(width) - face.width - px(10)
    won = _("Ganaste {won} de {played}").format(won=tally.won, played=tally.played)
    return card(
        row(
            [
                face,
                column(
                    [
                        fitted_text(tally.name, STRONG, room, face.height),
                        fitted_text(won, SOFT, room, text_px(26)),
                    ],
                    0,
                ),
            ],
            10,
        ),
        width,
    )
