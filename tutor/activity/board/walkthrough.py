"""A play shown a move at a time: each is said and pointed at before it is made."""

from tutor.activity.board.draft import Draft
from tutor.activity.board.pieces import Piece, pick, pieces_in
from tutor.coach.ideas import idea_in_words
from tutor.coach.plays import account, instruction
from tutor.i18n import _
from tutor.moves.ideas import Pattern, idea_of
from tutor.moves.move import Move
from tutor.rules.tiles import Table, contains, flatten, without
from tutor.rules.turn import rows_not_in


class Walkthrough:
    def __init__(self, draft: Draft, moves: list[Move], is_a_past_turn: bool = False) -> None:
        self._draft, self._moves = draft, moves
        self.is_a_past_turn = is_a_past_turn
        self._tables = [draft.table, *(move.table for move in moves)]
        self.idea = idea_of(draft.table, moves[-1].table)
        self.done = 0

    @property
    def is_over(self) -> bool:
        return self.done == len(self._moves)

    @property
    def target(self) -> Table:
        return self._tables[min(self.done + 1, len(self._moves))]

    @property
    def words(self) -> str:
        if self.is_over:
            return _("Así queda la mesa.")
        move, count = self._moves[self.done], len(self._moves)
        text = (account if self.is_a_past_turn else instruction)(move, self._draft.position.rules)
        number = _("{part} de {whole}").format(part=self.done + 1, whole=count)
        return text if count == 1 else f"**({number})** {text}"

    @property
    def idea_words(self) -> str:
        """Only where there is something to see through."""
        if self.is_a_past_turn or self.idea.pattern is Pattern.DIRECT:
            return ""
        return idea_in_words(self.idea)

    @property
    def idle(self) -> frozenset[Piece]:
        """The pieces that play no part."""
        draft, first, last = self._draft, self._tables[0], self._tables[-1]
        involved = {*rows_not_in(first, last), *rows_not_in(last, first)}
        untouched = {tuple(sorted(row)) for row in first if row not in involved}
        rows = (row for row in draft.rows if tuple(sorted(row.tiles)) in untouched)
        to_lay = pick(without(flatten(last), flatten(draft.table)), draft.rack.pieces)
        return frozenset((*pieces_in(rows), *draft.rack.pieces)) - frozenset(to_lay)

    @property
    def has_strayed(self) -> bool:
        """The learner has begun the move, rightly or not."""
        return bool(rows_not_in(self._draft.table, self._tables[self.done]))

    def step(self, by: int) -> None:
        self.done += by
        self._draft.become(self._tables[self.done])

    def follows(self) -> bool:
        """After a gesture of the learner's: whether the play is still under way."""
        table = self._draft.table
        for done, stage in enumerate(self._tables):
            if len(stage) == len(table) and not rows_not_in(stage, table):
                self.done = done
                return not self.is_over
        return not self.is_over and contains(flatten(self.target), flatten(table))
