"""A step of any kind: the teacher's words, the board, and the buttons that its kind needs."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tutor.activity.board.scene import Note, Tone
from tutor.activity.settings import LESS_MOTION
from tutor.activity.steps.attempt import Opponent, Tableau
from tutor.activity.steps.run import StepRun
from tutor.rules.rulesets import RuleSet
from tutor.ui.board import marks
from tutor.ui.geometry.board import Measures
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.platform.sounds import Sound
from tutor.ui.scale import is_phone, px, sized
from tutor.ui.screens.learn.answer_band import answer_buttons
from tutor.ui.screens.learn.speech import progress_heading, speech, speech_height
from tutor.ui.screens.learn.tableau import TableFromAbove
from tutor.ui.screens.match import rivals
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.action_bar import gap, put_buttons
from tutor.ui.widgets.boxes import SCROLL_BAR, scrolling
from tutor.ui.widgets.buttons import bar_height
from tutor.ui.widgets.keypad import keypad

_MOST_FOR_WORDS = 0.36
_LEAST_FOR_THE_BOARD = 220  # dp
_LISTENING_WIDTH = 100  # dp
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
        self._attempt = run.attempt
        self._stage = self.inside

    def build(self) -> None:
        attempt = self.run.attempt
        if attempt is not self._attempt:
            self._attempt, self._read_out = attempt, ()
            self.navigator.narrator.stop()
        self._stage = stage = self._answers(self._words(self._buttons(self._top_bar())))
        if tableau := attempt.tableau:
            self._show_tableau(tableau, stage)
        else:
            self._show_board(stage)
        self.point((self.board and self.board.layout.scene.cue) or attempt.idle_cue)

    def words(self) -> list[str]:
        attempt = self.run.attempt
        options = [] if attempt.may_go_on else [answer.label for answer in attempt.answers()]
        notes = [note.words for note in self._notes(with_table_talk=True)]
        return [attempt.text, *([] if notes else options), *notes]

    @property
    def rules(self) -> RuleSet:
        return self.run.rules

    def _notes(self, with_table_talk: bool) -> tuple[Note, ...]:
        attempt = self.run.attempt
        notes, rival = self.run.notes, attempt.opponent and attempt.opponent.rival
        if with_table_talk and rival and rival.says and notes[0].tone is Tone.PLAIN:
            return (notes[0]._replace(lead=f"**{rival.name}:** {rival.says}"),)
        return tuple(notes)

    @property
    def _broken_rule(self) -> str:
        return next((note.rule for note in self.run.attempt.notes if note.rule), "")

    def _show_tableau(self, tableau: Tableau, stage: Rect) -> None:
        self.drop_board()
        is_animated = not self.context.settings[LESS_MOTION]
        make = partial(TableFromAbove, tableau, *stage.size, is_animated)
        taps = tuple((tap.label, tap.is_enabled) for tap in tableau.taps.values())
        self.page.put(self.kept((self.run.attempt, taps, tableau.is_answered), make), *stage.pos)

    def _show_board(self, stage: Rect) -> None:
        attempt, board = self.run.attempt, self.the_board()
        scene, opponent = attempt.scene(), attempt.opponent
        measures = marks.measures(has_foot=scene.turn is not None)
        origin = (stage.right, stage.y) if attempt.is_solved else None
        board.front.clear_widgets()
        if opponent:
            measures, origin = self._seat_opponent(opponent, stage.grown(-px(8)), measures)
        board.show(
            scene,
            stage,
            desk=attempt.movable_desk,
            on_tap=attempt.on_tap,
            measures=measures,
            origin=origin,
        )

    def _seat_opponent(
        self, opponent: Opponent, felt: Rect, measures: Measures
    ) -> tuple[Measures, Point]:
        """Returns the room that is left, and where new tiles come from."""
        (rival, count, draw), front = opponent, self.the_board().front
        corner, band = felt.cut_top(rivals.seat_height())[0].cut_right(sized(130, 60))
        seat = band._replace(width=min(band.width, sized(420, 84)))
        measures = measures._replace(widest=min(measures.widest, 70))
        if is_phone() and not self.is_portrait:
            seat = corner._replace(x=felt.right - seat.width, width=seat.width)
            corner, measures = (
                corner.moved(0, -seat.height),
                measures._replace(felt_side=seat.width),
            )
        else:
            measures = measures._replace(felt_head=seat.height)
        front.put(self.kept((rival, seat), partial(rivals.seat, rival, seat.width)), *seat.pos)
        make = partial(rivals.pile, count, draw, *corner.size)
        front.put(self.kept((draw.run, count, draw.is_enabled, corner), make), *corner.pos)
        return measures, (corner if rival.is_playing else seat).center

    def _top_bar(self) -> Rect:
        run = self.run
        extras = [self.rules_action()] if run.offers_rules else []
        if is_phone():
            extras = [self.rule_action(self._broken_rule)] if self._broken_rule else extras
            extras.append(self.listening())
        middle, rest = self.top_bar(self._back, extras)
        make = partial(progress_heading, run.title, run.progress, *middle.size)
        self.page.put(self.kept((run.title, run.progress, middle), make), *middle.pos)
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
                area.width - sized(_LISTENING_WIDTH, 0),
                has_notes=step.is_interactive or run.attempt.scene().turn is not None,
            )
            most = area.height * (_MOST_FOR_WORDS if step.is_interactive else 0.5)
            place, rest = area.cut_top(min(wanted, most), gap())
        rule = [self.rule_action(self._broken_rule)] if self._broken_rule else []
        for action in [] if is_phone() else [self.listening(), *rule]:
            beside, place = place.cut_right(px(_LISTENING_WIDTH) - gap(), gap())
            self.page.put_centered(self.button(action, beside.width, bar_height()), beside)
        notes = self._notes(with_table_talk=is_phone())
        make = partial(speech, run.attempt.text, notes, *place.size)
        self.page.put(self.kept((run.attempt.text, notes, place), make), *place.pos)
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
        if note and note != self._heard:
            if note.tone is Tone.RIGHT and self.run.attempt.is_solved:
                self.celebrate(self._stage.center, is_grand=self.run.attempt.opponent is not None)
            elif note.tone in (Tone.RIGHT, Tone.WRONG):
                self.play(Sound.RIGHT if note.tone is Tone.RIGHT else Sound.AGAIN)
        self._heard = note


def opening_steps(screen: Screen) -> Callable[[StepRun], None]:
    """For a run that a job of that screen prepares."""
    return screen.at_the_front(lambda run: screen.navigator.open(StepScreen(screen.navigator, run)))
