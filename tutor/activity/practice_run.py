"""Exercises, one after another, at the learner's level. The next one is made ahead."""

from collections.abc import Callable
from datetime import timedelta
from random import Random

from tutor.activity.context import Context
from tutor.activity.step_run import StepRun
from tutor.course.lesson import Puzzle
from tutor.i18n import _
from tutor.solver.task import Checkpoint, carry_on
from tutor.storage.practice import InHand
from tutor.training.exercise import Exercise
from tutor.training.making import Focus, make_exercise

_DAYS_UNTIL_IT_RETURNS = 3


class PracticeRun(StepRun):
    def __init__(self, context: Context, focus: Focus) -> None:
        self._context, self._focus = context, focus
        self._ready: Exercise | None = None
        left = context.store.practice.in_hand.get()
        self._in_hand = left if left and self._suits(left.exercise) else self._take_next()
        super().__init__(context, self._title, self._step, self._in_hand.draft)
        self._record()

    @property
    def exercise(self) -> Exercise:
        return self._in_hand.exercise

    @property
    def skip_label(self) -> str:
        return _("Otro ejercicio")

    def resume(self) -> None:
        def keep(exercise: Exercise) -> None:
            self._ready = exercise

        if self._ready is None:
            self._context.background.think(self._job(), keep)

    def go_on(self) -> None:
        self._mark(is_solved=False)
        self._context.background.cancel()
        self._in_hand = self._take_next(after_comeback=self._in_hand.is_comeback)
        self.title = self._title
        self._begin(self._step)
        self.resume()

    @property
    def _title(self) -> str:
        return _("Ejercicio de nivel {level}").format(level=self.exercise.level)

    @property
    def _step(self) -> Puzzle:
        if self.exercise.is_from_a_game:
            return self.exercise.as_step(_("Esto pasó en una de tus partidas."))
        is_back = self._in_hand.is_comeback
        return self.exercise.as_step(_("Este ya lo habías visto. ¿Te sale ahora?") * is_back)

    def _suits(self, exercise: Exercise) -> bool:
        return (exercise.technique, exercise.level) in self._focus.cells or self._focus == Focus()

    def _take_next(self, after_comeback: bool = False) -> InHand:
        """What has come back takes turns with what is new."""
        due = [] if after_comeback else self._context.store.practice.due(self._context.today())
        if comeback := next(filter(self._suits, due), None):
            return InHand(comeback, is_comeback=True)
        exercise, self._ready = self._ready or self._job()(carry_on), None
        return InHand(exercise)

    def _job(self) -> Callable[[Checkpoint], Exercise]:
        rng = Random(self._context.rng.random())  # its own, since another thread uses it
        technique, level = self._context.store.practice.skills().pick(rng, self._focus)
        return lambda checkpoint: make_exercise(technique, level, rng, checkpoint)

    def _record(self) -> None:
        attempt = self.attempt
        if attempt.hints_shown or attempt.is_solved:
            self._mark(is_solved=not attempt.hints_shown)
        in_hand = self._context.store.practice.in_hand
        if attempt.is_solved:
            in_hand.delete()
        else:
            in_hand.put(self._in_hand._replace(draft=attempt.saved_draft))

    def _mark(self, is_solved: bool) -> None:
        if self._in_hand.is_marked:
            return
        self._in_hand = self._in_hand._replace(is_marked=True)
        practice, today = self._context.store.practice, self._context.today()
        # One that was seen before, or that a game made, would mislead the ratings.
        if not self._in_hand.is_comeback:
            practice.record(self.exercise, is_solved, today)
        if is_solved:
            practice.settle(self.exercise)
        else:
            practice.bring_back(self.exercise, today + timedelta(_DAYS_UNTIL_IT_RETURNS))
