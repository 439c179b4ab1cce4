"""After a game: what each player was left with, and the running score."""

from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.match.run import MatchRun
from tutor.i18n import _, all_of, ngettext
from tutor.rules.scoring import Outcome
from tutor.rules.tiles import run_order
from tutor.ui import theme
from tutor.ui.scale import px, text_px
from tutor.ui.screens.match.review import ReviewScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import GAP, Box, card, column, flow, inner_width, on_felt, row
from tutor.ui.widgets.cards import signed
from tutor.ui.widgets.text import BODY, HEADING, SOFT, STRONG, TITLE, Text
from tutor.ui.widgets.tiles import TileStrip


class ScoreScreen(Screen):
    def __init__(self, navigator: Navigator, run: MatchRun) -> None:
        super().__init__(navigator)
        self._run = run

    def enter(self) -> None:
        if self._run.review:
            self._run.review.resume()

    def build(self) -> None:
        match = self._run.match
        title = _("Partida {number} de {length}")
        area = self.header(title.format(number=len(match.games), length=match.length))
        home = Action(_("Ir al inicio"), self.navigator.go_home)
        label = _("Jugar otra más") if match.winners else _("Siguiente partida")
        ways_on = [Action(label, self._next_game, Look.PRIMARY)]
        if review := self._run.review:
            look_back = self.opening(partial(ReviewScreen, review=review))
            ways_on.insert(0, Action(_("Repasar la partida"), look_back))
        area = self.footer(area, [home], ways_on)
        if outcome := match.game.outcome:
            seats = range(match.game.players)
            self.fill(
                area,
                lambda width: column(
                    [
                        self._headline(outcome, width),
                        *(self._line(outcome, s, width) for s in seats),
                    ]
                ),
            )

    def _headline(self, outcome: Outcome, width: float) -> Box:
        run, room = self._run, inner_width(width)
        if outcome.winners == (self._run.learner,):
            title = _("¡Ganaste la partida!")
        else:
            title = ngettext("Ganó {names}", "Empataron {names}", len(outcome.winners))
            title = title.format(names=self._names(outcome.winners))
        detail = _("Las fichas que se quedan en la base son puntos en contra.")
        if run.match.winners == (self._run.learner,):
            ending = _("Con el total más alto, **tú ganas el encuentro.**")
        elif run.match.winners:
            ending = ngettext(
                "Con el total más alto, **{names} gana el encuentro.**",
                "Con el mismo total, **{names} comparten el encuentro.**",
                len(run.match.winners),
            ).format(names=self._names(run.match.winners))
        elif run.match.next_starter == self._run.learner:
            ending = _("La siguiente la empiezas tú.")
        else:
            ending = _("La siguiente la empieza {name}.")
            ending = ending.format(name=run.names[run.match.next_starter])
        words = column(
            [
                Text(title, TITLE._replace(color=theme.CARD), room),
                Text(f"{detail} {ending}", BODY._replace(color=theme.CARD), room),
            ],
            4,
        )
        return on_felt(words, width)

    def _line(self, outcome: Outcome, seat: int, width: float) -> Box:
        match, room = self._run.match, inner_width(width)
        name = Text(
            self._run.names[seat] + (" ★" if seat in outcome.winners else ""), STRONG, text_px(150)
        )
        figures = row(
            [_figure(_("Partida"), outcome.scores[seat]), _figure(_("Total"), match.totals[seat])]
        )
        between = room - text_px(150) - figures.width - 2 * px(GAP)
        left = sorted(match.game.racks[seat], key=run_order)
        tiles = flow([TileStrip((tile,), px(38)) for tile in left], between, 1)
        middle = tiles if left else Text(_("Se quedó sin fichas"), SOFT, between)
        line = Box(room, max(name.height, middle.height, figures.height))
        line.put_left(name, line.inside).put_right(figures, line.inside)
        return card(line.put_left(middle, line.inside.cut_left(text_px(150), px(GAP))[1]), width)

    def _names(self, seats: tuple[int, ...]) -> str:
        others = [self._run.names[seat] for seat in seats if seat != self._run.learner]
        return all_of([*others, _("tú")] if self._run.learner in seats else others)

    def _next_game(self) -> None:
        self._run.next_game()
        self.navigator.back()


def _figure(label: str, points: int) -> Box:
    both = column([Text(label, SOFT), Text(signed(points), HEADING)], 0, align=1)
    box = Box(max(both.width, text_px(84)), both.height)
    return box.put_right(both, box.inside)
