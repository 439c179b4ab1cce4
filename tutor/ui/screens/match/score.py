"""After a game: who won, the players in order, and their leftover tiles counted up."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.match.run import MatchRun
from tutor.activity.match.standings import Placing, headline, outlook, placings
from tutor.i18n import _
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import Tiles
from tutor.storage.matches import SavedMatch
from tutor.text.names import tile_count
from tutor.text.prose import shortened
from tutor.ui import theme
from tutor.ui.scale import px, sized, text_px
from tutor.ui.screens.match.review import ReviewScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import GAP, Box, card, column, flow, inner_width, row, spread
from tutor.ui.widgets.cards import signed
from tutor.ui.widgets.faces import Portrait
from tutor.ui.widgets.text import HEADING, SOFT, STRONG, TITLE, Text, fitted_text
from tutor.ui.widgets.tiles import TileStrip
from tutor.ui.widgets.typesetting import Style

_MOST_TO_ADD_ALOUD = 8


class ScoreScreen(Screen):
    is_on_felt = True

    def __init__(
        self,
        navigator: Navigator,
        run: MatchRun,
        deal_again: Callable[[], None],
        play: Callable[[SavedMatch], None],
    ) -> None:
        super().__init__(navigator)
        self._run, self._deal_again, self._play = run, deal_again, play
        self._has_cheered = False

    def enter(self) -> None:
        if self._run.review:
            self._run.review.resume()
        if not self._has_cheered:
            self._has_cheered = True
            self.celebrate((self.width / 2, self.height * 0.7), is_grand=True)

    def build(self) -> None:
        match = self._run.match
        title = _("Partida {number} de {length}").format(
            number=len(match.games), length=match.length
        )
        area = self.header(title if match.length > 1 else _("Fin de la partida"))
        others = [Action(_("Ir al inicio"), self.navigator.go_home)]
        if review := self._run.review:
            others.append(
                Action(
                    _("Repasar la partida"),
                    self.opening(partial(ReviewScreen, review=review, play=self._play)),
                )
            )
        label = _("Revancha") if match.winners else _("Siguiente partida")
        area = self.footer(area, others, [Action(label, self._play_again, Look.PRIMARY)])
        self.fill(area, partial(self._result, area.height))

    def _result(self, height: float, width: float) -> Box:
        order, room = placings(self._run), min(width, text_px(980))
        lines = column([self._line(placing, room) for placing in order], 8)
        side = max(sized(84, 56), min(px(180), height - lines.height - px(40)))
        if self.is_portrait:
            side = min(side, width * 0.25)
        face = Portrait(order[0].face, side, order[0].name, theme.AMBER)
        beside = room - side - px(20)
        words = [
            Text(headline(self._run), TITLE._replace(color=theme.STAR_ON_FELT), beside),
            Text(
                f"{outlook(self._run)} {self._run.news_of_the_rival}".strip(),
                Style(theme.BODY, theme.CARD),
                beside,
            ),
        ]
        content = column([row([face, column(words, 2)], 20), lines], 16, align=0.5)
        page = Box(width, max(int(height), content.height))
        return page.put_centered(content, page.inside)

    def _line(self, placing: Placing, width: float) -> Box:
        room = inner_width(width)
        figures = [_figure(_("Partida"), placing.points)]
        if self._run.match.length > 1:
            figures.append(_figure(_("Total"), placing.total))
        points, face = row(figures), Portrait(placing.face, sized(60, 40), placing.name)
        is_narrow = room < text_px(620)
        named = room - points.width - face.width - px(20) if is_narrow else text_px(170)
        name = fitted_text(
            f"{placing.place}. {shortened(placing.name, 16)}", STRONG, named, face.height
        )
        who = row([face, name], 10)
        indent = face.width + named + px(20)
        left = self._leftovers(
            placing.left, room if is_narrow else room - indent - points.width - px(GAP)
        )
        if is_narrow:
            return card(column([spread(who, points, room), left], 6), width)
        line = Box(room, max(who.height, left.height, points.height))
        line.put_left(who, line.inside).put_right(points, line.inside)
        return card(line.put_left(left, line.inside.cut_left(indent)[1]), width)

    def _leftovers(self, tiles: Tiles, width: float) -> Box:
        if not tiles:
            return Text(_("Base vacía"), SOFT, width)
        values = [rack_points((tile,), self._run.game.rules) for tile in tiles]
        if len(tiles) == 1 or len(tiles) > _MOST_TO_ADD_ALOUD:
            count = f"{tile_count(len(tiles))}: **{sum(values)}**"
        else:
            count = f"{' + '.join(map(str, values))} = **{sum(values)}**"
        pictures = flow([TileStrip((tile,), sized(30, 24)) for tile in tiles], width, 1)
        return flow([pictures, Text(count, SOFT, width)], width)

    def _play_again(self) -> None:
        self._deal_again()
        self.navigator.back()


def _figure(label: str, points: int) -> Box:
    both = column(
        [Text(label, SOFT._replace(size=theme.TINY)), Text(signed(points), HEADING)], 0, align=1
    )
    box = Box(max(both.width, text_px(64)), both.height)
    return box.put_right(both, box.inside)
