"""Entering a number."""

from dataclasses import replace

from tutor.activity.actions import Action, Keypad, Look, retyped
from tutor.activity.board.pieces import pieces_in
from tutor.activity.board.scene import Note, Scene, Tone
from tutor.activity.steps.attempt import Attempt, worths
from tutor.course.steps.count import Count
from tutor.i18n import _


class CountAttempt(Attempt[Count]):
    typed = ""
    _is_checked = False

    def scene(self) -> Scene:
        if not (self.is_closed and self.step.terms):
            return super().scene()
        counted = self._rows[-(len(self.step.opening) or 1) :]
        return replace(super().scene(), tallies=worths(self.step.terms, pieces_in(counted)))

    @property
    def keypad(self) -> Keypad:
        return Keypad(self.typed, self.press, not self.is_closed)

    def _ways_to_answer(self) -> list[Action]:
        # Where there is one try, a slip of the finger must not spend it.
        may_check = bool(self.typed) or not self._host.gives_one_try
        return [Action(_("Revisar"), self.check, Look.PRIMARY, may_check)]

    def press(self, key: str) -> None:
        if not self.is_closed:
            # After a wrong answer, typing starts a new one.
            self.typed = retyped(self.typed, key, digit_replaces=self._is_checked)
            self._is_checked = False
            self._host.changed()

    def check(self) -> None:
        self._is_checked = True
        if self.typed:
            self._conclude(self.step.judge(int(self.typed)))
        else:
            self._note = Note(Tone.HINT, _("Primero escribe el número con los botones."))
            self._host.changed()

    def _reveal(self) -> None:
        self.typed = str(self.step.answer)
        is_told = self.typed in self.step.success
        self._give_away("" if is_told else self.step.worked_sum(), self.step.success)
