"""The streak: puzzles apart from the rating, harder each time, until one is missed."""

from collections.abc import Callable
from functools import partial
from random import Random

from tutor.activity.actions import Action
from tutor.activity.context import Context
from tutor.activity.learn.ahead import Ahead, preparing
from tutor.activity.steps.run import StepRun
from tutor.activity.worker import Job, Jobs
from tutor.course.steps.demonstration import Demonstration
from tutor.course.steps.explanation import Explanation
from tutor.i18n import _
from tutor.rules.rulesets import RuleSet
from tutor.storage.practice import STREAK_SLOT, Streak
from tutor.text.names import tile_count
from tutor.training import asks
from tutor.training.exercise import Exercise
from tutor.training.making import make_while_watched
from tutor.training.rating import streak_order

Opener = Callable[[StepRun], None]


def take_streak(context: Context, jobs: Jobs, then: Opener) -> None:
    record = context.store.practice.streak
    streak = record.get() or Streak(context.rng.getrandbits(32))
    record.put(streak)
    making = partial(_streak_puzzle, streak, context.settings.rules)
    jobs.think(making, lambda made: then(StreakRun(context, streak, made)), preparing())


def _streak_puzzle(streak: Streak, rules: RuleSet, job: Job) -> Exercise:
    order = streak_order(streak.solved)._replace(rules=rules)
    return make_while_watched(order, Random(f"{streak.seed} {streak.solved}"), job)


class StreakRun(StepRun):
    offers_hints = False
    keeps_the_answer = True

    def __init__(self, context: Context, streak: Streak, exercise: Exercise) -> None:
        self.streak, self.exercise = streak, exercise
        self._is_counted = self._is_broken = False
        self.offers_drawing = exercise.ask is asks.ANY
        draft = context.store.practice.draft_of(exercise, STREAK_SLOT)
        super().__init__(context, self._title, exercise.as_step(), draft)
        self._ahead = Ahead[Exercise](self.jobs)

    def tools(self) -> list[Action]:
        return [] if self._is_broken else [self._skipping(_("Me rindo"))]

    def resume(self) -> None:
        if not self._is_counted:
            self._ahead.prepare(*self._puzzle_after(self.streak.solved + 1))

    def go_on(self) -> None:
        self.jobs.cancel()
        if self._is_broken:
            super().go_on()
        elif not self._is_counted:
            self._count(is_solved=False)
            self._show_the_answer()
        else:
            self._ahead.take(*self._puzzle_after(self.streak.solved), self._take_up)

    def _puzzle_after(self, solved: int) -> tuple[int, Callable[[Job], Exercise]]:
        streak = self.streak._replace(solved=solved)
        return solved, partial(_streak_puzzle, streak, self._context.settings.rules)

    @property
    def _title(self) -> str:
        return _("Racha: {solved}").format(solved=self.streak.solved)

    def _take_up(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self._is_counted = False
        self.offers_drawing = exercise.ask is asks.ANY
        self._begin(exercise.as_step())
        self.resume()

    def _record(self) -> None:
        if not self._is_counted and (self.attempt.is_solved or self.attempt.has_erred):
            self._count(self.attempt.is_solved)
            if self._is_broken:
                self._show_the_answer()
        draft = None if self._is_counted else self.attempt.saved_draft
        self._context.store.practice.keep_draft(self.exercise, draft, STREAK_SLOT)

    def _count(self, is_solved: bool) -> None:
        seed, solved, best = self.streak
        self._is_counted, self._is_broken = True, not is_solved
        if is_solved:
            self.streak = Streak(seed, solved + 1, max(best, solved + 1))
        else:
            self._context.store.practice.bring_back(self.exercise, self._context.today())
        self._context.store.practice.streak.put(
            self.streak if is_solved else Streak(seed + 1, 0, best)
        )
        self.title = self._title

    def _show_the_answer(self) -> None:
        position, _ask, solution, *_rest = self.exercise
        text = _("**Se acabó la racha, en {solved}.** Tu récord es {best}.")
        text = text.format(solved=self.streak.solved, best=self.streak.best)
        if solution:
            laid = tile_count(len(position.laid(solution)))
            text += " " + _("Aquí la solución baja {tiles}.").format(tiles=laid)
            self._begin(
                Demonstration(
                    id="",
                    text=text,
                    position=position,
                    given_solution=solution,
                    edition=position.rules,
                )
            )
        else:
            text += " " + _("No había ninguna jugada.")
            self._begin(Explanation(id="", text=text, table=position.table, rack=position.rack))
