"""Puzzles apart from the rating: the day's, a streak, and the ending of a game."""

from collections.abc import Callable
from datetime import date, timedelta
from enum import Enum, auto
from functools import partial
from random import Random

from tutor.activity.actions import Action
from tutor.activity.context import Activity, Context
from tutor.activity.learn.exercises import preparing
from tutor.activity.steps.run import StepRun
from tutor.activity.steps.short_game import ShortGameAttempt
from tutor.activity.worker import Job
from tutor.course.steps.demonstration import Demonstration
from tutor.course.steps.explanation import Explanation
from tutor.course.steps.short_game import LEARNER, ShortGame
from tutor.i18n import _, long_date
from tutor.rules.rulesets import RuleSet
from tutor.storage.practice import STREAK_SLOT, Ending, Streak, daily_slot
from tutor.text.names import tile_count
from tutor.training import asks
from tutor.training.daily import puzzle_of
from tutor.training.exercise import Exercise
from tutor.training.making import make_exercise
from tutor.training.rating import streak_order
from tutor.training.real_games import ENDINGS_TURNS, ending

Opener = Callable[[StepRun], None]


class Mark(Enum):
    ALONE = auto()
    HELPED = auto()
    OPEN = auto()
    TO_COME = auto()


class Challenges(Activity):
    @property
    def today(self) -> date:
        return self._context.today()

    def week(self, weeks_ago: int = 0) -> dict[date, Mark]:
        monday = self.today - timedelta(self.today.weekday() + 7 * weeks_ago)
        marks = {True: Mark.ALONE, False: Mark.HELPED, None: Mark.OPEN}
        days, daily = (monday + timedelta(n) for n in range(7)), self._context.store.practice.daily
        return {d: marks[daily.get(str(d))] if d <= self.today else Mark.TO_COME for d in days}

    @property
    def best_streak(self) -> int:
        return (self._context.store.practice.streak.get() or Streak(0)).best

    def take_daily(self, day: date, then: Opener) -> None:
        self.jobs.think(
            partial(puzzle_of, day),
            lambda made: then(DailyRun(self._context, day, made)),
            preparing(),
        )

    def take_streak(self, then: Opener) -> None:
        context, record = self._context, self._context.store.practice.streak
        streak = record.get() or Streak(context.rng.getrandbits(32))
        record.put(streak)
        making = partial(_streak_puzzle, streak, context.settings.rules)
        self.jobs.think(making, lambda made: then(StreakRun(context, streak, made)), preparing())

    def take_ending(self, then: Opener) -> None:
        context = self._context
        saved = context.store.practice.ending.get() or Ending(context.rng.getrandbits(32))
        making = partial(ending, saved.seed, context.settings.rules)
        self.jobs.think(making, lambda step: then(EndingRun(context, saved, step)), preparing())


class DailyRun(StepRun):
    def __init__(self, context: Context, day: date, exercise: Exercise) -> None:
        self._day, self._exercise = day, exercise
        title = _("El reto de hoy") if day == context.today() else long_date(day)
        draft = context.store.practice.draft_of(exercise, daily_slot(day))
        super().__init__(context, title, exercise.as_step(), draft)

    def _record(self) -> None:
        """A day is marked once: at its first hint, or when it is solved without any."""
        attempt, practice = self.attempt, self._context.store.practice
        daily = practice.daily
        practice.keep_draft(self._exercise, attempt.saved_draft, daily_slot(self._day))
        if (attempt.is_solved or attempt.hints_shown) and daily.get(str(self._day)) is None:
            daily.put(not attempt.hints_shown, str(self._day))


def _streak_puzzle(streak: Streak, rules: RuleSet, job: Job) -> Exercise:
    order = streak_order(streak.solved)._replace(rules=rules)
    return make_exercise(order, Random(f"{streak.seed} {streak.solved}"), job)


class StreakRun(StepRun):
    offers_hints = False

    def __init__(self, context: Context, streak: Streak, exercise: Exercise) -> None:
        self.streak, self.exercise = streak, exercise
        self._ready: Exercise | None = None
        self._is_counted = self._is_broken = False
        self.offers_drawing = exercise.ask is asks.ANY
        draft = context.store.practice.draft_of(exercise, STREAK_SLOT)
        super().__init__(context, self._title, exercise.as_step(), draft)

    def tools(self) -> list[Action]:
        return [] if self._is_broken else [self._skipping(_("Me rindo"))]

    def resume(self) -> None:
        ahead = self.streak._replace(solved=self.streak.solved + 1)
        if not self._is_counted and self._ready is None:
            making = partial(_streak_puzzle, ahead, self._context.settings.rules)
            self.jobs.think(making, partial(setattr, self, "_ready"))

    def go_on(self) -> None:
        self.jobs.cancel()
        if self._is_broken:
            super().go_on()
        elif not self._is_counted:
            self._count(is_solved=False)
            self._show_the_answer()
        elif self._ready:
            self._take_up(self._ready)
        else:
            making = partial(_streak_puzzle, self.streak, self._context.settings.rules)
            self.jobs.think(making, self._take_up, preparing())

    @property
    def _title(self) -> str:
        return _("Racha: {solved}").format(solved=self.streak.solved)

    def _take_up(self, exercise: Exercise) -> None:
        self.exercise, self._ready, self._is_counted = exercise, None, False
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


class EndingRun(StepRun):
    def __init__(self, context: Context, saved: Ending, step: ShortGame) -> None:
        self._seed = saved.seed
        super().__init__(context, _("Finales"), step, saved.draft)

    def tools(self) -> list[Action]:
        return [self._skipping(_("Otro"))]

    def _remark(self) -> str:
        attempt = self.attempt
        if not isinstance(attempt, ShortGameAttempt) or attempt.may_go_on:
            return ""
        turn = len(attempt.game.turns_of(LEARNER)) + 1
        if not attempt.desk.is_in_turn or attempt.desk.said:
            return ""
        if turn > ENDINGS_TURNS:
            return _("Ya pasaron los tres turnos, pero la partida sigue.")
        return _("Turno {turn} de {turns}.").format(turn=turn, turns=ENDINGS_TURNS)

    def go_on(self) -> None:
        def take_up(step: ShortGame) -> None:
            self._seed += 1
            self._begin(step)

        self.jobs.think(
            partial(ending, self._seed + 1, self._context.settings.rules), take_up, preparing()
        )

    def _record(self) -> None:
        is_won = self.attempt.is_solved
        saved = Ending(self._seed + 1) if is_won else Ending(self._seed, self.attempt.saved_draft)
        self._context.store.practice.ending.put(saved)
