"""A lesson being taken: which step is on, saved at every move."""

from collections.abc import Callable
from typing import Any

from tutor.activity.attempts import Answering, Attempt, Choosing, Classifying, Counting, Reading
from tutor.activity.play_attempts import Solving, Watching
from tutor.activity.standing import note_latest, step_index
from tutor.course import lesson as steps
from tutor.course.lesson import Lesson, Puzzle
from tutor.storage.store import SavedDraft, Store

_ATTEMPTS: dict[type[steps.Step], type[Attempt[Any]]] = {
    steps.Explanation: Reading,
    steps.Demonstration: Watching,
    steps.Choice: Choosing,
    steps.Sorting: Classifying,
    steps.Question: Answering,
    steps.Count: Counting,
}


class LessonRun:
    def __init__(self, lesson: Lesson, store: Store) -> None:
        self.lesson = lesson
        self.is_finished = False
        self.on_change: Callable[[], None] = lambda: None
        self._store = store
        progress = store.progress(lesson.id)
        self.index = step_index(lesson, progress)
        is_resumed = lesson.steps[self.index].id == progress.step
        self.attempt = self._attempt(progress.draft if is_resumed else None)
        self.attempt.hints_shown = progress.hints if is_resumed else 0
        note_latest(store, lesson)
        self._save()

    @property
    def offers_drawing(self) -> bool:
        """In all of a lesson's puzzles or in none, so that the button gives no answer away."""
        return any(isinstance(step, Puzzle) and step.goal.draw for step in self.lesson.steps)

    def go_on(self) -> None:
        if self.index + 1 < len(self.lesson.steps):
            self._go_to(self.index + 1)
        else:
            self.is_finished = True
            self._store.save_place(self.lesson.id, None)
            self.on_change()

    def go_back(self) -> None:
        self._go_to(max(0, self.index - 1))

    def _go_to(self, index: int) -> None:
        self.index = index
        self.attempt = self._attempt(None)
        self._changed()

    def _attempt(self, saved: SavedDraft | None) -> Attempt[Any]:
        step = self.lesson.steps[self.index]
        if isinstance(step, Puzzle):
            return Solving(step, self._changed, saved)
        return _ATTEMPTS[type(step)](step, self._changed)

    def _changed(self) -> None:
        self._save()
        self.on_change()

    def _save(self) -> None:
        attempt, lesson = self.attempt, self.lesson
        if attempt.is_solved:
            self._store.save_solved(lesson.id, attempt.step.id, unaided=not attempt.hints_shown)
            following = lesson.steps[self.index + 1 :]
            self._store.save_place(lesson.id, following[0].id if following else None)
        else:
            step_id = attempt.step.id
            self._store.save_place(lesson.id, step_id, attempt.saved_draft, attempt.hints_shown)
