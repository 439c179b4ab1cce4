"""The draw for who starts: the learner turns over one of the face-down tiles."""

from dataclasses import replace
from functools import partial

from tutor.activity.actions import Action, Controls, Look
from tutor.activity.board.pieces import Piece, TileRow, new_pieces, new_row, new_rows, pieces_in
from tutor.activity.board.scene import Scene
from tutor.activity.context import Context
from tutor.activity.match import guide
from tutor.activity.match.run import MatchRun
from tutor.activity.match.seats import learner, seat_names
from tutor.activity.page import Page
from tutor.activity.worker import Waiting
from tutor.i18n import _
from tutor.rules.dealing import StarterDraw, draw_for_starter, shuffled_box
from tutor.rules.match import Match
from tutor.rules.tiles import JOKER, flatten, without
from tutor.storage.matches import SavedMatch, Seat, Terms
from tutor.text.names import mention
from tutor.training.first_game import teaching_deal

_ON_SHOW = (slice(0, 5), slice(5, 9), slice(9, 12), slice(12, 18))


class DrawForStarter(Page):
    def __init__(
        self,
        context: Context,
        seats: tuple[Seat, ...] | None = None,
        games: int = 1,
        terms: Terms | None = None,
    ) -> None:
        """With no `seats`, it leads to the guided game. 0 `games` are one for each player."""
        super().__init__(context)
        self._is_guided = seats is None
        self._seats = seats or guide.GUIDED_SEATS
        self._games = games
        self._terms = terms or Terms()
        self._box = shuffled_box(context.rng)
        self._rows: tuple[TileRow, ...] = new_rows(tuple(self._box[part] for part in _ON_SHOW))
        self.result: StarterDraw | None = None

    @property
    def controls(self) -> Controls:
        deal = Action(_("Repartir"), self._deal, Look.PRIMARY, self.result is not None)
        return self._offering(deal)

    def scene(self) -> Scene:
        if self.result is None:
            return Scene(self._rows, face_down=frozenset(pieces_in(self._rows)))
        names = seat_names(self._seats)
        captions = {row.id: name for row, name in zip(self._rows, names, strict=True)}
        highest = self._rows[self.result.starter].pieces[-1]
        return Scene(self._rows, captions=captions, lit=frozenset([highest]))

    def turn_over(self, piece: Piece) -> None:
        if self.result is None:
            supply = (piece.tile, *without(self._box, [piece.tile]))
            self.result = draw_for_starter(len(self._seats), supply)
            own, *others = self.result.taken
            self._rows = (new_row((piece, *new_pieces(own[1:]))), *new_rows(tuple(others)))
            self.on_change()

    @property
    def text(self) -> str:
        if self.result is None:
            return _("Cada quien saca una ficha, y empieza quien saque la más alta. **Toca una.**")
        taken, starter = self.result
        sentences = []
        if JOKER in flatten(taken):
            sentences.append(_("Quien saca un comodín vuelve a sacar."))
        if any(len(without(tiles, [JOKER, JOKER])) > 1 for tiles in taken):
            sentences.append(_("Hubo empate, y volvieron a sacar."))
        if starter == learner(self._seats):
            text = _("Ganaste el sorteo con el {tile}: **empiezas tú.**")
        else:
            text = _("{name} ganó el sorteo con el {tile}: **empieza {name}.**")
        name, tile = seat_names(self._seats)[starter], mention(taken[starter][-1])
        sentences.append(text.format(name=name, tile=tile))
        if self._is_guided:
            text = _(
                "Esta partida es para aprender: **yo te guío, y el montón te ayuda** con fichas "
                "que te sirven."
            )
            sentences.append(text)
        return " ".join(sentences)

    def _deal(self) -> None:
        context, starter = self._context, self.result.starter if self.result else 0

        def begin(match: Match) -> None:
            if not self._navigator.is_at_the_front(self):
                return
            if self._is_guided:
                guide.begin_guiding(context)
            agreed = replace(match, agreed_length=self._games or None)
            saved = SavedMatch(self._seats, agreed, self._is_guided, terms=self._terms)
            self._navigator.replace(MatchRun(context, saved))

        if self._is_guided:
            choose = partial(teaching_deal, starter, context.spare_rng())
            waiting = Waiting(_("Estoy revolviendo las fichas…"))
            self.jobs.think(choose, lambda game: begin(Match((game,))), waiting)
        else:
            begin(Match.start(len(self._seats), starter, context.settings.rules, context.rng))
