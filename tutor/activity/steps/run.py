"""Steps taken one after another: a lesson, exercises, the exam, or a turn tried again."""

from itertools import count
from typing import Any

from tutor.activity.actions import Action
from tutor.activity.board.scene import Note, Tone
from tutor.activity.context import Activity, Context
from tutor.activity.steps.attempt import Attempt
from tutor.activity.steps.kinds import ATTEMPTS
from tutor.coach.praise import cheer
from tutor.course.steps.step import Step
from tutor.rules.rulesets import RuleSet
from tutor.storage.drafts import SavedDraft


class StepRun(Activity):
    """By itself it is one step, and keeps no record of it."""

    offers_drawing = False
    offers_hints = True
    offers_rules = True
    gives_one_try = False
    corrects_at_once = False

    def __init__(
        self, context: Context, title: str, step: Step, saved: SavedDraft | None = None
    ) -> None:
        super().__init__(context)
        self.title = title
        self.is_finished = False
        self._cheers = count()
        self.attempt = self._attempt_at(step, saved)

    @property
    def progress(self) -> tuple[int, int] | None:
        """Which step this is, from 1, and of how many."""
        return None

    @property
    def rules(self) -> RuleSet:
        step: Step = self.attempt.step
        return step.edition

    @property
    def notes(self) -> list[Note]:
        """Those of its step, with whatever the run adds to the last."""
        notes, remark = self.attempt.notes, self._remark()
        if not remark:
            return notes
        last = notes[-1] if notes else Note(Tone.PLAIN, "")
        return [*notes[:-1], last._replace(text=f"{last.text} {remark}".strip())]

    def tools(self) -> list[Action]:
        """Those of the run, as against those of its step."""
        return []

    def go_on(self) -> None:
        self.is_finished = True
        self.on_change()

    def changed(self) -> None:
        self._record()
        self.on_change()

    def cheer(self) -> str:
        return cheer(next(self._cheers))

    def _remark(self) -> str:
        return ""

    def _skipping(self, label: str) -> Action:
        return Action(
            label, self.go_on, is_enabled=not self.attempt.may_go_on, icon="chevron-right"
        )

    def _begin(self, step: Step) -> None:
        self.jobs.cancel()
        self.attempt = self._attempt_at(step)
        self.changed()

    def _attempt_at(self, step: Step, saved: SavedDraft | None = None) -> Attempt[Any]:
        return ATTEMPTS[type(step)](step, self, saved)

    def _record(self) -> None:
        """Called at every move."""
