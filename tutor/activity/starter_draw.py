"""The draw for who starts: the learner turns over one of the face-down tiles."""

from tutor.activity.context import Context
from tutor.activity.pieces import Piece, Row, new_pieces, new_row, new_rows, pieces_in
from tutor.activity.scene import Scene
from tutor.activity.seats import LEARNER, seat_names
from tutor.coach.names import mention
from tutor.i18n import _
from tutor.rules.dealing import StarterDraw, draw_for_starter, shuffled_box
from tutor.rules.match import Match
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import JOKER, flatten, without
from tutor.storage.store import SavedMatch

_ON_SHOW = (slice(0, 5), slice(5, 9), slice(9, 12), slice(12, 18))


class DrawForStarter:
    def __init__(self, context: Context, bots: tuple[str, ...], rules: RuleSet) -> None:
        self._context = context
        self._players = (None, *bots)
        self._rules = rules
        self._box = shuffled_box(context.rng)
        self._rows: tuple[Row, ...] = new_rows(tuple(self._box[part] for part in _ON_SHOW))
        self.result: StarterDraw | None = None

    def scene(self) -> Scene:
        if self.result is None:
            return Scene(self._rows, face_down=frozenset(pieces_in(self._rows)))
        names = seat_names(self._players)
        captions = {row.id: name for row, name in zip(self._rows, names, strict=True)}
        highest = self._rows[self.result.starter].pieces[-1]
        return Scene(self._rows, captions=captions, lit=frozenset([highest]))

    def turn_over(self, piece: Piece) -> None:
        if self.result is None:
            supply = (piece.tile, *without(self._box, [piece.tile]))
            self.result = draw_for_starter(len(self._players), supply)
            own, *others = self.result.taken
            self._rows = (new_row((piece, *new_pieces(own[1:]))), *new_rows(tuple(others)))

    @property
    def text(self) -> str:
        if self.result is None:
            return _("Cada quien saca una ficha, y empieza la más alta. **Toca una.**")
        taken, starter = self.result
        sentences = []
        if JOKER in flatten(taken):
            sentences.append(_("Se acostumbra que quien saca un comodín vuelva a sacar."))
        if any(len(without(tiles, [JOKER, JOKER])) > 1 for tiles in taken):
            sentences.append(_("Hubo empate y, como se acostumbra, volvieron a sacar."))
        if starter == LEARNER:
            text = _("Ganaste el sorteo con el {tile}: **empiezas tú.**")
        else:
            text = _("{name} ganó el sorteo con el {tile}: **empieza {name}.**")
        name, tile = seat_names(self._players)[starter], mention(taken[starter][-1])
        return " ".join([*sentences, text.format(name=name, tile=tile)])

    def deal(self) -> SavedMatch:
        starter = self.result.starter if self.result else LEARNER
        match = Match.start(len(self._players), starter, self._rules, self._context.rng)
        return SavedMatch(None, self._players, match)
