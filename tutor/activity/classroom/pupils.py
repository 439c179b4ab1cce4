"""What a teacher may read off the pupils' progress: who is where, who is stuck, and on what."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from tutor.activity.learn.standing import Standing
from tutor.course.lesson import Lesson
from tutor.i18n import _, long_date
from tutor.storage.database import Database
from tutor.storage.lessons import LessonProgress
from tutor.storage.people import Profile
from tutor.storage.store import Store
from tutor.text.spreadsheets import as_csv
from tutor.training.misconceptions import MISCONCEPTIONS

_TRIES_TO_BE_STUCK = 3  # wrong answers and hints, in the step where a lesson was left
_DAYS_TO_COUNT = 60


class Mark(NamedTuple):
    """How one pupil stands in one lesson."""

    stars: int | None = None  # None until it is finished
    is_begun: bool = False
    is_stuck: bool = False

    @property
    def words(self) -> str:
        """For one that is not finished."""
        return _("Se atoró") if self.is_stuck else _("A medias") if self.is_begun else ""


class Pupil(NamedTuple):
    profile: Profile
    progress: Mapping[str, LessonProgress]
    last_day: date | None

    def mark(self, lesson: Lesson) -> Mark:
        if (own := self.progress.get(lesson.id)) is None:
            return Mark()
        if own.is_finished:
            return Mark(Standing(lesson, own).stars, is_begun=True)
        tries = own.hints + len(own.mistakes.get(own.step or "", ()))
        beliefs = Counter(name for made in own.mistakes.values() for name in made if name)
        return Mark(None, True, tries >= _TRIES_TO_BE_STUCK or max(beliefs.values(), default=0) > 1)

    def misconceptions(self, lessons: Iterable[Lesson]) -> list[str]:
        """Those shown in these lessons, and not mended since."""
        progress = (self.progress[lesson.id] for lesson in lessons if lesson.id in self.progress)
        shown = {name for own in progress for made in own.mistakes.values() for name in made}
        return [name for name in MISCONCEPTIONS if name in shown]

    def last_seen(self, today: date) -> str:
        if self.last_day is None:
            return "–" if self.progress else _("Nunca")
        days = (today - self.last_day).days
        if days <= 1:
            return _("Ayer") if days == 1 else _("Hoy")
        return (
            _("Hace {count} días").format(count=days)
            if days <= _DAYS_TO_COUNT
            else long_date(self.last_day)
        )


def read_pupil(database: Database, profile: Profile) -> Pupil:
    store = Store(database, profile.id)
    progress = store.lessons.all()
    days = store.practice.last_day, store.matches.last_day, *(p.day for p in progress.values())
    return Pupil(profile, progress, max(filter(None, days), default=None))


def most_shared(pupils: Sequence[Pupil], lessons: Sequence[Lesson]) -> tuple[str, list[Pupil]]:
    """The misconception that most of them hold, and who; a blank one if nobody holds any."""
    holders = defaultdict(list)
    for pupil in pupils:
        for name in pupil.misconceptions(lessons):
            holders[name].append(pupil)
    return max(holders.items(), key=lambda each: len(each[1]), default=("", []))


def class_csv(pupils: Sequence[Pupil], lessons: Sequence[Lesson]) -> bytes:
    """A finished lesson has its number of stars."""

    def row(pupil: Pupil) -> list[object]:
        marks = [pupil.mark(lesson) for lesson in lessons]
        return [
            pupil.profile.name or _("Mi perfil"),
            pupil.last_day or "",
            sum(mark.stars is not None for mark in marks),
            "; ".join(_(MISCONCEPTIONS[name].words) for name in pupil.misconceptions(lessons)),
            *(mark.words if mark.stars is None else mark.stars for mark in marks),
        ]

    heads = _("Nombre"), _("Última vez"), _("Lecciones terminadas"), _("Errores")
    return as_csv([[*heads, *(lesson.title for lesson in lessons)], *map(row, pupils)])
