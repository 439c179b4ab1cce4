"""The application: one window, from its opening to its closing, and Android's pauses."""

import os
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from kivy.app import App
from kivy.base import ExceptionManager
from kivy.clock import Clock
from kivy.utils import get_color_from_hex, platform

from tutor import resources
from tutor.activity.author.shelf import Shelf
from tutor.activity.context import Activity, Context
from tutor.activity.device import Picked
from tutor.activity.dialogs import Apology, Notice
from tutor.activity.folders import picked
from tutor.activity.home.sections import home
from tutor.activity.importing import take_in
from tutor.activity.learn.lesson import LessonRun
from tutor.activity.navigation import Section
from tutor.activity.people.choosing import WhoPlays
from tutor.activity.settings import Settings
from tutor.activity.worker import Worker
from tutor.course.lesson import Lesson
from tutor.storage.database import Database
from tutor.storage.profiles import Profiles
from tutor.storage.trouble import explain_trouble
from tutor.ui import theme
from tutor.ui.platform import display
from tutor.ui.platform.graphics_context import reload_if_lost
from tutor.ui.render.stage import Stage
from tutor.ui.safety_net import SafetyNet
from tutor.ui.this_device import ThisDevice
from tutor.ui.upkeep import Upkeep
from tutor.ui.warming import warm_up

_BACK = 27  # Escape, and Android's Back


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
        settings = Settings(Profiles(database).last_used(), display.text_percent(), language)
        self.device = device = ThisDevice()
        self.context = device.context = Context(
            settings, Worker(_later), rng or Random(), device, home
        )
        self.stage = device.stage = Stage(window, self.context, device.narrator)
        self._window = window
        self._first_lesson = self.context.course.find(lesson) if isinstance(lesson, str) else lesson
        self._redraw_soon = Clock.create_trigger(lambda _elapsed: self.stage.redraw())
        self._wake_soon = Clock.create_trigger(self._wake)
        self._warm_up_soon = Clock.create_trigger(
            lambda _elapsed: warm_up(self.context.worker), 0.1
        )
        self._dropped: list[Picked] = []
        self._take_dropped_soon = Clock.create_trigger(
            lambda _elapsed: self.stage.do(self._take_dropped)
        )
        self._upkeep = Upkeep(self.context)
        self._safety_net = SafetyNet(self, window, database.log, self._apologise)

    def build(self) -> Any:
        context, self.root = self.context, self.stage
        self._window.clearcolor = get_color_from_hex(theme.PAPER)
        self._window.bind(**self._window_events())
        try:
            first: list[Activity] = []
            if self._first_lesson:
                first.append(LessonRun(context, self._first_lesson))
            elif len(Profiles(context.store.database).all()) > 1:
                first.append(WhoPlays(context))
            for trouble in reversed(context.store.database.troubles):
                first.append(Notice(context, explain_trouble(trouble)))
            context.navigator.visit(Section.LEARN, *first)
        except Exception as error:  # Kivy's loop, where the net hangs, has not begun
            self._safety_net.handle_exception(error)
        self._warm_up_soon()
        return self.root

    def on_start(self) -> None:
        ExceptionManager.add_handler(self._safety_net)
        self._upkeep.start()
        self._say_after_the_next_frame("on screen")

    def on_stop(self) -> None:
        ExceptionManager.remove_handler(self._safety_net)
        self._window.unbind(**self._window_events())
        for event in (
            self._redraw_soon,
            self._wake_soon,
            self._warm_up_soon,
            self._take_dropped_soon,
        ):
            event.cancel()
        self._leave_the_front()
        self.context.worker.close()
        self._upkeep.stop()

    def on_pause(self) -> bool:
        self._leave_the_front()
        self._upkeep.pause()
        return True

    def on_resume(self) -> None:
        # Nothing may be drawn here: SDL gives the GL context back only after this returns.
        self._wake_soon()

    def open_settings(self, *_arguments: object) -> bool:
        """F1 and Android's menu key would open Kivy's own settings."""
        return False

    def _window_events(self) -> dict[str, Callable[..., object]]:
        return {
            "size": self._redraw_soon,
            "on_keyboard": self._on_key,
            "on_drop_file": self._on_drop,
            "on_request_close": self._on_request_close,
        }

    def _on_key(self, _window: Any, key: int, _code: int, _text: str, modifiers: list[str]) -> bool:
        front = self.context.navigator.front
        if self.stage.front.board:
            self.stage.front.board.touching.let_go()
        if key != _BACK:
            return self.stage.press(key, modifiers)
        self.stage.do(front.go_back)
        if self.context.navigator.is_at_the_front(front) and platform == "android":
            self.pause()
        return True

    def _on_drop(self, _window: Any, name: bytes, *_where: object) -> None:
        """Files that are dropped together come one by one, within a frame."""
        self._dropped.append(picked(Path(os.fsdecode(name))))
        self._take_dropped_soon()

    def _take_dropped(self) -> None:
        files, self._dropped = self._dropped, []
        if not self.context.navigator.front.take_dropped(files):
            take_in(self.context, Shelf, files)

    def _on_request_close(self, _window: Any, **_source: object) -> bool:
        """True keeps the window open."""
        return self._upkeep.objects_to_closing(self.stop)

    def _leave_the_front(self) -> None:
        self.stage.leave()
        for activity in self.context.navigator.stack[-1:]:  # the very first may have failed
            activity.pause()

    def _wake(self, _elapsed: float) -> None:
        reload_if_lost(self._window)
        self.stage.redraw()
        for activity in self.context.navigator.stack[-1:]:
            self.stage.do(activity.resume)
        self._say_after_the_next_frame("awake")

    def _say_after_the_next_frame(self, state: str) -> None:
        """In Android's log, where scripts/check-emulator waits for it."""
        if platform == "android":
            _later(lambda: print(f"{self.title}: {state}", flush=True), 0.5)

    def _apologise(self, text: str) -> None:
        """The activities are made anew, since any of them may be what failed."""
        self.context.navigator.visit(Section.LEARN, Apology(self.context, text))


def _later(action: Callable[[], None], seconds: float) -> None:
    Clock.schedule_once(lambda _elapsed: action(), seconds)
