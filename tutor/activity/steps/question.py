"""Picking one of a question's options."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.board.pieces import Piece
from tutor.activity.board.scene import Scene
from tutor.activity.steps.attempt import Attempt, Tableau
from tutor.coach.faults import what_it_lacks
from tutor.course.steps.question import Question
from tutor.i18n import _
from tutor.rules.melds import is_meld
from tutor.text.prose import shortened

_LONGEST_QUOTE = 120


class QuestionAttempt(Attempt[Question]):
    _tried: frozenset[int] = frozenset()

    def scene(self) -> Scene:
        lacks = {
            row.id: what_it_lacks(row.tiles)
            for row in self._rows
            if self._tried and self.step.proposal
        }
        return replace(
            super().scene(), faults={row: words for row, words in lacks.items() if words}
        )

    @property
    def tableau(self) -> Tableau | None:
        seats = ((option.seat, index) for index, option in enumerate(self.step.options))
        taps = {seat: self._button(index) for seat, index in seats if seat is not None}
        tableau = super().tableau
        return tableau and tableau._replace(taps=taps)

    @property
    def on_send(self) -> Callable[[Piece | None, bool], None] | None:
        """Where there is one try, a slip of the finger must not spend it."""
        is_open = not (self.is_closed or self._host.gives_one_try)
        return self._send if self.step.proposal and is_open else None

    def _send(self, piece: Piece | None, is_to_the_rack: bool) -> None:
        """To begin the play that is asked about is to say that it is legal."""
        proposal, options = self.step.proposal, enumerate(self.step.options)
        yes = next((index for index, option in options if option.says_legal), None)
        to_lay = proposal.position.laid(proposal.after) if proposal else ()
        if piece and piece.tile in to_lay and not is_to_the_rack and yes is not None:
            self.answer(yes)
        elif piece:
            self._point_to_the_buttons()

    def answers(self) -> list[Action]:
        options = enumerate(self.step.options)
        return [self._button(index) for index, option in options if option.seat is None]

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
            self._try(index)
            self._conclude(self.step.judge(index))

    def _try(self, index: int) -> None:
        """The turn is shown, unless it is illegal and would look right."""
        self._tried |= {index}
        proposal = self.step.proposal
        if proposal and (proposal.is_legal or not all(map(is_meld, proposal.after))):
            self._lay(proposal.after)

    def _reveal(self) -> None:
        index = next(i for i, option in enumerate(self.step.options) if option.is_right)
        self._try(index)
        text = self.step.options[index].text
        text = shortened(text, _LONGEST_QUOTE) if len(text) > _LONGEST_QUOTE else text
        answer = _("La respuesta es «{option}».").format(option=text.rstrip("."))
        self._give_away(answer, self.step.judge(index).text)
