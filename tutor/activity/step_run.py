"""Steps taken one after another: a lesson, exercises, the exam, or a turn tried again."""

from collections.abc import Callable
from typing import Any

from tutor.activity.attempts import Answering, Attempt, Choosing, Classifying, Counting, Reading
from tutor.activity.context import Context
from tutor.activity.play_attempts import Solving, Watching
from tutor.activity.scene import Note
from tutor.course import lesson as steps
from tutor.storage.drafts import SavedDraft

_ATTEMPTS: dict[type[steps.Step], type[Attempt[Any]]] = {
    steps.Explanation: Reading,
    steps.Demonstration: Watching,
    steps.Choice: Choosing,
    steps.Sorting: Classifying,
    steps.Question: Answering,
    steps.Count: Counting,
}


class StepRun:
    """By itself it is one step, and keeps no record of it."""

    offers_drawing = False
    offers_hints = True

    def __init__(
        self, context: Context, title: str, step: steps.Step, saved: SavedDraft | None = None
    ) -> None:
        self.title = title
        self.is_finished = False
        self.on_change: Callable[[], None] = lambda: None
        self._context = context
        self.attempt = self._attempt_at(step, saved)

    @property
    def progress(self) -> tuple[int, int] | None:
        """Which step this is, from 1, and of how many."""
        return None

    @property
    def remarks(self) -> list[Note]:
        """Said after the step's text."""
        return []

    @property
    def skip_label(self) -> str:
        """Empty unless a step may be left unanswered."""
        return ""

    @property
    def can_go_back(self) -> bool | None:
        """None where there is never a way back."""
        return None

    def go_back(self) -> None:
        """To the step before."""

    def resume(self) -> None:
        """It has come to the front."""

    def go_on(self) -> None:
        self.is_finished = True
        self.on_change()

    def _begin(self, step: steps.Step) -> None:
        self.attempt = self._attempt_at(step)
        self._changed()

    def _attempt_at(self, step: steps.Step, saved: SavedDraft | None = None) -> Attempt[Any]:
        if isinstance(step, steps.Puzzle):
            return Solving(step, self._changed, self._context.background, saved)
        return _ATTEMPTS[type(step)](step, self._changed)

    def _changed(self) -> None:
        self._record()
        self.on_change()

    def _record(self) -> None:
        """Called at every move."""
