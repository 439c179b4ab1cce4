"""What every activity may use."""

from dataclasses import dataclass
from random import Random

from tutor.activity.background import Background
from tutor.activity.settings import Settings
from tutor.course.catalog import Course
from tutor.storage.store import Store


@dataclass(frozen=True)
class Context:
    course: Course
    store: Store
    settings: Settings
    background: Background
    rng: Random
