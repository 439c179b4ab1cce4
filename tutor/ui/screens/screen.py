"""What all screens share: the header, the margins, and being rebuilt when the window changes."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, BinaryIO, ParamSpec, Protocol, TypeVar, cast

from kivy.graphics import Canvas

from tutor.activity.actions import Action
from tutor.activity.board.pieces import Piece
from tutor.activity.board.places import Place
from tutor.activity.board.scene import Cue
from tutor.activity.context import Activity, Context
from tutor.activity.settings import LESS_MOTION, LIGHT_UP_ROWS, READ_ALOUD, SOUND
from tutor.i18n import _
from tutor.rules.rulesets import RuleSet
from tutor.text.refusals import Refused
from tutor.ui import theme
from tutor.ui.board.board import Board, Habits
from tutor.ui.focus import Stop
from tutor.ui.geometry.board import BoardLayout
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.narrator import Narrator
from tutor.ui.platform import sounds
from tutor.ui.scale import px, sized
from tutor.ui.widgets import paint
from tutor.ui.widgets.action_bar import action_bar
from tutor.ui.widgets.boxes import GAP, Box, descendants, scrolling, window_rect
from tutor.ui.widgets.buttons import Button, Pressable, bar_height
from tutor.ui.widgets.confetti import Confetti
from tutor.ui.widgets.faces import advice_panel
from tutor.ui.widgets.fingertip import Fingertip, Mime
from tutor.ui.widgets.text import HEADING, Text, fitted_text
from tutor.ui.widgets.waiting import WaitingCard

P = ParamSpec("P")
B = TypeVar("B", bound=Box)

_LEAST_ROOM_FOR_ADVICE = 110


class Files(Protocol):
    """Each tells the user how it went."""

    def pick(self, then: Callable[[BinaryIO], None]) -> None: ...
    def save(self, name: str, content: bytes) -> None: ...


class Navigator(Protocol):
    context: Context
    files: Files
    narrator: Narrator

    def open(self, screen: "Screen") -> None: ...
    def replace(self, screen: "Screen") -> None: ...
    def back(self) -> None: ...
    def back_to(self, screen: "Screen") -> None: ...
    def go_home(self) -> None: ...
    def open_rules(self) -> None: ...
    def open_rule(self, rule: str) -> None: ...
    def open_preferences(self) -> None: ...
    def apply_settings(self) -> None: ...
    def tell(self, text: str) -> None: ...
    def stay_lit(self, is_needed: bool) -> None: ...
    def use_profile(self, profile: int) -> None: ...
    def take_in(self, file: BinaryIO) -> None: ...


class Screen(Box):
    has_text_field = False
    is_card = False  # it lies over the screen before it
    is_on_felt = False

    def __init__(self, navigator: Navigator, activity: Activity | None = None) -> None:
        super().__init__(0, 0)
        self.navigator = navigator
        self.context = navigator.context
        self.board: Board | None = None
        self._last_layout: BoardLayout | None = None
        self.page = Box(0, 0)
        self._scroller: Any = None
        self.moving = Canvas()  # drawn over the rest, at every frame
        self.activity = activity
        self._waiting: WaitingCard | None = None
        self.is_built = False
        self._kept: dict[Hashable, Box] = {}
        self._kept_before: dict[Hashable, Box] = {}
        self._read_out: Sequence[str] = ()
        self.fingertip = self._new_fingertip()

    def build(self) -> None:
        """Draws the page anew from the activity's state. The board lives on through it."""
        raise NotImplementedError

    def advice(self) -> str:
        """What the teacher says in the room that a short page leaves."""
        return ""

    def words(self) -> list[str]:
        """What is read aloud: all that is written on it, but for its buttons."""
        widgets = list(descendants(self))
        labels = {part for w in widgets if isinstance(w, Pressable) for part in descendants(w)}
        return [text.prose for text in widgets if isinstance(text, Text) and text not in labels]

    def spoken_name(self, stop: Stop) -> str:
        """Of what the keyboard has come to."""
        return stop.name

    @property
    def rules(self) -> RuleSet | None:
        """Those that judge what is played on it."""
        return None

    def enter(self) -> None:
        """It has come to the front."""
        if self.activity:
            self.activity.on_change = lambda: self._changed() if self.parent else None
            self.activity.jobs.on_waiting = self._show_waiting
            self.activity.resume()

    def leave(self) -> None:
        """It is going behind another, or the app is pausing."""
        self.navigator.narrator.stop()
        self.navigator.stay_lit(False)
        self.fingertip.show(None)
        if self.board:
            self.board.let_go()
        if self.activity:
            self.activity.pause()

    def close(self) -> None:
        """It is gone for good."""
        if self.activity:
            self.activity.close()

    def on_touch_down(self, touch: Any) -> bool:
        self.fingertip.make_way()
        return super().on_touch_down(touch)

    def press_key(self, name: str) -> bool:
        return False

    def fit(self, size: Point) -> None:
        self.drop_board()
        self.moving.clear()
        self.fingertip.show(None)
        self.fingertip = self._new_fingertip()
        self.clear_widgets()
        self.size, self.page = size, Box(*size)
        self.is_built, self._kept = False, {}
        if self.is_on_felt:
            with self.page.canvas.before:
                paint.felt(self.inside, ground=None)
        self.put(self.page, 0, 0)

    def refresh(self) -> None:
        self.page.clear_widgets()
        self._kept_before, self._kept = self._kept, {}
        self.build()
        self.is_built, self._kept_before = True, {}
        self._show_waiting()
        if self.parent:
            self._read_what_is_new()
            self.navigator.stay_lit(bool(self.activity and self.activity.has_a_running_clock))

    def kept(self, key: Hashable, make: Callable[[], B]) -> B:
        """What the last build made under that key, if it did: a move changes little of a page."""
        self._kept[key] = self._kept_before.pop(key) if key in self._kept_before else make()
        return cast(B, self._kept[key])

    def button(self, action: Action, width: float = 0, height: float = 0) -> Button:
        make = partial(Button, action, width, height, is_on_felt=self.is_on_felt)
        button = self.kept((action.label, action.look, action.is_enabled, width, height), make)
        button.run = action.run
        return button

    def _changed(self) -> None:
        """Its activity has, while it is at the front."""
        self.refresh()

    def _read_what_is_new(self) -> None:
        words = self.words() if self.context.settings[READ_ALOUD] else []
        self.navigator.narrator.read([text for text in words if text not in self._read_out])
        self._read_out = words

    def _show_waiting(self) -> None:
        jobs, old = self.activity.jobs if self.activity else None, self._waiting
        job = jobs.slow if jobs else None
        # Kept while its job lasts, or a finger on its button would be let go of.
        if old and old.job is job and old.parent:
            old.show_progress()
            return
        if old:
            self.remove_widget(old)
        self._waiting = WaitingCard(job, jobs.stop, self.area.width) if jobs and job else None
        if self._waiting:
            self.put_centered(self._waiting, self.inside)

    @property
    def is_portrait(self) -> bool:
        return bool(self.height > self.width)

    @property
    def area(self) -> Rect:
        side, end = sized(16, 8), sized(10, 6)
        return Rect(side, end, self.width - 2 * side, self.height - 2 * end)

    def the_board(self) -> Board:
        if self.board is None:
            settings = self.context.settings
            habits = Habits(
                not settings[LESS_MOTION],
                settings[LIGHT_UP_ROWS],
                self.play,
                self._hold_still,
                self.is_on_felt,
            )
            self.board = Board(self.inside, habits, self._last_layout)
            self.put(self.board, 0, 0)
            self.moving.insert(0, self.board.moving)
        return self.board

    def _hold_still(self, is_held: bool) -> None:
        if self.parent:
            self.parent.hold_still(is_held)

    def drop_board(self) -> None:
        if self.board:
            self.board.let_go()
            self.remove_widget(self.board)
            self._last_layout = self.board.layout if self.board.has_scene else None
            self.moving.remove(self.board.moving)
        self.board = None

    def point(self, cue: Cue | None) -> None:
        """Once the page is built, since the cue may name one of its buttons."""
        stops = [self._rect_of(stop) for stop in (*cue.carried[:1], *cue.stops)] if cue else []
        if cue is None or None in stops or not self.parent:
            self.fingertip.show(None)
        else:
            carried = cue.carried[0].tile if cue.carried else None
            self.fingertip.show(Mime(tuple(filter(None, stops)), carried, cue.delay))

    def _rect_of(self, stop: Piece | Place | str) -> Rect | None:
        if not isinstance(stop, str):
            return self.board.rect_of(stop) if self.board else None
        buttons = (each for each in descendants(self) if isinstance(each, Pressable))
        return next((window_rect(each) for each in buttons if each.name == stop), None)

    def _new_fingertip(self) -> Fingertip:
        def is_in_the_way() -> bool:
            return bool(self.board and self.board.hand and self.board.hand.grip)

        fingertip = Fingertip(not self.context.settings[LESS_MOTION], is_in_the_way)
        self.moving.add(fingertip.canvas)
        return fingertip

    def header(self, title: str, extras: Sequence[Action] | None = None, back: str = "") -> Rect:
        """Returns the area that is left below it. With no `extras`, it offers the rules."""
        middle, rest = self.top_bar(back, extras)
        style = HEADING._replace(color=theme.CARD) if self.is_on_felt else HEADING
        self.page.put_left(fitted_text(title, style, *middle.size), middle)
        return rest

    def top_bar(self, back: str = "", extras: Sequence[Action] | None = None) -> tuple[Rect, Rect]:
        """Returns the room between its buttons, and the area below it."""
        leave = self.button(Action(back or _("Volver"), self.navigator.back, icon="chevron-left"))
        band, rest = self.area.cut_top(bar_height(), sized(10, 6))
        self.page.put_left(leave, band)
        for action in [self.rules_action()] if extras is None else extras:
            button = self.button(action, 0, band.height)
            self.page.put_right(button, band)
            band = band.cut_right(button.width, sized(16, 8))[1]
        return band.cut_left(leave.width, sized(16, 8))[1], rest

    def footer(self, area: Rect, left: Sequence[Action], right: Sequence[Action]) -> Rect:
        """Returns the area that is left above it."""
        bar = action_bar(left, right, area.width)
        self.page.put(bar, *area.pos)
        return area.cut_bottom(bar.height, sized(10, 6))[1]

    def fill(self, area: Rect, make: Callable[[float], Box], scroll_y: float | None = None) -> None:
        """Puts there what `make` builds for a width, scrolled as it last was unless told."""
        # The scroll bar has room in the margin, so that the content need not be made twice.
        content = make(area.width)
        as_it_was = getattr(self._scroller, "scroll_y", 1)
        scroll_y = as_it_was if scroll_y is None else scroll_y
        box = scrolling(content, area.width + sized(12, 7), area.height, scroll_y, self.is_on_felt)
        self.page.put(box, *area.pos)
        (self._scroller,) = box.children
        spare = area.cut_top(content.height, px(GAP))[1]
        if spare.height >= px(_LEAST_ROOM_FOR_ADVICE) and (advice := self.advice()):
            self.page.put(advice_panel(advice, *spare.size), *spare.pos)

    def doing(self, change: Callable[P, object]) -> Callable[P, None]:
        """The change, and then a refresh; or the reason why it was refused."""

        def run(*arguments: P.args, **options: P.kwargs) -> None:
            try:
                change(*arguments, **options)
            except Refused as reason:
                self.navigator.tell(str(reason))
            if self.parent:
                self.refresh()

        return run

    def at_the_front(self, action: Callable[P, object]) -> Callable[P, None]:
        """For the answer of a job, which is dropped if the user has gone elsewhere meanwhile."""

        def run(*arguments: P.args, **options: P.kwargs) -> None:
            if self.parent:
                action(*arguments, **options)

        return run

    def opening(self, screen: Callable[[Navigator], "Screen"]) -> Callable[[], None]:
        return lambda: self.navigator.open(screen(self.navigator))

    def rules_action(self) -> Action:
        return Action(_("Reglas"), self.navigator.open_rules, icon="book-open")

    def rule_action(self, rule: str) -> Action:
        return Action(_("La regla"), partial(self.navigator.open_rule, rule), icon="scale")

    def listening(self, words: Callable[[], Sequence[str]] | None = None) -> Action:
        narrator, what = self.navigator.narrator, words or self.words
        return Action(
            _("Escuchar"),
            lambda: narrator.read(what()),
            is_enabled=narrator.has_voice,
            icon="volume-2",
        )

    def play(self, sound: sounds.Sound) -> None:
        if self.context.settings[SOUND]:
            sounds.play(sound)

    def celebrate(self, center: Point, is_grand: bool = False) -> None:
        self.play(sounds.Sound.WIN if is_grand else sounds.Sound.RIGHT)
        if not self.context.settings[LESS_MOTION]:
            reach, count = (px(460), 90) if is_grand else (px(220), 28)
            Confetti(self.moving, center, reach, count)
