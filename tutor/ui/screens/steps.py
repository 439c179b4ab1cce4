"""A step of any kind: its text beside the board, and the buttons that its kind needs."""

from collections.abc import Callable
from functools import partial

from tutor.activity.attempts import Choosing, Counting
from tutor.activity.play_attempts import Solving, Watching
from tutor.activity.scene import Note, Tone
from tutor.activity.step_run import StepRun
from tutor.i18n import _
from tutor.ui import theme
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import px, text_px
from tutor.ui.screens import desk_actions
from tutor.ui.screens.answer_band import answer_band
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.sounds import Sound
from tutor.ui.widgets.boxes import GAP, Box, column
from tutor.ui.widgets.buttons import Action, Look
from tutor.ui.widgets.cards import meter, note_card
from tutor.ui.widgets.text import SOFT, Text

_FEWEST_TILES_TO_SORT = 8


class StepScreen(Screen):
    def __init__(
        self,
        navigator: Navigator,
        run: StepRun,
        back: str = "",
        then: Callable[[], None] | None = None,
    ) -> None:
        """`then` is for when the run is finished; without it, it goes back."""
        super().__init__(navigator)
        self.run = run
        self._back, self._then = back, then or navigator.back
        self._heard: Note | None = None
        run.on_change = self._changed

    def enter(self) -> None:
        self.run.resume()

    def build(self) -> None:
        attempt = self.run.attempt
        area = self.header(self.run.title, self._progress(), self._back)
        tools, ways_on = self._tools(), self._ways_on()
        # Only the amber button may lie where a second tap on "Siguiente" would fall.
        if ways_on and ways_on[-1].look is not Look.PRIMARY:
            tools, ways_on = tools + ways_on, []
        area = self.footer(area, tools, ways_on)
        if self.is_portrait:
            aside, stage = area.cut_top(min(text_px(360), area.height * 0.44), px(GAP))
        else:
            aside, stage = area.cut_left(min(text_px(400), area.width * 0.42), px(GAP + 4))
        self.fill(aside, partial(self._words, aside), scroll_y=0 if attempt.notes else 1)
        if band := answer_band(attempt, stage.width):
            self.page.put(band, *stage.pos)
            stage = stage.cut_bottom(band.height, px(10))[1]
        board = self.the_board()
        board.show(
            attempt.scene(),
            stage,
            desk=attempt.desk if isinstance(attempt, Solving) and not attempt.is_closed else None,
            on_tap=attempt.toggle if isinstance(attempt, Choosing) else None,
            origin=(stage.right, stage.y) if attempt.is_solved else None,
        )

    def press_key(self, name: str) -> bool:
        attempt = self.run.attempt
        if isinstance(attempt, Counting) and (name.isdigit() or name == "backspace"):
            attempt.press(name)
        elif isinstance(attempt, Solving) and name == "ctrl+z" and not attempt.is_closed:
            attempt.desk.undo()
        elif name == "p" and self._may_hint:
            attempt.hint()
        else:
            return False
        return True

    @property
    def _may_hint(self) -> bool:
        return any(action.run == self.run.attempt.hint for action in self._ways_on())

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
        if self.run.progress is None:
            return [self.rules_button()]
        step, steps = self.run.progress
        label = Text(_("Paso {step} de {steps}").format(step=step, steps=steps), SOFT)
        bar = meter(step / steps, max(label.width, px(0 if self.is_portrait else 160)))
        # Steps that are counted and have no hints are an exam.
        return [column([label, bar], 3), *[self.rules_button()] * self.run.offers_hints]

    def _tools(self) -> list[Action]:
        run, attempt, tools = self.run, self.run.attempt, []
        if run.can_go_back is not None:
            tools.append(Action(_("‹ Anterior"), run.go_back, is_enabled=run.can_go_back))
        if run.skip_label:
            tools.append(Action(run.skip_label, run.go_on, is_enabled=not attempt.is_closed))
        if isinstance(attempt, Solving):
            tools += desk_actions.taking_back(attempt.desk)
            if len(attempt.step.rack) >= _FEWEST_TILES_TO_SORT:
                tools += desk_actions.sorting(attempt.desk)
        return tools

    def _ways_on(self) -> list[Action]:
        attempt = self.run.attempt
        go_on = Action(_("Siguiente"), self.run.go_on, Look.PRIMARY, alternates=[_("Revisar")])
        if isinstance(attempt, Watching):
            if attempt.may_go_on:
                return [Action(_("Ver otra vez"), attempt.rewind), go_on]
            label = _("Ver lo que sigue") if attempt.has_started else _("Ver jugada")
            return [Action(label, attempt.advance, Look.PRIMARY)]
        if isinstance(attempt, Solving) and attempt.desk.has_more_steps:
            return [desk_actions.next_step(attempt.desk)]
        if isinstance(attempt, Solving) and attempt.has_seen_solution:
            return [Action(_("Intentarlo yo"), attempt.desk.restart), go_on]
        if attempt.may_go_on:
            return [go_on]
        label = _("Ver solución") if attempt.next_hint_is_solution else _("Pista")
        actions = [Action(label, attempt.hint)] if self.run.offers_hints else []
        if isinstance(attempt, Solving) and self.run.offers_drawing:
            actions.append(Action(_("Tomar del montón"), attempt.draw))
        if isinstance(attempt, Solving | Choosing | Counting):
            actions.append(
                Action(
                    _("Revisar"),
                    attempt.check,
                    Look.PRIMARY,
                    attempt.is_ready_to_check,
                    alternates=[go_on.label],
                )
            )
        return actions
