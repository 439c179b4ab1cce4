"""Choosing between laying some tiles and holding them."""

from functools import partial

from tutor.activity.actions import Action
from tutor.activity.board.pieces import in_color_order, pick
from tutor.activity.board.scene import Scene
from tutor.activity.steps.attempt import Attempt, Host, Opponent, imagined_rival
from tutor.course.steps.step import Verdict
from tutor.i18n import _
from tutor.storage.drafts import SavedDraft
from tutor.training.dilemmas import Dilemma


class DilemmaAttempt(Attempt[Dilemma]):
    def __init__(self, step: Dilemma, host: Host, saved: SavedDraft | None = None) -> None:
        super().__init__(step, host)
        self._at_stake = frozenset(pick(step.laid, self._rack.pieces))

    def scene(self) -> Scene:
        return Scene(self._rows, self._rack, is_ordered=True, lit=self._at_stake)

    @property
    def opponent(self) -> Opponent:
        view = self.step.view
        seat = 1 - view.seat
        rival = imagined_rival(view.rack_sizes[seat], view.opened[seat])
        pile = Action(_("Montón"), partial(self.answer, False), is_enabled=not self.is_closed)
        return Opponent(rival, view.pool_size, pile)

    def answer(self, lays: bool) -> None:
        step = self.step
        if step.is_to_lay:
            self._lay(in_color_order(step.play))
        advice = _("Aquí conviene bajar.") if step.is_to_lay else _("Aquí conviene guardar.")
        self._conclude(Verdict(lays == step.is_to_lay, f"{advice} {step.reason}"))

    def _ways_to_answer(self) -> list[Action]:
        labels = {False: _("Guardar y tomar una"), True: _("Bajar")}
        return [Action(text, partial(self.answer, lays)) for lays, text in labels.items()]
