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
from tutor.rules.tiles import Table
from tutor.rules.turn import rows_not_in
from tutor.storage.drafts import SavedDraft


class DemonstrationAttempt(Attempt[Demonstration]):
    def __init__(self, step: Demonstration, host: Host, saved: SavedDraft | None = None) -> None:
        super().__init__(step, host)
        self.desk = Desk(Draft.restored(step.position, None), host.changed, step.is_ordered)
        self.desk.lay_as_grid(step.block)
        self._last_table: Table | None = None  # None until it is started
        if step.starts_at_once:
            self._start()

    @property
    def may_go_on(self) -> bool:
        return self.is_solved or (self._last_table is not None and not self.desk.has_more_moves)

    @property
    def notes(self) -> list[Note]:
        is_made = self._last_table and not rows_not_in(self._last_table, self.desk.draft.table)
        if is_made and self.step.success:
            return [Note(Tone.PLAIN, self.step.success)]
        return [*filter(None, [self.desk.note])]

    def scene(self) -> Scene:
        return self.desk.scene()

    @property
    def movable_desk(self) -> Desk | None:
        return self.desk if self._last_table and not self.step.is_a_past_turn else None

    def tools(self) -> list[Action]:
        return [desk_actions.undoing(self.desk)]

    def ways_on(self) -> list[Action]:
        if laying := desk_actions.handling(self.desk):
            return [laying]
        if self.may_go_on:
            return [Action(_("Otra vez"), self._start, icon="history"), self._next]
        if self._last_table:
            return [desk_actions.next_move(self.desk)]
        return [Action(_("Ver jugada"), self._start, Look.PRIMARY)]

    def _start(self) -> None:
        self._host.jobs.think(self._moves, self._show, looking_for_a_play())

    def _moves(self, job: Job) -> list[Move]:
        after = self.step.solution(job)
        return moves_of(self.step.position, after) if after else []

    def _show(self, moves: list[Move]) -> None:
        if moves:
            self._last_table = moves[-1].table
            self.desk.draft.restart()
            self.desk.walk_through(moves, self.step.is_a_past_turn)
        else:  # a stored lesson is not proven again
            self.is_solved = True
            self.desk.say(Tone.HINT, _("Con estas fichas no hay ninguna jugada que mostrar."))
