"""Puzzles that ask the judge: a game's ending, and whether to lay or to hold. Neither is rated."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action
from tutor.activity.context import Context
from tutor.activity.learn.ahead import Ahead, preparing
from tutor.activity.learn.sight import learners_sight
from tutor.activity.steps.ending import EndingAttempt
from tutor.activity.steps.run import StepRun
from tutor.activity.worker import Job, Jobs
from tutor.course.steps.short_game import LEARNER
from tutor.i18n import _
from tutor.rules.game import Game
from tutor.rules.record import after_turns
from tutor.rules.tiles import flatten
from tutor.storage.drafts import SavedDraft
from tutor.storage.practice import SavedEnding
from tutor.training.dilemmas import Dilemma, dilemma
from tutor.training.endings import TURNS, Ending, ending

Opener = Callable[[StepRun], None]


def take_dilemma(context: Context, jobs: Jobs, then: Opener) -> None:
    jobs.think(
        _making_a_dilemma(context), lambda step: then(DilemmaRun(context, step)), preparing()
    )


def _making_a_dilemma(context: Context) -> Callable[[Job], Dilemma]:
    sight = learners_sight(context.store)
    return partial(dilemma, context.spare_rng(), context.settings.rules, sight)


class DilemmaRun(StepRun):
    offers_hints = False
    gives_one_try = True

    def __init__(self, context: Context, step: Dilemma) -> None:
        super().__init__(context, _("¿Bajar o guardar?"), step)
        self._ahead = Ahead[Dilemma](self.jobs)

    def resume(self) -> None:
        self._ahead.prepare(self.occasion, _making_a_dilemma(self._context))

    def go_on(self) -> None:
        def take_up(step: Dilemma) -> None:
            self._begin(step)
            self.resume()

        self._ahead.take(self.occasion, _making_a_dilemma(self._context), take_up)


class EndingDoor:
    """The way to the ending that is due. For one who plays them, it is made ahead."""

    def __init__(self, context: Context, jobs: Jobs) -> None:
        self._context = context
        self._record = context.store.practice.ending
        self._ahead = Ahead[Ending](jobs)

    def prepare(self) -> None:
        if saved := self._record.get():
            self._ahead.prepare(saved, _making_an_ending(self._context, saved))

    def take(self, then: Opener) -> None:
        context = self._context
        saved = self._record.get() or SavedEnding(context.rng.getrandbits(32))
        self._record.put(saved)
        making = _making_an_ending(context, saved)
        self._ahead.take(saved, making, lambda step: then(EndingRun(context, saved, step)))


def _making_an_ending(context: Context, saved: SavedEnding) -> Callable[[Job], Ending]:
    was_begun = partial(_leads_to, saved.draft) if saved.draft else None
    sight = learners_sight(context.store)
    return partial(ending, saved.seed, context.settings.rules, sight, was_begun=was_begun)


def _leads_to(draft: SavedDraft, start: Game) -> bool:
    try:
        game = after_turns(start, draft.turns)
    except ValueError:
        return False
    in_sight = flatten(game.table) + game.racks[LEARNER]
    return sorted(in_sight) == sorted(flatten(draft.table) + flatten(draft.rack))


class EndingRun(StepRun):
    def __init__(self, context: Context, saved: SavedEnding, step: Ending) -> None:
        self._seed = saved.seed
        super().__init__(context, _("Finales"), step, saved.draft)
        self._ahead = Ahead[Ending](self.jobs)

    def resume(self) -> None:
        self._ahead.prepare(*self._next_one)

    def tools(self) -> list[Action]:
        return [self._skipping(_("Otro"))]

    def go_on(self) -> None:
        def take_up(step: Ending) -> None:
            self._seed += 1
            self._begin(step)
            self.resume()

        self._ahead.take(*self._next_one, take_up)

    @property
    def _next_one(self) -> tuple[int, Callable[[Job], Ending]]:
        return self._seed + 1, _making_an_ending(self._context, SavedEnding(self._seed + 1))

    def _remark(self) -> str:
        attempt = self.attempt
        if (
            not isinstance(attempt, EndingAttempt)
            or not attempt.desk.is_in_turn
            or attempt.desk.said
        ):
            return ""
        turn = min(TURNS, len(attempt.game.turns_of(LEARNER)) + 1)
        return _("Turno {turn} de {turns}.").format(turn=turn, turns=TURNS)

    def _record(self) -> None:
        saved = SavedEnding(self._seed, self.attempt.saved_draft)
        if self.attempt.is_solved:
            saved = SavedEnding(self._seed + 1)
        self._context.store.practice.ending.put(saved)
