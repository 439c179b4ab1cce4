"""Exercises, one after another, at the learner's level. The next one is made ahead."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from tutor.activity.actions import Action, Door
from tutor.activity.context import Context
from tutor.activity.learn.ahead import Ahead, preparing
from tutor.activity.steps.run import StepRun
from tutor.activity.worker import Job, Jobs
from tutor.course.steps.explanation import Explanation
from tutor.course.steps.puzzle import Puzzle
from tutor.i18n import _
from tutor.moves.move import Technique
from tutor.paper.worksheets import Worksheet, of_exercises
from tutor.storage.practice import PLACEMENT_SLOT, InHand, retry_slot
from tutor.training import asks
from tutor.training.asks import Ask
from tutor.training.exercise import Exercise
from tutor.training.making import make_exercise, make_while_watched
from tutor.training.rating import AIM, Rating, orders_for
from tutor.training.techniques import Grasp, to_work_on

_ON_A_WORKSHEET = 8
_TO_BE_PLACED = 6  # exercises
_DAYS_ON_THE_GRAPH = 60
_ONE_WHO_KNOWS = Rating(skill=1.0)


class Focus(NamedTuple):
    """Which exercises are wanted. None is any technique, and the learner's own level."""

    technique: Technique | None = None
    level: int | None = None


class ExerciseMenu:
    """The ways into exercises. Its searches are those of the page that offers it."""

    level: int | None = None

    def __init__(self, context: Context, jobs: Jobs) -> None:
        self._context = context
        self._jobs = jobs

    @property
    def rating(self) -> Rating | None:
        return self._context.store.practice.rating()

    def points(self, days: int = _DAYS_ON_THE_GRAPH) -> list[int]:
        return self._context.store.practice.points(days)

    @property
    def grasps(self) -> dict[Technique, Grasp]:
        results = self._context.store.practice.results()
        return {t: Grasp.of([r.is_solved for r in results if r.technique is t]) for t in Technique}

    def to_work_on(self, grasps: Mapping[Technique, Grasp]) -> Technique:
        return to_work_on(grasps, self.rating or Rating())

    def practise(self, technique: Technique | None, then: Callable[["ExerciseRun"], None]) -> None:
        context, focus = self._context, Focus(technique, self.level)
        practice = context.store.practice

        def begin(in_hand: InHand) -> None:
            then(ExerciseRun(context, focus, in_hand, practice.free_slot()))

        for slot, left in practice.left_half_made().items():
            if _suits(left.exercise, focus):
                then(ExerciseRun(context, focus, left, slot))
                return
        if missed := comeback(context, focus):
            begin(missed)
        else:
            self._jobs.think(making(context, focus), begin, preparing())

    @property
    def placement_left(self) -> str:
        """How far a level test got, if one was left half way."""
        answered = self._context.store.practice.placed_so_far
        text = _("Llevas {answered} de {count} ejercicios")
        return text.format(answered=answered, count=_TO_BE_PLACED) if answered else ""

    def level_test(self, then: Callable[["ExerciseRun"], None]) -> Door:
        label = _("Seguir con mi prueba") if self.placement_left else _("Ya sé jugar")
        take = Action(label, partial(self.get_placed, then), icon="target")
        return Door(take, self.placement_left or _("Seis ejercicios para conocer tu nivel"))

    def get_placed(self, then: Callable[["ExerciseRun"], None]) -> None:
        """For someone who says that they know the game. It goes on from where it was left."""
        context, left = self._context, self._context.store.practice.in_hand.get(PLACEMENT_SLOT)

        def begin(in_hand: InHand) -> None:
            placed = in_hand._replace(placed=left.placed if left else 0)
            then(LevelTest(context, Focus(), placed, PLACEMENT_SLOT))

        if left and left.draft:
            begin(left)
        else:
            self._jobs.think(making(context, Focus(), start=_ONE_WHO_KNOWS), begin, preparing())

    def worksheet(self) -> Callable[[Job], Worksheet]:
        rng, rating = self._context.spare_rng(), self.rating or Rating()
        orders = orders_for(None, self.level, self._context.settings.rules)

        def make(job: Job) -> Worksheet:
            made: list[Exercise] = []
            for done in range(_ON_A_WORKSHEET):
                job.report(done, _ON_A_WORKSHEET)
                made.append(
                    make_exercise(rating.pick(orders, [e.ask for e in made], rng), rng, job)
                )
            return of_exercises(made)

        return make


def _suits(exercise: Exercise, focus: Focus) -> bool:
    levels = {order.level for order in orders_for(*focus, exercise.position.rules)}
    return focus.technique in (None, exercise.technique) and exercise.level in levels


def comeback(context: Context, focus: Focus) -> InHand | None:
    practice = context.store.practice
    for exercise in practice.due(context.today()):
        if _suits(exercise, focus):
            draft = practice.draft_of(exercise, retry_slot(exercise))
            return InHand(exercise, is_comeback=True, draft=draft)
    return None


def making(
    context: Context,
    focus: Focus,
    recent: Sequence[Ask] = (),
    aim: float = AIM,
    start: Rating | None = None,
) -> Callable[[Job], InHand]:
    rng, rating = context.spare_rng(), context.store.practice.rating() or start or Rating()
    order = rating.pick(orders_for(*focus, context.settings.rules), recent, rng, aim)
    return lambda job: InHand(make_while_watched(order, rng, job))


class ExerciseRun(StepRun):
    _aim = AIM
    _start: Rating | None = None  # of someone who has no rating yet

    def __init__(self, context: Context, focus: Focus, in_hand: InHand, slot: str) -> None:
        self._focus, self._in_hand = focus, in_hand
        self._slot = slot
        self._asked = [in_hand.exercise.ask]
        self._change: int | None = None  # that this exercise has made in the rating
        self.offers_drawing = self.exercise.ask is asks.ANY
        super().__init__(context, self._title, self._step, in_hand.draft)
        self._ahead = Ahead[InHand](self.jobs)
        self._record()

    @property
    def exercise(self) -> Exercise:
        return self._in_hand.exercise

    @property
    def keeps_the_answer(self) -> bool:
        return not self._in_hand.is_marked

    def tools(self) -> list[Action]:
        return [self._skipping(_("Otro"))]

    def resume(self) -> None:
        self._ahead.prepare(len(self._asked), self._next_one)

    def go_on(self) -> None:
        """What has come back takes turns with what is new."""
        self._mark(is_solved=False)
        self.jobs.cancel()
        if missed := self._due_next():
            self._take_up(missed)
        else:
            self._ahead.take(len(self._asked), self._next_one, self._take_up)

    @property
    def _next_one(self) -> Callable[[Job], InHand]:
        return making(self._context, self._focus, self._asked, self._aim)

    def _due_next(self) -> InHand | None:
        return None if self._in_hand.is_comeback else comeback(self._context, self._focus)

    def _take_up(self, in_hand: InHand) -> None:
        self._in_hand = in_hand
        self._change = None
        self._asked.append(self.exercise.ask)
        self.title, self.offers_drawing = self._title, self.exercise.ask is asks.ANY
        self._begin(self._step, in_hand.draft)
        self.resume()

    @property
    def _title(self) -> str:
        return _("Ejercicio de nivel {level}").format(level=self.exercise.level)

    @property
    def _step(self) -> Puzzle:
        if self.exercise.is_from_a_game:
            return self.exercise.as_step(_("Esto pasó en una de tus partidas."))
        if self._in_hand.is_comeback:
            return self.exercise.as_step(_("Este ya lo habías visto."))
        return self.exercise.as_step()

    def _remark(self) -> str:
        rating = self._context.store.practice.rating()
        if self._change is None or rating is None or not self.attempt.may_go_on:
            return ""
        change = f"{self._change:+}".replace("-", "−")
        return _("Tu puntaje: **{points}** ({change}).").format(points=rating.points, change=change)

    def _record(self) -> None:
        attempt = self.attempt
        if attempt.hints_shown or attempt.has_erred or attempt.is_solved:
            self._mark(is_solved=not (attempt.hints_shown or attempt.has_erred))
        self._keep()

    def _keep(self) -> None:
        in_hand = self._context.store.practice.in_hand
        if self.attempt.is_solved:
            in_hand.delete(self._slot)
        else:
            in_hand.put(self._in_hand._replace(draft=self.attempt.saved_draft), self._slot)

    def _mark(self, is_solved: bool) -> None:
        if self._in_hand.is_marked:
            return
        self._in_hand = self._in_hand._replace(is_marked=True)
        practice, today = self._context.store.practice, self._context.today()
        # One that was seen before, or that a game made, would mislead the rating.
        if not self._in_hand.is_comeback:
            self._change = practice.record(self.exercise, is_solved, today, self._start)
        practice.space_out(self.exercise, today, is_solved)


class Round(ExerciseRun):
    """So many exercises and no more, each chosen by how the last went."""

    length: int

    @property
    def progress(self) -> tuple[int, int]:
        return self._in_hand.placed + (not self._in_hand.is_marked), self.length

    def tools(self) -> list[Action]:
        return [self._skipping(_("No me sale"))]

    def resume(self) -> None:
        """None is made ahead."""

    def go_on(self) -> None:
        self._mark(is_solved=False)
        # With no draft, the next is made if the wait for it is given up.
        self._context.store.practice.in_hand.put(self._in_hand._replace(draft=None), self._slot)
        if self._in_hand.placed < self.length:
            super().go_on()
        else:
            self._end()

    def _end(self) -> None:
        raise NotImplementedError

    def _take_up(self, in_hand: InHand) -> None:
        super()._take_up(in_hand._replace(placed=self._in_hand.placed))

    def _mark(self, is_solved: bool) -> None:
        if not self._in_hand.is_marked:
            self._in_hand = self._in_hand._replace(placed=self._in_hand.placed + 1)
        super()._mark(is_solved)

    def _keep(self) -> None:
        in_hand = self._in_hand._replace(draft=self.attempt.saved_draft)
        self._context.store.practice.in_hand.put(in_hand, self._slot)


class LevelTest(Round):
    """A few even bets. Nothing counts until one is answered."""

    length = _TO_BE_PLACED
    _aim = 0.5
    _start = _ONE_WHO_KNOWS
    _is_over = False

    def tools(self) -> list[Action]:
        return [] if self._is_over else super().tools()

    def go_on(self) -> None:
        if self._is_over:
            StepRun.go_on(self)
        else:
            super().go_on()

    def _end(self) -> None:
        self._is_over, self._change = True, None
        self._begin(self._result)

    def _due_next(self) -> None:
        """What has been seen before would tell nothing."""

    def _keep(self) -> None:
        if self._in_hand.placed < self.length:
            super()._keep()
        else:
            self._context.store.practice.in_hand.delete(self._slot)

    @property
    def _result(self) -> Explanation:
        text = _(
            "**Tu puntaje es {points}.** Quien empieza tiene {start}; quien reacomoda toda la "
            "mesa, unos 1300. Desde ahora, los ejercicios son a tu medida."
        )
        rating, position = self._context.store.practice.rating() or Rating(), self.exercise.position
        text = text.format(points=rating.points, start=Rating().points)
        return Explanation(id="", text=text, table=position.table, rack=position.rack)

    @property
    def _title(self) -> str:
        return _("Para conocer tu nivel")
