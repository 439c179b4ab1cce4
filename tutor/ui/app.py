"""The application: a stack of screens in one window."""

from collections.abc import Callable
from random import Random
from typing import Any

from kivy.app import App
from kivy.clock import Clock
from kivy.metrics import Metrics
from kivy.utils import get_color_from_hex, platform

from tutor import resources
from tutor.activity.background import Background
from tutor.activity.context import Context
from tutor.activity.lesson_run import LessonRun
from tutor.activity.settings import TEXT_SIZE, Settings
from tutor.course.catalog import Course
from tutor.course.lesson import Lesson
from tutor.i18n import _
from tutor.rules.rulesets import REGLAMENTO
from tutor.storage.store import Store
from tutor.ui import scale, theme
from tutor.ui.keyboard import Keyboard
from tutor.ui.screens.game import GameScreen
from tutor.ui.screens.home import HomeScreen
from tutor.ui.screens.lesson import LessonScreen
from tutor.ui.screens.notice import NoticeScreen
from tutor.ui.screens.preferences import PreferencesScreen
from tutor.ui.screens.rules import RulesScreen
from tutor.ui.screens.screen import Screen
from tutor.ui.widgets.stage import Stage

_BACK = 27  # Escape, and Android's Back


class RummyApp(App):
    title = "Aprende Rummy"
    icon = str(resources.ASSETS / "images" / "icon.png")
    use_kivy_settings = False

    def __init__(
        self,
        window: Any,
        course: Course,
        store: Store,
        lesson: Lesson | None = None,
        rng: Random | None = None,
    ) -> None:
        super().__init__()
        self.context = Context(course, store, Settings(store), Background(_later), rng or Random())
        self.screens: list[Screen] = []
        self.keyboard = Keyboard()
        self._window = window
        self._first_lesson = lesson
        self._rescale_soon = Clock.create_trigger(lambda _elapsed: self.rescale())
        self._follow_focus = Clock.create_trigger(self._draw_focus)
        store.on_failure = self._warn_of_failed_save

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def build(self) -> Any:
        self.root = Stage()
        self.root.canvas.after.add(self.keyboard.ring)
        self._window.clearcolor = get_color_from_hex(theme.PAPER)
        self._window.bind(**self._window_events())
        self.screens = [HomeScreen(self)]
        if self._first_lesson:
            self.screens.append(
                LessonScreen(self, LessonRun(self._first_lesson, self.context.store))
            )
        self.rescale()
        return self.root

    def on_stop(self) -> None:
        self._window.unbind(**self._window_events())
        self._rescale_soon.cancel()
        self.context.background.close()

    def on_pause(self) -> bool:
        # Everything is saved already, at each move. This only stops the bots.
        self._leave()
        return True

    def on_resume(self) -> None:
        self.rescale()

    def open_settings(self, *_arguments: object) -> bool:
        """F1 and Android's menu key would open Kivy's own settings."""
        return False

    def open(self, screen: Screen) -> None:
        self._show([*self.screens, screen])

    def replace(self, screen: Screen) -> None:
        self._show([*self.screens[:-1], screen])

    def back(self) -> None:
        self._show(self.screens[:-1] or self.screens)

    def go_home(self) -> None:
        self._show(self.screens[:1])

    def open_rules(self) -> None:
        games = [screen.run.game for screen in self.screens if isinstance(screen, GameScreen)]
        self.open(RulesScreen(self, games[0].rules if games else REGLAMENTO))

    def open_preferences(self) -> None:
        self.open(PreferencesScreen(self))

    def rescale(self) -> None:
        """The window or a setting has changed, so that every screen must be made anew."""
        size = self._window.size
        scale.fit_to(size, Metrics.density, self.context.settings[TEXT_SIZE])
        self.root.fit(size)
        for screen in self.screens:
            screen.fit(size)
        self._show(self.screens)

    def _show(self, screens: list[Screen]) -> None:
        self._leave()
        self.screens = screens
        if tuple(self.screen.size) != tuple(self._window.size):
            self.screen.fit(self._window.size)
        self.root.show(self.screen, self.screen.moving)
        self.screen.refresh()
        self.screen.enter()

    def _leave(self) -> None:
        self.context.background.cancel()
        if self.screen.board:
            self.screen.board.let_go()

    def _window_events(self) -> dict[str, Callable[..., object]]:
        return {
            "size": self._rescale_soon,
            "on_keyboard": self._on_key,
            "on_touch_down": self._on_touch,
        }

    def _on_key(self, _window: Any, key: int, _code: int, _text: str, modifiers: list[str]) -> bool:
        if self.screen.board:
            self.screen.board.let_go()
        if key != _BACK:
            self._follow_focus()
            return self.keyboard.press(self.screen, key, modifiers)
        if len(self.screens) == 1 and platform == "android":
            self.pause()
        self.back()
        return True

    def _on_touch(self, _window: Any, _touch: Any) -> None:
        self.keyboard.forget()

    def _draw_focus(self, _elapsed: float) -> None:
        self.keyboard.draw(self.screen)
        if self.keyboard.stop:
            # Bots and scrolling move things between key presses.
            Clock.schedule_once(self._follow_focus, 0.2)

    def _warn_of_failed_save(self) -> None:
        self.context.store.on_failure = lambda: None  # once is enough
        text = _(
            "No pude guardar tu avance. Revisa que quede espacio en el aparato. "
            "Mientras tanto, puedes seguir jugando."
        )
        _later(lambda: self.open(NoticeScreen(self, text)), 0)


def _later(action: Callable[[], None], seconds: float) -> None:
    Clock.schedule_once(lambda _elapsed: action(), seconds)
