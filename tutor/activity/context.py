"""What every activity may use, and what a screen may expect of any activity."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial
from random import Random

from tutor.activity.actions import Action
from tutor.activity.device import Device, Picked
from tutor.activity.navigation import Navigator, Section
from tutor.activity.settings import FOURTH_COLOR, LANGUAGE, Settings
from tutor.activity.worker import Jobs, Worker
from tutor.course.catalog import Course, built_in_course
from tutor.i18n import _, use_language
from tutor.rules.rulesets import RuleSet
from tutor.storage.profiles import Profiles
from tutor.storage.store import Store
from tutor.text.colors import use_fourth_color


class Context:
    def __init__(
        self,
        settings: Settings,
        worker: Worker,
        rng: Random,
        device: Device,
        home: Callable[["Context", Section], "Activity"],
    ) -> None:
        self.settings = settings
        self.worker = worker
        self.rng = rng
        self.device = device
        self.navigator = Navigator(lambda section: home(self, section))
        self.today: Callable[[], date] = date.today
        self.hour: Callable[[], int] = lambda: datetime.now().hour
        self.apply_settings()

    @property
    def store(self) -> Store:
        return self.settings.store

    @property
    def course(self) -> Course:
        return built_in_course()

    @property
    def rules_in_force(self) -> RuleSet:
        """Those that the step or the game on show is judged by."""
        in_force = (each.rules for each in reversed(self.navigator.stack) if each.rules)
        return next(in_force, self.settings.rules)

    def spare_rng(self) -> Random:
        """For the worker's thread, whose timing must not change what the main one draws."""
        return Random(self.rng.random())

    def apply_settings(self) -> None:
        use_language(self.settings[LANGUAGE])
        use_fourth_color(self.settings[FOURTH_COLOR])

    def use_profile(self, profile: int) -> None:
        self.navigator.close_all()
        self.settings = self.settings.of(Profiles(self.store.database).use(profile))
        self.apply_settings()
        self.navigator.visit(Section.LEARN)


class Activity:
    """What the user is doing. It decides what is offered; its screen only shows that."""

    is_card = False  # it lies over the page before it
    is_guarded = False  # the way to it passes the lock
    occasion = 0  # it counts the times that it has started on something new, such as a step

    def __init__(self, context: Context) -> None:
        self.jobs = Jobs(context.worker)
        self.on_change: Callable[[], None] = lambda: None
        self._context = context
        self._navigator = context.navigator

    @property
    def rules(self) -> RuleSet | None:
        """Those that judge what is played in it."""
        return None

    @property
    def has_a_running_clock(self) -> bool:
        """It is then watched without being touched, so the screen must not go dark."""
        return False

    @property
    def back(self) -> Action:
        return Action(_("Volver"), self.go_back, icon="chevron-left")

    @property
    def unasked_words(self) -> str:
        """Said aloud once in a run, even where nothing else is."""
        return ""

    def listening(self, words: Sequence[str] | None = None) -> Action:
        """With no `words`, to those of the screen."""
        device = self._context.device
        read = partial(device.read_aloud, words)
        return Action(_("Escuchar"), read, is_enabled=device.has_voice, icon="volume-2")

    @property
    def stopping(self) -> Action:
        """For a search that the user is waiting for."""
        return Action(_("Cancelar"), self.jobs.stop)

    def go_back(self) -> None:
        self._navigator.leave(self)

    def press_key(self, name: str) -> bool:
        """Whether it had a use for it."""
        return False

    def take_dropped(self, files: Sequence[Picked]) -> bool:
        """Whether it has a use of its own for files that are dropped on the window."""
        return False

    def resume(self) -> None:
        """It has come to the front."""

    def pause(self) -> None:
        """It has gone behind another, or the app has."""

    def close(self) -> None:
        self.jobs.close()
