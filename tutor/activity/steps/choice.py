"""Choosing tiles by tapping them."""

from collections.abc import Callable
from dataclasses import replace

from tutor.activity.board.pieces import Piece, pick, pieces_in, tiles_of
from tutor.activity.board.scene import Note, Scene, Tone
from tutor.activity.steps.attempt import Attempt
from tutor.course.steps.choice import Choice
from tutor.course.steps.step import Verdict, wrong
from tutor.i18n import _, ngettext
from tutor.text.names import the_tiles


class ChoiceAttempt(Attempt[Choice]):
    _chosen: frozenset[Piece] = frozenset()

    def scene(self) -> Scene:
        if self.is_solved:
            return replace(super().scene(), lit=self._chosen)
        return replace(super().scene(), chosen=self._chosen)

    @property
    def on_tap(self) -> Callable[[Piece], None]:
        return self.tap

    def tap(self, piece: Piece) -> None:
        """Each tap is judged at once. A right one stays chosen."""
        if self.is_closed or piece in self._chosen:
            return
        if piece not in self._candidates:
            self._note = Note(Tone.HINT, _("Elige entre las fichas de tu base, abajo."))
        elif objection := self.step.objection(tiles_of(self._chosen), piece.tile):
            self._note = self._marked(wrong(objection))
        else:
            self._choose(piece)
        self._host.changed()

    def _choose(self, piece: Piece) -> None:
        row = next((row for row in self._rows if piece in row.pieces), None)
        is_the_answer = row is not None and sorted(row.tiles) == sorted(self.step.answer)
        self._chosen = frozenset(row.pieces) if row and is_the_answer else self._chosen | {piece}
        if left := len(self.step.answer) - len(self._chosen):
            text = ngettext("Esa sí. Falta una ficha.", "Esa sí. Faltan {count} fichas.", left)
            self._note = Note(Tone.PLAIN, text.format(count=left))
            return
        self._note = self._marked(Verdict(True, self.step.success))
        self._show_outcome()

    def _show_outcome(self) -> None:
        if self.step.outcome:
            self._lay(self.step.outcome)

    @property
    def _candidates(self) -> tuple[Piece, ...]:
        return self._rack.pieces or pieces_in(self._rows)

    def _reveal(self) -> None:
        # Where twins abound, the row that is the whole answer comes first.
        whole = [row for row in self._rows if sorted(row.tiles) == sorted(self.step.answer)]
        candidates = self._rack.pieces or pieces_in(whole) or self._candidates
        self._chosen = frozenset(pick(self.step.answer, candidates))
        self._show_outcome()
        answer = _("La respuesta: {tiles}.").format(tiles=the_tiles(self.step.answer))
        self._give_away(answer, self.step.success)
