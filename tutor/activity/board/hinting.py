"""Hints in up to four grades, from wherever the turn stands, for lessons, puzzles and games."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tutor.activity.board.desk import Desk
from tutor.activity.board.scene import Advice
from tutor.activity.worker import Jobs, Waiting
from tutor.coach import hints
from tutor.coach.hints import Hint
from tutor.i18n import _
from tutor.moves.move import Move
from tutor.moves.telling import moves_of
from tutor.rules.tiles import Table
from tutor.rules.turn import Position, rows_not_in
from tutor.solver.task import Checkpoint

# From a position and the table as it now lies: the table to aim for, if there is one.
Finder = Callable[[Position, Table, Checkpoint], Table | None]

THERE_IS_A_PLAY, WHICH_TILE, THE_IDEA, THE_PLAY = range(1, 5)


class Endings(NamedTuple):
    """What to say when there is no move to hint at."""

    no_play: Callable[[], str]
    all_done: str


def looking_for_a_play() -> Waiting:
    return Waiting(_("Estoy buscando una jugada…"))


class Hinting:
    def __init__(self, desk: Desk, jobs: Jobs, find: Finder, endings: Endings) -> None:
        self._desk = desk
        self._jobs = jobs
        self._find = find
        self._endings = endings
        self._grade = 0
        self._table = desk.draft.table  # as it lay at the last hint

    @property
    def _next_grade(self) -> int:
        """After a move, hints begin again at the tile."""
        has_moved = bool(rows_not_in(self._desk.draft.table, self._table))
        return min(self._grade + 1, WHICH_TILE if has_moved else THE_PLAY)

    def skip_first_grade(self) -> None:
        self._grade = max(self._grade, THERE_IS_A_PLAY)

    def ask(self) -> None:
        draft = self._desk.draft
        position, table = draft.position, draft.table

        def deliver(answer: list[Move] | Advice) -> None:
            if self._desk.draft is draft and draft.table == table and self._desk.is_in_turn:
                self._give(answer)

        self._jobs.think(partial(self._plan, position, table), deliver, looking_for_a_play())

    def _plan(
        self, position: Position, table: Table, checkpoint: Checkpoint
    ) -> list[Move] | Advice:
        if after := self._find(position, table, checkpoint):
            return moves_of(position, after, table) or Advice.FINISH
        if position.laid(table) and self._find(position, position.table, checkpoint):
            return Advice.RESTART
        return Advice.DRAW

    def _give(self, plan: list[Move] | Advice) -> None:
        desk, draft = self._desk, self._desk.draft
        if isinstance(plan, Advice):
            texts = {
                Advice.FINISH: self._endings.all_done,
                Advice.RESTART: hints.leads_nowhere(),
                Advice.DRAW: self._endings.no_play(),
            }
            desk.point_out(Hint(texts[plan]), plan)
            return
        is_legal = draft.is_legal
        has_a_choice = len(set(draft.rack.pieces)) > 1
        grades = {
            THERE_IS_A_PLAY: hints.there_is_a_play(draft.is_changed, is_legal),
            WHICH_TILE: hints.which_tile(plan, draft.table) if has_a_choice else None,
            THE_IDEA: hints.the_idea(plan, draft.table, draft.position.rules),
        }
        # A grade that adds nothing is skipped.
        due = (grade for grade, hint in grades.items() if hint and grade >= self._next_grade)
        self._grade, self._table = next(due, THE_PLAY), draft.table
        if hint := grades.get(self._grade):
            desk.point_out(hint)
        else:
            desk.walk_through(plan)
