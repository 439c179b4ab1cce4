"""The root widget: the screen at the front, over the page behind it if it is a card."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kivy.clock import Clock
from kivy.graphics import Canvas
from kivy.uix.widget import Widget

from tutor.activity.context import Activity, Context
from tutor.activity.dialogs import tell
from tutor.activity.settings import (
    LESS_MOTION,
    LIGHT_NEIGHBOURS,
    ORDER_TABLE,
    READ_ALOUD,
    TEXT_SIZE,
)
from tutor.text.colors import fourth_color
from tutor.text.refusals import Refused
from tutor.ui.board.board import Habits
from tutor.ui.narrator import Narrator
from tutor.ui.platform import display
from tutor.ui.render.confetti import Confetti
from tutor.ui.render.double_taps import Echoes
from tutor.ui.render.keyboard import Keyboard
from tutor.ui.render.layers import Layers
from tutor.ui.render.reel import Reel
from tutor.ui.render.surface import Surface
from tutor.ui.scale import px, scale_for, use_scale

_SECONDS_TO_ARRIVE = 0.16
_ARRIVAL = 14  # dp that a new screen rises


class Stage(Widget):
    def __init__(self, window: Any, context: Context, narrator: Narrator) -> None:
        super().__init__()
        self.echoes = Echoes()
        self.keyboard = Keyboard()
        self._window = window
        self._context = context
        self._narrator = narrator
        self._surfaces: dict[Activity, Surface] = {}
        self._shown: list[Surface] = []
        self._is_busy = False
        self._layers = Layers()
        self._confetti = Canvas()
        self._arrival = Reel(self._rise)
        self._follow_focus = Clock.create_trigger(self._draw_focus)
        self.canvas.add(self._layers.canvas)
        context.navigator.on_change = self.show

    @property
    def front(self) -> Surface:
        return self._shown[-1]

    def do(self, change: Callable[[], object]) -> None:
        """What the user asked for, or the reason why it was refused; and then one refresh."""
        was_busy, self._is_busy = self._is_busy, True
        try:
            change()
        except Refused as reason:
            tell(self._context, str(reason))
        finally:
            self._is_busy = was_busy
        self.show()

    def show(self, at_once: bool = False) -> None:
        """Brings the window into line with the activities."""
        stack, settings = self._context.navigator.stack, self._context.settings
        if not stack or (self._is_busy and not at_once):
            return
        scale = scale_for(tuple(self._window.size), display.density(), settings[TEXT_SIZE])
        use_scale(scale._replace(is_animated=not settings[LESS_MOTION]))
        behind = [each for each in stack if not each.is_card][-1:] if stack[-1].is_card else []
        wanted = [*map(self._surface_of, [*behind, stack[-1]])]
        if wanted != self._shown:
            self._change_to(wanted)
        habits = Habits(
            settings[LIGHT_NEIGHBOURS],
            settings[ORDER_TABLE],
            fourth_color(),
            self.do,
            self._context.device.play,
            self._layers.hold_still,
        )
        for surface in self._shown:
            surface.refresh(habits)
        self._narrator.follow(self.front.activity, self.front.words, settings[READ_ALOUD])
        self._window.allow_screensaver = not self.front.activity.has_a_running_clock

    def redraw(self) -> None:
        """The window has changed its size, or has come back from a pause."""
        self._layers.forget()
        for surface in self._surfaces.values():
            surface.forget()
        self.show()

    def leave(self) -> None:
        """The app is pausing, or another screen is taking the front."""
        self._narrator.stop()
        self._window.allow_screensaver = True
        self._arrival.erase()
        for surface in self._shown:
            surface.sheet.sink(0)
            surface.leave()

    def throw_confetti(self, is_grand: bool) -> None:
        board, (width, height) = self.front.board, self._window.size
        center = board.layout.felt.center if board else (width / 2, height * 0.65)
        Confetti(self._confetti, center, *((px(460), 90) if is_grand else (px(220), 28)))

    def press(self, key: int, modifiers: list[str]) -> bool:
        before, screen, results = self.keyboard.stop, self.front, list[bool]()
        screen.fingertip.make_way()
        self.do(lambda: results.append(self.keyboard.press(screen, key, modifiers)))
        self._follow_focus()
        stop = self.keyboard.stop
        if stop and stop is not before and self._context.settings[READ_ALOUD]:
            self._narrator.read([stop.name])
        return all(results)

    def on_touch_down(self, touch: Any) -> bool:
        self.keyboard.forget()
        return not self.echoes.admit(touch) or bool(super().on_touch_down(touch))

    def _surface_of(self, activity: Activity) -> Surface:
        if activity not in self._surfaces:
            self._surfaces[activity] = Surface(activity, self.do)
            activity.on_change = activity.jobs.on_waiting = partial(
                self._show_if_in_front, activity
            )
        return self._surfaces[activity]

    def _show_if_in_front(self, activity: Activity) -> None:
        if self._context.navigator.is_at_the_front(activity):
            self.show()

    def _change_to(self, wanted: list[Surface]) -> None:
        self.leave()
        is_arriving = bool(self._shown) and wanted[-1] not in self._shown
        self._shown = wanted
        stack = self._context.navigator.stack
        self._surfaces = {each: self._surfaces[each] for each in stack if each in self._surfaces}
        self.clear_widgets()
        self.add_widget(self.front)
        still = [layer for each in wanted for layer in (each.sheet.canvas, each.moving)]
        self._layers.show(still[:-1], [self.front.moving, self._confetti, self.keyboard.ring])
        if is_arriving and not self._context.settings[LESS_MOTION]:
            self._arrival.play(_SECONDS_TO_ARRIVE)

    def _rise(self, share: float) -> None:
        self.front.sheet.sink(px(_ARRIVAL) * (1 - share) ** 2)

    def _draw_focus(self, _elapsed: float) -> None:
        self.keyboard.draw(self.front)
        if self.keyboard.stop:
            # Bots and scrolling move things between key presses.
            Clock.schedule_once(self._follow_focus, 0.2)
