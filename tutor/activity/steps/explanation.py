"""Reading an explanation."""

from dataclasses import replace

from tutor.activity.board.pieces import pick, pieces_in
from tutor.activity.board.scene import Scene
from tutor.activity.steps.attempt import Attempt
from tutor.course.steps.explanation import Explanation


class ExplanationAttempt(Attempt[Explanation]):
    def scene(self) -> Scene:
        pieces = pieces_in(self._rows) + self._rack.pieces
        return replace(super().scene(), lit=frozenset(pick(self.step.highlight, pieces)))
