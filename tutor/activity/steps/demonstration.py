"""Watching a play, a move at a time."""

from tutor.activity.actions import Action, Look
from tutor.activity.board import desk_actions
from tutor.activity.board.desk import Desk
from tutor.activity.board.draft import Draft
from tutor.activity.board.hinting import looking_for_a_play
from tutor.activity.board.scene import Note, Scene, Tone
from tutor.activity.steps.attempt import Attempt, Host
from tutor.activity.worker import Job
from tutor.course.steps.demonstration import Demonstration
from tutor.i18n import _
from tutor.moves.move import Move
from tutor.moves.telling import moves_of
from tutor.storage.drafts import SavedDraft


class DemonstrationAttempt(Attempt[Demonstration]):
    def __init__(self, step: Demonstration, host: Host, saved: SavedDraft | None = None) -> None:
        super().__init__(step, host)
        self.desk = Desk(Draft.restored(step.position, None), host.changed)

    @property
    def has_started(self) -> bool:
        return self.desk.walkthrough is not None

    @property
    def may_go_on(self) -> bool:
        return self.is_solved or (self.has_started and not self.desk.has_more_moves)

    @property
    def notes(self) -> list[Note]:
        ending = [Note(Tone.PLAIN, self.step.success)] if self.step.success else []
        return [*filter(None, [self.desk.note]), *(ending if self.may_go_on else [])]

    def scene(self) -> Scene:
        return self.desk.scene()

    def ways_on(self) -> list[Action]:
        if self.may_go_on:
            return [Action(_("Otra vez"), self.desk.restart, icon="history"), self._next]
        if self.has_started:
            return [desk_actions.next_move(self.desk)]
        return [Action(_("Ver jugada"), self._start, Look.PRIMARY)]

    def _start(self) -> None:
        self._host.jobs.think(self._moves, self._show, looking_for_a_play())

    def _moves(self, job: Job) -> list[Move]:
        after = self.step.solution(job)
        return moves_of(self.step.position, after) if after else []

    def _show(self, moves: list[Move]) -> None:
        if moves:
            self.desk.walk_through(moves)
        else:  # a stored lesson is not proven again
            self.is_solved = True
            self.desk.say(Tone.HINT, _("Con estas fichas no hay ninguna jugada que mostrar."))
