"""Hints in up to three grades, from wherever the turn stands, for lessons, puzzles and games."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tutor.activity.board.desk import Desk
from tutor.activity.board.scene import Advice
from tutor.activity.worker import Jobs, Waiting
from tutor.coach import hints
from tutor.coach.counsel import Counsel
from tutor.coach.guidance import Due
from tutor.coach.hints import Hint
from tutor.i18n import _
from tutor.moves.move import Move
from tutor.moves.telling import moves_of
from tutor.rules.tiles import Table
from tutor.rules.turn import Position, rows_not_in
from tutor.solver.task import Checkpoint

# From a position and the table as it now lies: the table to aim for, if there is one.
Finder = Callable[[Position, Table, Checkpoint], Table | None]

Counsellor = Callable[[Position, Table, Checkpoint], Counsel]
WHICH_TILE, THE_IDEA, THE_PLAY = range(1, 4)
_ADVICE = {Due.DRAW: Advice.DRAW, Due.FINISH: Advice.FINISH, Due.RESTART: Advice.RESTART}


class Endings(NamedTuple):
    """What to say when there is no move to hint at."""

    no_play: Callable[[], str]
    all_done: str


def looking_for_a_play() -> Waiting:
    return Waiting(_("Estoy buscando una jugada…"))


def simply(find: Finder) -> Counsellor:
    """For where the aim is given, and the judge has no say."""

    def counsel(position: Position, table: Table, checkpoint: Checkpoint) -> Counsel:
        if after := find(position, table, checkpoint):
            return Counsel(Due.PLAY_ON, target=after)
        if position.laid(table) and find(position, position.table, checkpoint):
            return Counsel(Due.RESTART, Hint(hints.leads_nowhere()))
        return Counsel(Due.DRAW)

    return counsel


class Hinting:
    def __init__(
        self, desk: Desk, jobs: Jobs, counsel: Counsellor, endings: Endings, may_draw: bool = True
    ) -> None:
        self._desk = desk
        self._jobs = jobs
        self._counsel = counsel
        self._endings = endings
        self._may_draw = may_draw  # or else that there is a play goes without saying
        self._grade: int | None = None  # of the last hint; 0 where it showed no play
        self._table = desk.draft.table  # as it lay then

    def ask(self) -> None:
        draft = self._desk.draft
        position, table = draft.position, draft.table

        def deliver(answer: tuple[Counsel, list[Move]]) -> None:
            if self._desk.draft is draft and draft.table == table and self._desk.is_in_turn:
                self._give(*answer)

        self._jobs.think(partial(self._plan, position, table), deliver, looking_for_a_play())

    def _plan(
        self, position: Position, table: Table, checkpoint: Checkpoint
    ) -> tuple[Counsel, list[Move]]:
        counsel = self._counsel(position, table, checkpoint)
        return counsel, moves_of(position, counsel.target, table) if counsel.target else []

    def _give(self, counsel: Counsel, moves: list[Move]) -> None:
        table = self._desk.draft.table
        if rows_not_in(table, self._table):  # after a move, hints begin again
            self._grade = None
        self._table = table
        if moves and (counsel.hint is None or self._grade is not None):
            self._show(moves)
            return
        self._grade = 0
        advice = _ADVICE.get(counsel.due, Advice.FINISH)
        usual = self._endings.no_play() if advice is Advice.DRAW else self._endings.all_done
        self._desk.point_out(counsel.hint or Hint(usual), advice)

    def _show(self, moves: list[Move]) -> None:
        """Even the first grade points at something. One that adds nothing is skipped."""
        desk, draft, last = self._desk, self._desk.draft, self._grade
        has_a_choice = len(draft.rack.pieces) > 1
        grades = {
            WHICH_TILE: hints.which_tile(moves, draft.table) if has_a_choice else None,
            THE_IDEA: hints.the_idea(moves, draft.table, draft.position.rules),
        }
        due = (grade for grade, hint in grades.items() if hint and grade > (last or 0))
        self._grade = next(due, THE_PLAY)
        hint = grades.get(self._grade)
        if hint is None:
            desk.walk_through(moves)
        elif last is None and (self._may_draw or draft.is_changed):
            desk.point_out(hint, lead=hints.there_is_a_play(draft.is_changed, draft.is_legal))
        else:
            desk.point_out(hint)
