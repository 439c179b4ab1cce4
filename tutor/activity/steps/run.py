"""Steps taken one after another: a lesson, exercises, the exam, or a turn tried again."""

from itertools import count
from typing import Any

from tutor.activity.actions import Action, Controls
from tutor.activity.board.scene import Note, Tone
from tutor.activity.context import Context
from tutor.activity.device import Sound
from tutor.activity.page import Page
from tutor.activity.reference import all_the_rules, citation
from tutor.activity.steps.attempt import Attempt
from tutor.activity.steps.kinds import ATTEMPTS
from tutor.coach.praise import cheer
from tutor.course.steps.short_game import ShortGame
from tutor.course.steps.step import Step
from tutor.rules.rulesets import RuleSet
from tutor.storage.drafts import SavedDraft


class StepRun(Page):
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
        self._heard: Note | None = None
        self.attempt = self._attempt_at(step, saved)

    @property
    def progress(self) -> tuple[int, int] | None:
        """Which step this is, from 1, and of how many."""
        return None

    @property
    def keeps_the_answer(self) -> bool:
        """While a solve would count as unaided, a correction says what is wrong and no more."""
        return False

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

    @property
    def controls(self) -> Controls:
        """Of the ways on, those with a picture are tools."""
        ways_on = self.attempt.ways_on()
        tools = [*self.tools(), *self.attempt.tools(), *(way for way in ways_on if way.icon)]
        cited = filter(None, (citation(self._context, note) for note in self.attempt.notes))
        rules = [all_the_rules(self._context)] if self.offers_rules else []
        corner = [*cited][:1] or rules
        main = (way for way in ways_on if not way.icon)
        return self._offering(*main, tools=tools, corner=corner, seldom=self.attempt.seldom())

    def press_key(self, name: str) -> bool:
        return self.attempt.press_key(name)

    def tools(self) -> list[Action]:
        """Those of the run, as against those of its step."""
        return []

    def go_on(self) -> None:
        self.is_finished = True
        self.go_back()

    def changed(self) -> None:
        self._record()
        self.on_change()
        self._make_sounds()

    def cheer(self) -> str:
        return cheer(next(self._cheers))

    def _make_sounds(self) -> None:
        attempt, device = self.attempt, self._context.device
        note = next(reversed(attempt.notes), None)
        if note and note != self._heard:
            if note.tone is Tone.RIGHT and attempt.is_solved:
                device.celebrate(is_grand=isinstance(attempt.step, ShortGame))
            elif note.tone in (Tone.RIGHT, Tone.WRONG):
                device.play(Sound.RIGHT if note.tone is Tone.RIGHT else Sound.AGAIN)
        self._heard = note

    def _remark(self) -> str:
        return ""

    def _skipping(self, label: str) -> Action:
        return Action(
            label, self.go_on, is_enabled=not self.attempt.may_go_on, icon="chevron-right"
        )

    def _begin(self, step: Step, saved: SavedDraft | None = None) -> None:
        self.jobs.cancel()
        self.occasion += 1
        self.attempt = self._attempt_at(step, saved)
        self.changed()

    def _attempt_at(self, step: Step, saved: SavedDraft | None = None) -> Attempt[Any]:
        return ATTEMPTS[type(step)](step, self, saved)

    def _record(self) -> None:
        """Called at every move."""
