"""Exercises, one after another, at the learner's level. The next one is made ahead."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from tutor.activity.actions import Action
from tutor.activity.context import Activity, Context
from tutor.activity.steps.run import StepRun
from tutor.activity.worker import Job, Waiting
from tutor.course.steps.puzzle import Puzzle
from tutor.i18n import _
from tutor.moves.move import Technique
from tutor.paper.sheets import worksheet
from tutor.storage.practice import InHand
from tutor.text.files import slug
from tutor.training.exercise import LEVELS, Exercise
from tutor.training.making import Focus, exercises, levels_of, make_exercise
from tutor.training.skills import Skills

_DAYS_UNTIL_IT_RETURNS = 3
_ON_A_WORKSHEET = 8


class ExerciseMenu(Activity):
    level: int | None = None  # None is the learner's own

    @property
    def skills(self) -> Skills:
        return self._context.store.practice.skills()

    @property
    def has_comebacks(self) -> bool:
        return bool(self._context.store.practice.due(self._context.today()))

    def practise(self, technique: Technique | None, then: Callable[["ExerciseRun"], None]) -> None:
        """At the chosen level, or the nearest that the technique has."""
        levels = levels_of(technique) if technique else LEVELS
        focus = Focus(technique, self.level and max(levels[0], min(self.level, levels[-1])))
        context = self._context

        def begin(in_hand: InHand) -> None:
            then(ExerciseRun(context, focus, in_hand))

        left = context.store.practice.in_hand.get()
        if in_hand := left if left and _suits(left.exercise, focus) else _comeback(context, focus):
            begin(in_hand)
        else:
            self.jobs.think(_making(context, focus), begin, _preparing())

    def make_worksheet(self, then: Callable[[str, bytes], None]) -> None:
        """`then` is given a file's name and its content."""
        rng, skills, level = self._context.spare_rng(), self.skills, self.level

        def make(job: Job) -> bytes:
            at_level, made = exercises(Focus(level=level), rng, job), []
            for done in range(_ON_A_WORKSHEET):
                job.report(done, _ON_A_WORKSHEET)
                own = None if level else make_exercise(*skills.pick(rng, Focus()), rng, job)
                made.append(own or next(at_level))
            return worksheet(made)

        name = slug(_("Ejercicios")) + ".html"
        self.jobs.think(make, partial(then, name), Waiting(_("Estoy preparando la hoja…")))


def _suits(exercise: Exercise, focus: Focus) -> bool:
    return focus == Focus() or (exercise.technique, exercise.level) in focus.cells


def _comeback(context: Context, focus: Focus) -> InHand | None:
    due = context.store.practice.due(context.today())
    return next((InHand(each, is_comeback=True) for each in due if _suits(each, focus)), None)


def _making(context: Context, focus: Focus) -> Callable[[Job], InHand]:
    rng = context.spare_rng()
    technique, level = context.store.practice.skills().pick(rng, focus)
    return lambda job: InHand(make_exercise(technique, level, rng, job))


def _preparing() -> Waiting:
    return Waiting(_("Estoy preparando el ejercicio…"))


class ExerciseRun(StepRun):
    def __init__(self, context: Context, focus: Focus, in_hand: InHand) -> None:
        self._focus, self._in_hand = focus, in_hand
        self._ready: InHand | None = None
        self._is_making = False
        super().__init__(context, self._title, self._step, in_hand.draft)
        self._record()

    @property
    def exercise(self) -> Exercise:
        return self._in_hand.exercise

    def tools(self) -> list[Action]:
        return [self._skipping(_("Otro"))]

    def resume(self) -> None:
        def keep(in_hand: InHand) -> None:
            self._ready, self._is_making = in_hand, False

        if self._ready is None and not self._is_making:
            self._is_making = True
            self.jobs.think(_making(self._context, self._focus), keep)

    def go_on(self) -> None:
        """What has come back takes turns with what is new."""
        self._mark(is_solved=False)
        self.jobs.cancel()
        self._is_making = False
        if not self._in_hand.is_comeback and (comeback := _comeback(self._context, self._focus)):
            self._take_up(comeback)
        elif ready := self._ready:
            self._ready = None
            self._take_up(ready)
        else:
            self.jobs.think(_making(self._context, self._focus), self._take_up, _preparing())

    def _take_up(self, in_hand: InHand) -> None:
        self._in_hand, self._is_making = in_hand, False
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
        if self._in_hand.is_comeback:
            return self.exercise.as_step(_("Este ya lo habías visto. ¿Te sale ahora?"))
        return self.exercise.as_step()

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
