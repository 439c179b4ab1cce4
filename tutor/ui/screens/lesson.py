"""A step of a lesson: its text beside the board, and the buttons that its kind needs."""

from functools import partial

from tutor.activity.attempts import Choosing, Counting
from tutor.activity.lesson_run import LessonRun
from tutor.activity.play_attempts import Solving, Watching
from tutor.activity.scene import Note, Tone
from tutor.i18n import _
from tutor.ui import theme
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import px, text_px
from tutor.ui.screens import desk_actions
from tutor.ui.screens.answer_band import answer_band
from tutor.ui.screens.lesson_end import LessonEndScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.sounds import Sound
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import GAP, Box, column
from tutor.ui.widgets.buttons import Action, Look
from tutor.ui.widgets.cards import note_card
from tutor.ui.widgets.text import SOFT, Text

_FEWEST_TILES_TO_SORT = 8


class LessonScreen(Screen):
    def __init__(self, navigator: Navigator, run: LessonRun) -> None:
        super().__init__(navigator)
        self.run = run
        self._heard: Note | None = None
        run.on_change = self._changed

    def build(self) -> None:
        attempt = self.run.attempt
        area = self.header(self.run.lesson.title, self._progress(), back=_("Lecciones"))
        tools, ways_on = self._tools(), self._ways_on()
        # Only the amber button may lie where a second tap on "Siguiente" would fall.
        if ways_on[-1].look is not Look.PRIMARY:
            tools, ways_on = tools + ways_on, []
        area = self.footer(area, tools, ways_on)
        if self.is_portrait:
            aside, stage = area.cut_top(min(text_px(360), area.height * 0.44), px(GAP))
        else:
            aside, stage = area.cut_left(min(text_px(400), area.width * 0.42), px(GAP + 4))
        self.fill(aside, partial(self._words, aside), at_end=bool(attempt.notes))
        if band := answer_band(attempt, stage.width):
            self.page.put(band, *stage.pos)
            stage = stage.cut_bottom(band.height, px(10))[1]
        board = self.the_board()
        board.show(
            attempt.scene(),
            stage,
            desk=attempt.desk if isinstance(attempt, Solving) and not attempt.is_solved else None,
            on_tap=attempt.toggle if isinstance(attempt, Choosing) else None,
            origin=(stage.right, stage.y) if attempt.is_solved else None,
        )

    def press_key(self, name: str) -> bool:
        attempt = self.run.attempt
        if isinstance(attempt, Counting) and name.isdigit():
            attempt.type(name)
        elif isinstance(attempt, Counting) and name == "backspace":
            attempt.erase()
        elif isinstance(attempt, Solving) and name == "ctrl+z" and not attempt.is_solved:
            attempt.desk.undo()
        else:
            return False
        return True

    def _changed(self) -> None:
        if self.run.is_finished:
            self.navigator.replace(LessonEndScreen(self.navigator, self.run.lesson, LessonScreen))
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
        notes = [Note(Tone.PLAIN, self.run.attempt.step.text), *self.run.attempt.notes]
        for size in (theme.LARGE + 1, theme.LARGE - 1, theme.BODY):
            sizes = [size] + [max(theme.BODY, size - 2)] * (len(notes) - 1)
            words = column([*map(note_card, notes, [width] * len(notes), sizes)], 10)
            if words.height <= aside.height:
                break
        return words

    def _progress(self) -> list[Box]:
        step, steps = self.run.index + 1, len(self.run.lesson.steps)
        label = Text(_("Paso {step} de {steps}").format(step=step, steps=steps), SOFT)
        bar = Box(max(label.width, px(0 if self.is_portrait else 160)), px(10))
        with bar.canvas:
            paint.fill(bar.inside, theme.EDGE)
            paint.fill(bar.inside._replace(width=bar.width * step / steps), theme.FELT_CENTER)
        return [column([label, bar], 3), self.rules_button()]

    def _tools(self) -> list[Action]:
        attempt = self.run.attempt
        tools = [Action(_("‹ Anterior"), self.run.go_back, is_enabled=self.run.index > 0)]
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
        actions = [Action(label, attempt.hint)]
        if isinstance(attempt, Solving) and self.run.offers_drawing:
            actions.append(Action(_("Tomar del montón"), attempt.draw))
        if isinstance(attempt, Solving | Choosing | Counting):
            actions.append(
                Action(_("Revisar"), attempt.check, Look.PRIMARY, alternates=[go_on.label])
            )
        return actions
