"""Playing an ending. The judge looks at each turn before the rival answers it."""

from dataclasses import replace
from functools import partial

from tutor.activity.board.pieces import pick
from tutor.activity.board.scene import Note, Scene, Tone
from tutor.activity.steps.short_game import ShortGameAttempt, ShortLoop
from tutor.activity.worker import Jobs
from tutor.coach.reasons import what_was_better
from tutor.course.steps.short_game import LEARNER
from tutor.i18n import _
from tutor.judge.appraisal import Appraisal, appraise
from tutor.judge.sight import Sight
from tutor.rules.game import NoPlay
from tutor.rules.tiles import without
from tutor.storage.drafts import SavedDraft
from tutor.training.endings import TURNS, Ending


def _has_failed(appraisal: Appraisal) -> bool:
    return appraisal.is_mistake or appraisal.overlooks_a_play


class _EndingLoop(ShortLoop):
    def __init__(self, step: Ending, saved: SavedDraft | None, jobs: Jobs) -> None:
        self._sight = step.sight
        self.last: Appraisal | None = None  # of the turn that has ended it
        super().__init__(step, saved, jobs)

    @property
    def sight(self) -> Sight:
        return self._sight

    def _ask_the_rival(self) -> None:
        before, turn = self.game.turns_of(LEARNER)[-1]
        after = None if isinstance(turn, NoPlay) else turn
        self._jobs.think(partial(appraise, before.view(LEARNER), self.sight, after), self._go_on)

    def _go_on(self, appraisal: Appraisal) -> None:
        if _has_failed(appraisal) or len(self.game.turns_of(LEARNER)) >= TURNS:
            self.last = appraisal
            self.on_change()
        else:
            super()._ask_the_rival()


class EndingAttempt(ShortGameAttempt):
    step: Ending
    _loop: _EndingLoop

    @property
    def may_go_on(self) -> bool:
        return self._loop.is_over or self._loop.last is not None

    @property
    def notes(self) -> list[Note]:
        last, outcome = self._loop.last, self.game.outcome
        if last and _has_failed(last):
            return [Note(Tone.WRONG, what_was_better(last))]
        if not self.is_solved:
            return super().notes
        if outcome is None:
            text = _("Elegiste bien en los tres turnos.")
        elif LEARNER in outcome.winners:
            text = _("Elegiste bien, y además ganaste.")
        else:
            text = _("Ganó {name}, pero tú elegiste bien.").format(name=self._name)
        return [Note(Tone.RIGHT, text, _("**✓ ¡Resuelto!**"))]

    @property
    def saved_draft(self) -> SavedDraft | None:
        return None if self.may_go_on else super().saved_draft

    def scene(self) -> Scene:
        scene, last = super().scene(), self._loop.last
        if last is None or not _has_failed(last):
            return scene
        overlooked = without(last.advised.choice.laid, last.taken.choice.laid)
        return replace(scene, lit=frozenset(pick(overlooked, self.desk.draft.rack.pieces)))

    @property
    def _is_won(self) -> bool:
        last = self._loop.last
        return self.may_go_on and not (last and _has_failed(last))

    def _new_loop(self, saved: SavedDraft | None) -> _EndingLoop:
        return _EndingLoop(self.step, saved, self._host.jobs)
