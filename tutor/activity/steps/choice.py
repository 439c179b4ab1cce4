"""Choosing tiles by tapping them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tutor.activity.actions import Action
from tutor.activity.board.pieces import Piece, pick, pieces_in, tiles_of
from tutor.activity.board.scene import Note, Scene, Tone
from tutor.activity.steps.attempt import Attempt, PictureAnswer
from tutor.course.steps.choice import Choice
from tutor.course.steps.step import Verdict, wrong
from tutor.i18n import _, ngettext
from tutor.text.names import listed, the_tiles


class ChoiceAttempt(Attempt[Choice]):
    _chosen: frozenset[Piece] = frozenset()
    _refused: frozenset[Piece] = frozenset()  # the one that the note speaks of
    _refused_rows: frozenset[int] = frozenset()

    def scene(self) -> Scene:
        if self.is_solved:
            return replace(super().scene(), lit=self._chosen)
        return replace(super().scene(), chosen=self._chosen, lit=self._refused)

    @property
    def picture_answers(self) -> list[PictureAnswer]:
        rows = range(len(self.step.table)) if self.step.is_among_rows else ()
        return [*map(self._picture_answer, rows)]

    def _picture_answer(self, index: int) -> PictureAnswer:
        row, is_right = self.step.table[index], None
        if index in self._refused_rows:
            is_right = False
        elif self.is_closed and self.step.is_the_answer(row):
            is_right = True
        is_open = is_right is None and not self.is_closed
        choose = partial(self._choose_row, index)
        action = Action(listed(row), choose, is_enabled=is_open, takes_drags=True)
        return PictureAnswer(action, row, "".join(self.step.captions[index : index + 1]), is_right)

    def _choose_row(self, index: int) -> None:
        verdict = self.step.judge_row(self.step.table[index])
        if not verdict.is_right:
            self._refused_rows |= {index}
        self._conclude(verdict)

    @property
    def on_tap(self) -> Callable[[Piece], None]:
        return self.tap

    def tap(self, piece: Piece) -> None:
        """Each tap is judged at once. A right one stays chosen."""
        if self.is_closed or piece in self._chosen:
            return
        self._refused = frozenset()
        if piece not in self._candidates:
            self._note = Note(Tone.HINT, self._where_to_choose)
        elif objection := self.step.objection(tiles_of(self._chosen), piece.tile):
            self._note, self._refused = self._marked(wrong(objection)), frozenset([piece])
        else:
            self._choose(piece)
        self._host.changed()

    def hint(self) -> None:
        self._refused = frozenset()
        super().hint()

    def _choose(self, piece: Piece) -> None:
        row = next((row for row in self._rows if piece in row.pieces), None)
        is_the_answer = row is not None and self.step.is_the_answer(row.tiles)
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
        return self._rack.pieces if self.step.is_from_the_rack else pieces_in(self._rows)

    @property
    def _where_to_choose(self) -> str:
        if self.step.is_from_the_rack:
            return _("Elige entre las fichas de tu base, abajo.")
        return _("Elige entre las fichas de la mesa, arriba.")

    def _reveal(self) -> None:
        # Where twins abound, the row that is the whole answer comes first.
        whole = [row for row in self._rows if self.step.is_the_answer(row.tiles)]
        candidates = pieces_in(() if self.step.is_from_the_rack else whole) or self._candidates
        self._chosen = frozenset(pick(self.step.answer, candidates))
        self._show_outcome()
        answer = _("La respuesta: {tiles}.").format(tiles=the_tiles(self.step.answer))
        self._give_away(answer, self.step.success)
