"""The board at one turn, what the coach says of it, and the whole game as a line."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.match.review import GameReview
from tutor.i18n import _
from tutor.rules.rulesets import RuleSet
from tutor.storage.matches import SavedMatch
from tutor.ui import theme
from tutor.ui.board import marks
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import is_phone, px, sized, text_px
from tutor.ui.screens.learn.steps import StepScreen
from tutor.ui.screens.match.timeline import Timeline
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.action_bar import gap, put_buttons
from tutor.ui.widgets.boxes import (
    SCROLL_BAR,
    Box,
    card,
    column,
    flow,
    inner_width,
    padding,
    row,
    scrolling,
    share_of,
)
from tutor.ui.widgets.buttons import bar_height, least_side
from tutor.ui.widgets.faces import TEACHER, Portrait
from tutor.ui.widgets.text import BODY, LARGE, SOFT, STRONG, Text
from tutor.ui.widgets.tiles import TileStrip


class ReviewScreen(Screen):
    def __init__(
        self, navigator: Navigator, review: GameReview, play: Callable[[SavedMatch], None]
    ) -> None:
        super().__init__(navigator, review)
        self.review, self._play = review, play

    @property
    def rules(self) -> RuleSet:
        return self.review.before.rules

    def words(self) -> list[str]:
        return [self.review.note.words]

    def close(self) -> None:
        """Its facts go on being found, for the game's screen that may own it too."""

    def build(self) -> None:
        review, is_low = self.review, self.height < px(480)
        area = self.header(_("Repaso de la partida"), [self.listening()])
        band, area = area.cut_bottom(bar_height(), gap())
        moves, others = self._moves()
        if is_low:
            band, line = band.cut_left(band.width * 0.45, gap())
        else:
            line, area = area.cut_bottom(max(least_side(), area.height * 0.14), gap())
        put_buttons(self.page, band, moves, others, self.button)
        self.page.put(Timeline(review, *line.size), *line.pos)
        if self.is_portrait:
            side, area = area.cut_top(min(area.height * 0.38, text_px(220)), gap())
        else:
            side, area = area.cut_right(area.width * (0.42 if is_low else 0.32), gap())
        self._put_side(side)
        measures = marks.measures(has_foot=True)
        self.the_board().show(
            review.scene(), area, measures=measures._replace(widest=min(measures.widest, 64))
        )

    def _moves(self) -> tuple[list[Action], list[Action]]:
        review, turn = self.review, self.review.turn
        is_last = turn + 2 == len(review.games)
        racks = Look.CHOSEN if review.shows_racks else Look.PLAIN
        showing = [Action(_("Bases"), review.toggle_racks, racks, icon="eye")]
        return [
            Action(
                _("Anterior"),
                partial(review.go_to, turn - 1),
                is_enabled=turn > 0,
                icon="chevron-left",
                repeats=True,
            ),
            Action(
                _("Siguiente"),
                partial(review.go_to, turn + 1),
                is_enabled=not is_last,
                icon="chevron-right",
                repeats=True,
            ),
            *([] if review.is_live else showing),
        ], [
            Action(
                _("Momento clave"),
                review.go_to_next_moment,
                is_enabled=bool(review.moments),
                icon="skip-forward",
            )
        ]

    def _put_side(self, side: Rect) -> None:
        review = self.review
        is_a_chance = review.fact is not None and review.fact.is_a_chance
        actions = [
            Action(
                _("Enséñame") if is_a_chance else _("Paso a paso"),
                self._watch,
                is_enabled=review.can_watch,
            ),
            Action(
                _("Inténtalo"),
                self._try,
                Look.PRIMARY if is_a_chance else Look.PLAIN,
                review.can_try,
            ),
        ]
        if not review.is_live:  # a copy would give away the pool and the racks
            actions.append(Action(_("Jugar desde aquí"), lambda: self._play(review.copy())))
        is_tall = side.height > 5 * bar_height()
        for line in filter(None, [actions[2:], actions[:2]] if is_tall else [actions]):
            band, side = side.cut_bottom(least_side(), gap())
            width = share_of(band.width, len(line), 6)
            for index, action in enumerate(line):
                self.page.put(
                    self.button(action, width, band.height),
                    band.x + index * (width + px(6)),
                    band.y,
                )
        width = side.width - px(SCROLL_BAR)
        content = self._said(inner_width(width))
        least = side.height - 2 * padding() - 1
        if content.height <= least:
            width = side.width
        said = card(content, width, theme.TONES[review.note.tone], least)
        self.page.put(scrolling(said, *side.size), *side.pos)

    def _said(self, width: float) -> Box:
        review = self.review
        title = _("Turno {number} de {count}").format(
            number=review.turn + 1, count=len(review.games) - 1
        )
        face = Portrait(TEACHER, sized(52, 26))
        parts = [
            row(
                [face, Text(title, STRONG._replace(size=theme.BODY), width - face.width - px(8))], 8
            )
        ]
        parts.append(
            Text(review.note.text, BODY if is_phone() or review.shows_racks else LARGE, width)
        )
        for name, tiles in review.racks if review.shows_racks else ():
            strips = flow([TileStrip((tile,), sized(26, 20)) for tile in tiles], width, 0)
            parts += [Text(name, SOFT, width), strips]
        if review.is_live:
            parts.append(Text(_("Las bases de todos se ven al terminar la partida."), SOFT, width))
        elif not review.shows_racks and not is_phone():
            parts.append(
                Text(_("La línea de abajo muestra cuántas fichas tenía cada quien."), SOFT, width)
            )
        if not review.is_complete:
            parts.append(Text(_("Estoy revisando tus turnos…"), SOFT, width))
        return column(parts, 4)

    def _watch(self) -> None:
        if run := self.review.watching():
            self.navigator.open(StepScreen(self.navigator, run))

    def _try(self) -> None:
        self.navigator.open(StepScreen(self.navigator, self.review.trying()))
