"""The draw for who starts."""

from tutor.activity.actions import Action, Look
from tutor.activity.board.pieces import Piece
from tutor.activity.board.scene import Note, Tone
from tutor.activity.match.run import MatchRun
from tutor.activity.match.starter_draw import DrawForStarter
from tutor.i18n import _
from tutor.storage.matches import Seat
from tutor.ui import theme
from tutor.ui.scale import px
from tutor.ui.screens.match.game import GameScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.cards import note_card


class StarterScreen(Screen):
    def __init__(self, navigator: Navigator, seats: tuple[Seat, ...] | None = None) -> None:
        """With no `seats`, it leads to the guided game."""
        self.draw = DrawForStarter(navigator.context, seats)
        super().__init__(navigator, self.draw)

    def build(self) -> None:
        is_drawn = self.draw.result is not None
        area = self.header(_("¿Quién empieza?"))
        area = self.footer(area, [], [Action(_("Repartir"), self._deal, Look.PRIMARY, is_drawn)])
        words = note_card(Note(Tone.PLAIN, self.draw.text), area.width, theme.LARGE)
        self.page.put(words, area.x, area.top - words.height)
        stage = area.cut_top(words.height, px(10))[1]
        self.the_board().show(
            self.draw.scene(),
            stage,
            on_tap=None if is_drawn else self._turn_over,
            origin=stage.center if is_drawn else None,
        )

    def _turn_over(self, piece: Piece) -> None:
        self.draw.turn_over(piece)
        self.refresh()

    def _deal(self) -> None:
        self.draw.deal(self.at_the_front(self._play))

    def _play(self, run: MatchRun) -> None:
        self.navigator.replace(GameScreen(self.navigator, run))
