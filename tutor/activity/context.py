"""What every activity may use, and what a screen may expect of any activity."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from random import Random

from tutor.activity.settings import Settings
from tutor.activity.worker import Jobs, Worker
from tutor.course.catalog import Course
from tutor.storage.store import Store


@dataclass
class Context:
    course: Course
    store: Store
    settings: Settings
    worker: Worker
    rng: Random
    today: Callable[[], date] = date.today

    def spare_rng(self) -> Random:
        """For the worker's thread, whose timing must not change what the main one draws."""
        return Random(self.rng.random())


class Activity:
    def __init__(self, context: Context) -> None:
        self.jobs = Jobs(context.worker)
        self.on_change: Callable[[], None] = lambda: None
        self._context = context

    @property
    def has_a_running_clock(self) -> bool:
        """It is then watched without being touched, so the screen must not go dark."""
        return False

    def resume(self) -> None:
        """Its screen has come to the front."""

    def pause(self) -> None:
        """Its screen has gone behind another."""

    def close(self) -> None:
        self.jobs.cancel()
