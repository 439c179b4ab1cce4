"""Ending a turn: the table is judged on the worker, since a correction takes a search."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from tutor.activity.board.desk import Desk
from tutor.activity.worker import Jobs, Waiting
from tutor.coach.correction import Correction
from tutor.i18n import _
from tutor.rules.tiles import Table
from tutor.rules.turn import judge
from tutor.solver.task import Checkpoint

T = TypeVar("T")


def when_judged(
    desk: Desk, jobs: Jobs, ask: Callable[[Table, Checkpoint], T], then: Callable[[T], None]
) -> None:
    """The answer is dropped if the table has changed meanwhile."""
    draft, table = desk.draft, desk.draft.table

    def deliver(answer: T) -> None:
        if desk.draft is draft and draft.table == table:
            then(answer)

    jobs.think(partial(ask, table), deliver, Waiting(_("Estoy revisando tu jugada…")))


def end_turn(
    desk: Desk,
    jobs: Jobs,
    mend: Callable[[Table, Checkpoint], Correction | None],
    play: Callable[[Table], None],
) -> None:
    """Plays the table if it is legal, and else corrects it."""
    position, table = desk.draft.position, desk.draft.table

    def correct(found: Correction | None) -> None:
        if found:
            desk.correct(found)

    if judge(position, table):
        when_judged(desk, jobs, mend, correct)
    else:
        play(table)
