"""The turns of a game that mattered most, each of which can be tried again."""

from functools import partial

from tutor.activity.actions import Action
from tutor.activity.board.scene import Note, Tone
from tutor.activity.match.review import GameReview
from tutor.coach.review import Finding, Moment, describe
from tutor.i18n import _
from tutor.ui.scale import px
from tutor.ui.screens.learn.steps import StepScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import GAP, Box, card, column, flow, inner_width, spread
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.cards import note_card
from tutor.ui.widgets.text import BODY, SOFT, Text
from tutor.ui.widgets.tiles import TileStrip


class ReviewScreen(Screen):
    def __init__(self, navigator: Navigator, review: GameReview) -> None:
        super().__init__(navigator, review)
        self._review = review

    def advice(self) -> str:
        return _(
            "Antes de tomar del montón, revisa las puntas de cada corrida y las tercias de "
            "tres fichas."
        )

    def build(self) -> None:
        self.fill(self.header(_("Repaso de la partida")), self._moments)

    def _moments(self, width: float) -> Box:
        moments = self._review.moments
        if moments is None:
            return note_card(Note(Tone.PLAIN, _("Estoy revisando tus turnos…")), width)
        if all(moment.kind is Finding.GOOD_PLAY for moment in moments):
            lead = _("No se te escapó ninguna jugada.")
        else:
            lead = _("Esto es lo que se podía hacer. Guardarse fichas a propósito también se vale.")
        return column([Text(lead, BODY, width), *(self._card(each, width) for each in moments)], 10)

    def _card(self, moment: Moment, width: float) -> Box:
        label = _("Intentar el turno {number}").format(number=moment.number)
        button = Button(
            Action(label, partial(self._try_again, moment)), most_width=inner_width(width)
        )
        is_narrow = width < px(600)
        room = inner_width(width) - (0 if is_narrow else button.width + px(GAP))
        parts = [
            Text(_("Tu turno {number}").format(number=moment.number), SOFT, room),
            Text(describe(moment), BODY, room),
        ]
        if moment.kind is Finding.GOOD_PLAY:
            parts.append(flow([TileStrip((tile,), px(30)) for tile in moment.laid], room, 1))
        if is_narrow:
            return card(column([*parts, button], 6), width)
        return card(spread(column(parts, 4), button, inner_width(width)), width)

    def _try_again(self, moment: Moment) -> None:
        self.navigator.open(StepScreen(self.navigator, self._review.try_again(moment)))
