"""A step of any kind: its text beside the board, and the buttons that its kind needs."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tutor.activity.actions import Look
from tutor.activity.board.scene import Note, Tone
from tutor.activity.steps.run import StepRun
from tutor.i18n import _
from tutor.ui import theme
from tutor.ui.geometry.rect import Rect
from tutor.ui.platform.sounds import Sound
from tutor.ui.scale import px, text_px
from tutor.ui.screens.learn.answer_band import answer_buttons
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import GAP, SCROLL_BAR, Box, column, scrolling
from tutor.ui.widgets.cards import meter, note_card
from tutor.ui.widgets.keypad import keypad
from tutor.ui.widgets.text import SOFT, Text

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
        area = self.header(self.run.title, self._progress(), self._back)
        tools, ways_on = [*self.run.tools(), *attempt.tools()], attempt.ways_on()
        # Only the amber button may lie where a second tap on "Siguiente" would fall.
        if ways_on and ways_on[-1].look is not Look.PRIMARY:
            tools, ways_on = tools + ways_on, []
        area = self.footer(area, tools, ways_on)
        if self.is_portrait:
            aside, stage = area.cut_top(min(text_px(360), area.height * 0.44), px(GAP))
        else:
            aside, stage = area.cut_left(min(text_px(400), area.width * 0.42), px(GAP + 4))
        self.fill(aside, partial(self._words, aside), scroll_y=0 if attempt.notes else 1)
        stage = self._answers(stage)
        self.the_board().show(
            attempt.scene(),
            stage,
            desk=attempt.movable_desk,
            on_tap=attempt.on_tap,
            origin=(stage.right, stage.y) if attempt.is_solved else None,
        )

    def _answers(self, stage: Rect) -> Rect:
        """Returns what is left for the board. Long options scroll, and do not squeeze it."""
        attempt = self.run.attempt
        if attempt.keypad:
            band = keypad(attempt.keypad, stage.width)
        elif answers := attempt.answers():
            band, most = answer_buttons(answers, stage.width), stage.height * _MOST_FOR_ANSWERS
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
        return stage.cut_bottom(band.height, px(10))[1]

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

    def _words(self, aside: Rect, width: float) -> Box:
        """A little smaller, where that lets the question and the answer be read together."""
        run = self.run
        notes = [Note(Tone.PLAIN, run.attempt.step.text), *run.remarks, *run.attempt.notes]
        for size in (theme.LARGE + 1, theme.LARGE - 1, theme.BODY):
            sizes = [size] + [max(theme.BODY, size - 2)] * (len(notes) - 1)
            words = column([*map(note_card, notes, [width] * len(notes), sizes)], 10)
            if words.height <= aside.height:
                break
        return words

    def _progress(self) -> list[Box]:
        rules = [self.rules_button()] if self.run.offers_rules else []
        if self.run.progress is None:
            return [*rules]
        step, steps = self.run.progress
        label = Text(_("Paso {step} de {steps}").format(step=step, steps=steps), SOFT)
        bar = meter(step / steps, max(label.width, px(0 if self.is_portrait else 160)))
        return [column([label, bar], 3), *rules]


def opening_steps(screen: Screen) -> Callable[[StepRun], None]:
    """For a run that a job of that screen prepares."""
    return screen.at_the_front(lambda run: screen.navigator.open(StepScreen(screen.navigator, run)))
