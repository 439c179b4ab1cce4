"""A play made on a draft one move at a time, at the learner's pace."""

from tutor.activity.board.draft import Draft
from tutor.activity.board.pieces import Piece
from tutor.coach.plays import instruction
from tutor.moves.move import Move


class Walkthrough:
    def __init__(self, draft: Draft, moves: list[Move]) -> None:
        self._draft = draft
        self._moves = moves
        self._done = 0
        self.moved: frozenset[Piece] = frozenset()

    @property
    def is_over(self) -> bool:
        return self._done == len(self._moves)

    @property
    def sentence(self) -> str:
        """Tells the move that was made last."""
        text = instruction(self._moves[self._done - 1], self._draft.position.rules, is_done=True)
        return text if len(self._moves) == 1 else f"**{self._done}/{len(self._moves)}** {text}"

    def advance(self) -> None:
        homes = self._homes()
        self._draft.become(self._moves[self._done].table)
        self._done += 1
        self.moved = frozenset(p for p, row in self._homes().items() if homes.get(p) != row)

    def _homes(self) -> dict[Piece, int]:
        return {piece: row.id for row in self._draft.rows for piece in row.pieces}
