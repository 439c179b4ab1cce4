"""What every activity may use."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from random import Random

from tutor.activity.background import Background
from tutor.activity.settings import Settings
from tutor.course.catalog import Course
from tutor.storage.store import Store


@dataclass
class Context:
    course: Course
    store: Store
    settings: Settings
    background: Background
    rng: Random
    today: Callable[[], date] = date.today
