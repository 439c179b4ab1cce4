"""The application: a stack of screens in one window."""

import gc
import os
from collections.abc import Callable
from pathlib import Path
from random import Random
from threading import Thread
from typing import Any, BinaryIO

from kivy.app import App
from kivy.base import ExceptionManager
from kivy.clock import Clock
from kivy.utils import get_color_from_hex, platform

from tutor import resources
from tutor.activity.actions import Action
from tutor.activity.author.importing import LARGEST_IMPORT
from tutor.activity.context import Context
from tutor.activity.settings import FOURTH_COLOR, LANGUAGE, READ_ALOUD, TEXT_SIZE, Settings
from tutor.activity.worker import Worker
from tutor.coach.statements import statement
from tutor.course.catalog import built_in_course
from tutor.course.lesson import Lesson
from tutor.i18n import _, use_language
from tutor.rules.rulesets import RuleSet
from tutor.storage.database import Database
from tutor.storage.profiles import Profiles
from tutor.storage.store import Store
from tutor.storage.trouble import Trouble, explain_trouble
from tutor.text.colors import use_fourth_color
from tutor.text.files import explain_file_error
from tutor.text.prose import literal
from tutor.ui import scale, theme
from tutor.ui.keyboard import Keyboard
from tutor.ui.narrator import Narrator
from tutor.ui.platform import display
from tutor.ui.platform.computer_files import ComputerFiles
from tutor.ui.platform.graphics_context import reload_if_lost
from tutor.ui.safety_net import SafetyNet
from tutor.ui.screens.author.importing import ImportScreen
from tutor.ui.screens.dialogs import ConfirmScreen, ErrorScreen, NoticeScreen
from tutor.ui.screens.home.home import HomeScreen
from tutor.ui.screens.learn.lesson import lesson_screen
from tutor.ui.screens.learn.rules import RuleCard, RulesScreen
from tutor.ui.screens.screen import Files, Navigator, Screen
from tutor.ui.screens.settings.preferences import PreferencesScreen
from tutor.ui.screens.settings.profiles import ProfilesScreen
from tutor.ui.widgets.stage import Stage

_BACK = 27  # Escape, and Android's Back
_SECONDS_TO_SWEEP = 0.4
_SECONDS_TO_FIRST_BACKUP = 5
_SECONDS_BETWEEN_TRIES_TO_SAVE = 5


class RummyApp(App):
    title = "Aprende Rummy"
    icon = str(resources.ASSETS / "images" / "icon.png")
    use_kivy_settings = False

    def __init__(
        self,
        window: Any,
        database: Database,
        lesson: Lesson | str | None = None,
        language: str | None = None,
        rng: Random | None = None,
    ) -> None:
        """A `lesson` is opened at once; one of the course goes by its id."""
        super().__init__()
        self.files = _files_for(self)
        self.screens: list[Screen] = []
        self.keyboard = Keyboard()
        self.narrator = Narrator(self._do_without_a_voice)
        self._window, self._database = window, database
        self._worker, self._rng = Worker(_later), rng or Random()
        self._language = language
        self._sit(Profiles(database).last_used())
        self._first_lesson = self.context.course.find(lesson) if isinstance(lesson, str) else lesson
        self._rescale_soon = Clock.create_trigger(lambda _elapsed: self.rescale())
        self._follow_focus = Clock.create_trigger(self._draw_focus)
        self._backup_timer = Clock.create_trigger(self._back_up_meanwhile, _SECONDS_TO_FIRST_BACKUP)
        # A screen leaves many widgets behind. Better to free them now than under the next tap.
        self._sweep_soon = Clock.create_trigger(lambda _elapsed: gc.collect(), _SECONDS_TO_SWEEP)
        self._wake_soon = Clock.create_trigger(self._wake)
        self._saving_timer = Clock.create_trigger(
            self._catch_up, _SECONDS_BETWEEN_TRIES_TO_SAVE, interval=True
        )
        self._safety_net = SafetyNet(self, window, database.log, self._apologise)
        database.on_trouble = lambda trouble: _later(lambda: self._announce(trouble), 0)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def build(self) -> Any:
        self.root = Stage()
        self.root.canvas.after.add(self.keyboard.ring)
        self._window.clearcolor = get_color_from_hex(theme.PAPER)
        self._window.bind(**self._window_events())
        try:
            self.screens = [HomeScreen(self)]
            if self._first_lesson:
                self.screens.append(lesson_screen(self, self._first_lesson))
            for trouble in reversed(self._database.troubles):
                self.screens.append(NoticeScreen(self, explain_trouble(trouble)))
            self.rescale()
        except Exception as error:  # Kivy's loop, where the net hangs, has not begun
            self._safety_net.handle_exception(error)
        self._saving_timer()
        return self.root

    def on_start(self) -> None:
        ExceptionManager.add_handler(self._safety_net)
        self._backup_timer()
        self._say_after_the_next_frame("on screen")

    def on_stop(self) -> None:
        ExceptionManager.remove_handler(self._safety_net)
        self._window.unbind(**self._window_events())
        for event in (self._rescale_soon, self._wake_soon, self._backup_timer, self._saving_timer):
            event.cancel()
        self._sweep_soon.cancel()
        self._leave_the_front()
        self._worker.close()
        self._database.on_trouble = lambda _trouble: None
        self._database.catch_up()
        self._database.back_up()

    def on_pause(self) -> bool:
        # Android may never resume.
        self._leave_the_front()
        self._database.catch_up()
        self._back_up_meanwhile(0)
        return True

    def on_resume(self) -> None:
        # Nothing may be drawn here: SDL gives the GL context back only after this returns.
        self._wake_soon()

    def open_settings(self, *_arguments: object) -> bool:
        """F1 and Android's menu key would open Kivy's own settings."""
        return False

    def open(self, screen: Screen) -> None:
        self._show([*self.screens, screen])

    def replace(self, screen: Screen) -> None:
        self._show([*self.screens[:-1], screen])

    def back(self) -> None:
        self._show(self.screens[:-1] or self.screens)

    def back_to(self, screen: Screen) -> None:
        self._show(self.screens[: self.screens.index(screen) + 1])

    def go_home(self) -> None:
        self.back_to(self.screens[0])

    def tell(self, text: str) -> None:
        self.open(NoticeScreen(self, text))

    def open_rules(self) -> None:
        self.open(RulesScreen(self, self._rules_in_force))

    def open_rule(self, rule: str) -> None:
        self.open(RuleCard(self, statement(rule, self._rules_in_force)))

    @property
    def _rules_in_force(self) -> RuleSet:
        """Those that the step or the game on show is judged by."""
        in_force = (screen.rules for screen in reversed(self.screens) if screen.rules)
        return next(in_force, self.context.settings.rules)

    def open_preferences(self) -> None:
        self.open(PreferencesScreen(self))

    def stay_lit(self, is_needed: bool) -> None:
        self._window.allow_screensaver = not is_needed

    def use_profile(self, profile: int) -> None:
        self._sit(Profiles(self._database).use(profile))
        self._start_over([HomeScreen(self)])

    def take_in(self, file: BinaryIO) -> None:
        self.open(ImportScreen(self, file.read(LARGEST_IMPORT + 1)))

    def apply_settings(self) -> None:
        use_language(self.context.settings[LANGUAGE])
        use_fourth_color(self.context.settings[FOURTH_COLOR])
        self.context.course = built_in_course()
        self.rescale()

    def rescale(self) -> None:
        """The window or a setting has changed, so that every screen must be made anew."""
        size = self._window.size
        scale.fit_to(size, display.density(), self.context.settings[TEXT_SIZE])
        self.root.fit(size)
        for screen in self.screens:
            screen.fit(size)
        self._show(self.screens)

    def _show(self, screens: list[Screen]) -> None:
        self.screen.leave()
        for gone in set(self.screens) - set(screens):
            gone.close()
        self.screens = screens
        pages = [screen for screen in screens if not screen.is_card]
        behind = pages[-1] if self.screen.is_card and pages else None
        for screen in filter(None, (behind, self.screen)):
            if tuple(screen.size) != tuple(self._window.size):
                screen.fit(self._window.size)
        if behind and not behind.is_built:
            behind.refresh()
        self.root.show(self.screen, behind)
        self.screen.refresh()
        self.screen.enter()
        self._sweep_soon()

    def _leave_the_front(self) -> None:
        if self.screens:  # the very first may have failed
            self.screen.leave()

    def _sit(self, store: Store) -> None:
        settings = Settings(store, display.text_percent())
        if self._language:
            settings.override(LANGUAGE, self._language)
        use_language(settings[LANGUAGE])
        use_fourth_color(settings[FOURTH_COLOR])
        self.context = Context(built_in_course(), store, settings, self._worker, self._rng)

    def _start_over(self, screens: list[Screen]) -> None:
        for screen in self.screens:
            screen.leave()
            screen.close()
        self.screens = screens
        self.rescale()

    def _window_events(self) -> dict[str, Callable[..., object]]:
        return {
            "size": self._rescale_soon,
            "on_keyboard": self._on_key,
            "on_touch_down": self._on_touch,
            "on_drop_file": self._on_drop,
            "on_request_close": self._on_request_close,
        }

    def _on_drop(self, _window: Any, name: bytes, *_where: object) -> None:
        path = Path(os.fsdecode(name))
        try:
            with path.open("rb") as file:
                self.take_in(file)
        except OSError as error:
            self.tell(literal(explain_file_error(path, error)))

    def _on_key(self, _window: Any, key: int, _code: int, _text: str, modifiers: list[str]) -> bool:
        if self.screen.board:
            self.screen.board.let_go()
        if key != _BACK:
            self._follow_focus()
            return self._press(key, modifiers)
        if len(self.screens) == 1 and platform == "android":
            self.pause()
        self.back()
        return True

    def _press(self, key: int, modifiers: list[str]) -> bool:
        before = self.keyboard.stop
        self.screen.fingertip.make_way()
        is_taken = self.keyboard.press(self.screen, key, modifiers)
        stop = self.keyboard.stop
        if stop and stop is not before and self.context.settings[READ_ALOUD]:
            self.narrator.read([self.screen.spoken_name(stop)])
        return is_taken

    def _do_without_a_voice(self, advice: str) -> None:
        self.context.settings[READ_ALOUD] = False  # or every start would say it again
        self.screen.refresh()
        self.tell(advice)

    def _on_touch(self, _window: Any, _touch: Any) -> None:
        self.keyboard.forget()

    def _draw_focus(self, _elapsed: float) -> None:
        self.keyboard.draw(self.screen)
        if self.keyboard.stop:
            # Bots and scrolling move things between key presses.
            Clock.schedule_once(self._follow_focus, 0.2)

    def _back_up_meanwhile(self, _elapsed: float) -> None:
        Thread(target=self._database.back_up).start()

    def _wake(self, _elapsed: float) -> None:
        reload_if_lost(self._window)
        self.rescale()
        self._say_after_the_next_frame("awake")

    def _say_after_the_next_frame(self, state: str) -> None:
        """In Android's log, where scripts/check-emulator waits for it."""
        if platform == "android":
            _later(lambda: print(f"{self.title}: {state}", flush=True), 0.5)

    def _catch_up(self, _elapsed: float) -> None:
        had_unsaved_work = self._database.has_unsaved_work
        self._database.catch_up()
        if had_unsaved_work != self._database.has_unsaved_work and len(self.screens) == 1:
            self.screen.refresh()

    def _announce(self, trouble: Trouble) -> None:
        if trouble.replaces_data:
            self.use_profile(Profiles(self._database).last_used().profile)
        self.tell(explain_trouble(trouble))

    def _on_request_close(self, _window: Any, **_source: object) -> bool:
        """True keeps the window open. Asked again while the question is up, it closes."""
        self._database.catch_up()
        if not self._database.has_unsaved_work or isinstance(self.screen, ConfirmScreen):
            return False
        text = _("Hay avance que no he podido guardar, y se perderá si cierras ahora.")
        self.open(ConfirmScreen(self, text, _("Cerrar de todos modos"), self.stop))
        return True

    def _apologise(self, text: str) -> None:
        """The screens are made anew, since any of them may be what failed."""
        change = Action(_("Cambiar de perfil"), lambda: self.open(ProfilesScreen(self)))
        self._start_over([HomeScreen(self), ErrorScreen(self, text, [change])])


def _files_for(navigator: Navigator) -> Files:
    if platform != "android":
        return ComputerFiles(navigator)
    from tutor.ui.platform.android_files import AndroidFiles

    return AndroidFiles(navigator)


def _later(action: Callable[[], None], seconds: float) -> None:
    Clock.schedule_once(lambda _elapsed: action(), seconds)
