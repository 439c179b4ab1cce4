"""The review of a finished game. The chances that it finds come back later as exercises."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from tutor.activity.context import Context
from tutor.activity.step_run import StepRun
from tutor.coach.review import Kind, Moment, describe, review
from tutor.i18n import _
from tutor.rules.game import Game
from tutor.rules.tiles import run_order
from tutor.solver.best import best_play
from tutor.solver.task import Checkpoint
from tutor.training.exercise import Ask, Exercise

_ASKS = {Kind.COULD_GO_OUT: Ask.EMPTY_RACK, Kind.COULD_OPEN: Ask.OPEN}
_HARDEST_TO_BRING_BACK = 3


class GameReview:
    def __init__(self, context: Context, game: Game, seat: int) -> None:
        self.moments: dict[Moment, Exercise] | None = None  # None until they are found
        self.on_change: Callable[[], None] = lambda: None
        self._context = context
        self._turns = [(before.view(seat).position, turn) for before, turn in game.turns_of(seat)]

    def think(self) -> None:
        if self.moments is None:
            self._context.background.think(self._find, self._keep)

    def try_again(self, moment: Moment) -> StepRun:
        title = _("Tu turno {number}").format(number=moment.number)
        exercise = (self.moments or {})[moment]
        return StepRun(self._context, title, exercise.as_step(describe(moment)))

    def _find(self, checkpoint: Checkpoint) -> dict[Moment, Exercise]:
        found = {}
        for moment in review(self._turns, checkpoint):
            if play := best_play(moment.position, checkpoint=checkpoint):
                ask = _ASKS.get(moment.kind, Ask.MAXIMUM)
                rack = tuple(sorted(moment.position.rack, key=run_order))
                found[moment] = Exercise(
                    replace(moment.position, rack=rack), ask, play.table, is_from_a_game=True
                )
        return found

    def _keep(self, moments: dict[Moment, Exercise]) -> None:
        self.moments, tomorrow = moments, self._context.today() + timedelta(days=1)
        for moment, exercise in moments.items():
            if moment.kind is not Kind.GOOD_PLAY and exercise.level <= _HARDEST_TO_BRING_BACK:
                self._context.store.practice.bring_back(exercise, tomorrow)
        self.on_change()
