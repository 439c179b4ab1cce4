"""The review of a finished game. The chances that it finds come back later as exercises."""

from dataclasses import replace
from datetime import timedelta

from tutor.activity.context import Activity, Context
from tutor.activity.steps.run import StepRun
from tutor.activity.worker import Job, Waiting
from tutor.coach.review import Finding, Moment, describe, review
from tutor.i18n import _
from tutor.rules.game import Game
from tutor.rules.tiles import run_order
from tutor.solver.best import best_play
from tutor.training.exercise import Ask, Exercise

_ASKS = {Finding.COULD_GO_OUT: Ask.EMPTY_RACK, Finding.COULD_OPEN: Ask.OPEN}
_HARDEST_TO_BRING_BACK = 3


class GameReview(Activity):
    def __init__(self, context: Context, game: Game, seat: int) -> None:
        super().__init__(context)
        self.moments: dict[Moment, Exercise] | None = None  # None until they are found
        self._turns = [(before.view(seat).position, turn) for before, turn in game.turns_of(seat)]

    def resume(self) -> None:
        if self.moments is None and not self.jobs.is_awaited:
            waiting = Waiting(_("Estoy revisando tus turnos…"), may_stop=False)
            self.jobs.think(self._find, self._keep, waiting)

    def try_again(self, moment: Moment) -> StepRun:
        title = _("Tu turno {number}").format(number=moment.number)
        exercise = (self.moments or {})[moment]
        return StepRun(self._context, title, exercise.as_step(describe(moment)))

    def _find(self, job: Job) -> dict[Moment, Exercise]:
        found = {}
        for moment in review(self._turns, job, job.report):
            if play := best_play(moment.position, checkpoint=job):
                ask = _ASKS.get(moment.kind, Ask.MAXIMUM)
                rack = tuple(sorted(moment.position.rack, key=run_order))
                found[moment] = Exercise(
                    replace(moment.position, rack=rack), ask, play.table, is_from_a_game=True
                )
        return found

    def _keep(self, moments: dict[Moment, Exercise]) -> None:
        self.moments, tomorrow = moments, self._context.today() + timedelta(days=1)
        for moment, exercise in moments.items():
            if moment.kind is not Finding.GOOD_PLAY and exercise.level <= _HARDEST_TO_BRING_BACK:
                self._context.store.practice.bring_back(exercise, tomorrow)
        self.on_change()
