"""The draw for who starts."""

from tutor.activity.actions import Action, Look
from tutor.activity.board.pieces import Piece
from tutor.activity.board.scene import Note, Tone
from tutor.activity.match.lineup import Lineup
from tutor.activity.match.run import MatchRun
from tutor.activity.match.starter_draw import DrawForStarter
from tutor.i18n import _
from tutor.ui import theme
from tutor.ui.scale import is_phone, px
from tutor.ui.screens.match.game import GameScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.cards import note_card


class StarterScreen(Screen):
    def __init__(self, navigator: Navigator, lineup: Lineup | None = None) -> None:
        """With no `lineup`, it leads to the guided game."""
        self.draw = DrawForStarter(navigator.context, lineup)
        super().__init__(navigator, self.draw)

    def build(self) -> None:
        is_drawn = self.draw.result is not None
        area = self.header(_("¿Quién empieza?"), [self.listening(lambda: [self.draw.text])])
        area = self.footer(area, [], [Action(_("Repartir"), self._deal, Look.PRIMARY, is_drawn)])
        words = note_card(
            Note(Tone.PLAIN, self.draw.text), area.width, theme.SMALL if is_phone() else theme.LARGE
        )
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
