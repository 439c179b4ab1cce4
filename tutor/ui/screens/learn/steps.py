"""A step of any kind: the teacher's words, the board, and the buttons that its kind needs."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tutor.activity.board.scene import Note, Tone
from tutor.activity.steps.run import StepRun
from tutor.ui.geometry.rect import Rect
from tutor.ui.platform.sounds import Sound
from tutor.ui.scale import is_phone, px
from tutor.ui.screens.learn.answer_band import answer_buttons
from tutor.ui.screens.learn.speech import progress_heading, speech, speech_height
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.action_bar import gap, put_buttons
from tutor.ui.widgets.boxes import SCROLL_BAR, scrolling
from tutor.ui.widgets.buttons import bar_height
from tutor.ui.widgets.keypad import keypad

_MOST_FOR_WORDS = 0.36
_LEAST_FOR_THE_BOARD = 220  # dp
_MOST_FOR_ANSWERS = 0.45  # of the stage's height


class StepScreen(Screen):
    def __init__(
        self,
        navigator: Navigator,
        run: StepRun,
        back: str = "",
        then: Callable[[], None] | None = None,
    ) -> None:
        """`then` is for when the run is finished; without it, it goes back."""
        super().__init__(navigator, run)
        self.run = run
        self._back, self._then = back, then or navigator.back
        self._heard: Note | None = None
        self._answers_view: tuple[object, Any] = None, None  # the attempt, and what scrolls

    def build(self) -> None:
        attempt = self.run.attempt
        stage = self._answers(self._words(self._buttons(self._top_bar())))
        self.the_board().show(
            attempt.scene(),
            stage,
            desk=attempt.movable_desk,
            on_tap=attempt.on_tap,
            origin=(stage.right, stage.y) if attempt.is_solved else None,
        )

    def _top_bar(self) -> Rect:
        run = self.run
        middle, rest = self.top_bar(self._back, None if run.offers_rules else [])
        make = partial(progress_heading, run.title, run.progress, *middle.size)
        self.page.put(self.kept((run.title, run.progress), make), *middle.pos)
        return rest

    def _buttons(self, area: Rect) -> Rect:
        """Their rows do not change within a step, so neither does the room of the board."""
        attempt = self.run.attempt
        tools, ways_on = [*self.run.tools(), *attempt.tools()], attempt.ways_on()
        needs_two_rows = self.is_portrait and len(tools) > 2
        tools += [action for action in ways_on if action.icon]
        ways_on = [action for action in ways_on if not action.icon]
        for left, right in [([], ways_on), (tools, [])] if needs_two_rows else [(tools, ways_on)]:
            band, area = area.cut_bottom(bar_height(), gap())
            put_buttons(self.page, band, left, right, self.button)
        return area

    def _words(self, area: Rect) -> Rect:
        """Returns what is left for the board, which is the same whatever is said."""
        run, step = self.run, self.run.attempt.step
        if is_phone() and not self.is_portrait:
            place, rest = area.cut_left(area.width * 0.36, gap())
        else:
            wanted = speech_height(
                step.text,
                area.width,
                has_notes=step.is_interactive or run.attempt.scene().turn is not None,
            )
            most = area.height * (_MOST_FOR_WORDS if step.is_interactive else 0.5)
            place, rest = area.cut_top(min(wanted, most), gap())
        notes = (*run.remarks, *run.attempt.notes)
        make = partial(speech, step.text, notes, *place.size)
        self.page.put(self.kept((step.text, notes, place), make), *place.pos)
        return rest

    def _answers(self, stage: Rect) -> Rect:
        """Returns what is left for the board. Long options scroll, and do not squeeze it."""
        attempt = self.run.attempt
        if attempt.keypad:
            band = keypad(attempt.keypad, stage.width)
        elif answers := attempt.answers():
            band = answer_buttons(answers, stage.width)
            most = min(stage.height * _MOST_FOR_ANSWERS, stage.height - px(_LEAST_FOR_THE_BOARD))
            most = max(most, px(84))
            if band.height > most:
                scrolled, view = self._answers_view
                band = scrolling(
                    answer_buttons(answers, stage.width - px(SCROLL_BAR)),
                    stage.width,
                    most,
                    view.scroll_y if scrolled is attempt else 1,
                )
                self._answers_view = attempt, band.children[0]
        else:
            return stage
        self.page.put(band, *stage.pos)
        return stage.cut_bottom(band.height, gap())[1]

    def press_key(self, name: str) -> bool:
        return self.run.attempt.press_key(name)

    def _changed(self) -> None:
        if self.run.is_finished:
            self._then()
            return
        self.refresh()
        note = next(reversed(self.run.attempt.notes), None)
        if note and note is not self._heard:
            if note.tone is Tone.RIGHT and self.run.attempt.is_solved:
                self.celebrate(self.the_board().layout.felt.center)
            elif note.tone in (Tone.RIGHT, Tone.WRONG):
                self.play(Sound.RIGHT if note.tone is Tone.RIGHT else Sound.AGAIN)
        self._heard = note


def opening_steps(screen: Screen) -> Callable[[StepRun], None]:
    """For a run that a job of that screen prepares."""
    return screen.at_the_front(lambda run: screen.navigator.open(StepScreen(screen.navigator, run)))
