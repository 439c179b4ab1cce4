"""Picking one of a question's options."""

from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.steps.attempt import Attempt
from tutor.course.steps.question import Question
from tutor.i18n import _
from tutor.text.prose import shortened

_LONGEST_QUOTE = 120


class QuestionAttempt(Attempt[Question]):
    _tried: frozenset[int] = frozenset()

    def answers(self) -> list[Action]:
        return [*map(self._button, range(len(self.step.options)))]

    def _button(self, index: int) -> Action:
        option, answer = self.step.options[index], partial(self.answer, index)
        right, wrong = f"✓ {option.text}", f"✗ {option.text}"
        if index not in self._tried:
            return Action(option.text, answer, is_enabled=not self.is_closed, alternates=[right])
        if option.is_right:
            return Action(right, answer, Look.CHOSEN)
        return Action(wrong, answer, is_enabled=False)

    def answer(self, index: int) -> None:
        if not self.is_closed:
            self._tried |= {index}
            self._conclude(self.step.judge(index))

    def _reveal(self) -> None:
        index = next(i for i, option in enumerate(self.step.options) if option.is_right)
        self._tried |= {index}
        text = self.step.options[index].text
        text = shortened(text, _LONGEST_QUOTE) if len(text) > _LONGEST_QUOTE else text
        answer = _("La respuesta es «{option}».").format(option=text.rstrip("."))
        self._give_away(answer, self.step.judge(index).text)
