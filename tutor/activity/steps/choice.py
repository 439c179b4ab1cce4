"""Choosing tiles by tapping them."""

from collections.abc import Callable
from dataclasses import replace

from tutor.activity.actions import Action
from tutor.activity.board.pieces import Piece, pick, pieces_in, tiles_of
from tutor.activity.board.scene import Note, Scene, Tone
from tutor.activity.steps.attempt import Attempt
from tutor.course.steps.choice import Choice
from tutor.i18n import _
from tutor.text.names import the_tiles


class ChoiceAttempt(Attempt[Choice]):
    _chosen: frozenset[Piece] = frozenset()

    def scene(self) -> Scene:
        return replace(super().scene(), chosen=self._chosen)

    @property
    def on_tap(self) -> Callable[[Piece], None]:
        return self.toggle

    def _ways_to_answer(self) -> list[Action]:
        return [self._checking(self.check)]

    def toggle(self, piece: Piece) -> None:
        if self.is_closed:
            return
        if piece in self._candidates:
            self._chosen ^= {piece}
            self._note = None
        else:
            self._note = Note(Tone.HINT, _("Elige entre las fichas de tu base, abajo."))
        self._host.changed()

    def check(self) -> None:
        chosen = tiles_of(piece for piece in self._candidates if piece in self._chosen)
        self._conclude(self.step.judge(chosen))

    @property
    def _candidates(self) -> tuple[Piece, ...]:
        return self._rack.pieces or pieces_in(self._rows)

    def _reveal(self) -> None:
        # Where twins abound, the row that is the whole answer comes first.
        whole = [row for row in self._rows if sorted(row.tiles) == sorted(self.step.answer)]
        candidates = self._rack.pieces or pieces_in(whole) or self._candidates
        self._chosen = frozenset(pick(self.step.answer, candidates))
        answer = _("La respuesta: {tiles}.").format(tiles=the_tiles(self.step.answer))
        self._give_away(answer, self.step.success)
