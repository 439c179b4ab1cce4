"""Where the learner stands in the course, and what "Continuar" leads to."""

from enum import Enum, auto
from typing import NamedTuple

from tutor.activity.context import Context
from tutor.activity.match.guide import has_been_guided
from tutor.course.catalog import Course
from tutor.course.lesson import Lesson
from tutor.storage.lessons import LessonProgress
from tutor.storage.own_lessons import OwnLessons
from tutor.storage.practice import daily_name

_CLEAN_SHARE_FOR_A_STAR = (0.5, 0.85)  # the second and the third
# Progress with no stars stored has those that its steps earned when the lessons asked so many.
_ASKED_IN_FORMAT_1 = {
    "fichas": 8,
    "tercias": 8,
    "corridas": 8,
    "comodin": 9,
    "turno": 9,
    "bajada": 11,
    "mesa": 10,
    "puntos": 10,
    "quitar": 8,
    "recorrer": 7,
    "partir": 7,
    "liberar": 7,
    "reacomodar": 7,
    "irse": 7,
    "costumbres": 9,
    "guardar": 8,
    "internacional": 7,
}


class Milestone(Enum):
    FIRST_GAME = auto()
    EXAM = auto()
    FREE_PLAY = auto()
    DAILY = auto()  # for someone who came knowing the game


class Standing(NamedTuple):
    lesson: Lesson
    progress: LessonProgress

    @property
    def step(self) -> int | None:
        """From 0; None unless the lesson was left half way."""
        return None if self.progress.step is None else step_index(self.lesson, self.progress)

    @property
    def stars(self) -> int:
        """0 until it has been finished once."""
        if not self.progress.is_finished:
            return 0
        if self.progress.stars is not None:
            return self.progress.stars
        if asked := _ASKED_IN_FORMAT_1.get(self.lesson.id):
            return 1 + _stars_for(sum(self.progress.solved.values()), asked)
        return 1 + self._stars_for_clean_solves

    @property
    def stars_earned(self) -> int:
        """By the steps that the learner has solved. One whose solution was shown is not."""
        has_solved_any = any(step in self.progress.solved for step in self._asked)
        return (has_solved_any or not self._asked) + self._stars_for_clean_solves

    @property
    def _asked(self) -> list[str]:
        return [step.id for step in self.lesson.steps if step.is_interactive]

    @property
    def _stars_for_clean_solves(self) -> int:
        """Of the steps that come after their rule."""
        steps = (s for s in self.lesson.steps if s.is_interactive and not s.is_a_discovery)
        are_clean = [self.progress.solved.get(step.id, False) for step in steps]
        return _stars_for(sum(are_clean), len(are_clean))


def _stars_for(clean: int, asked: int) -> int:
    return sum(clean >= share * asked for share in _CLEAN_SHARE_FOR_A_STAR)


def standing(lesson: Lesson, context: Context) -> Standing:
    return Standing(lesson, context.store.lessons.progress(lesson.id))


def step_index(lesson: Lesson, progress: LessonProgress) -> int:
    """If the saved step has been edited out of the lesson, the one after the last solved."""
    ids = [step.id for step in lesson.steps]
    if progress.step is None:
        return 0
    if progress.step in ids:
        return ids.index(progress.step)
    solved = [index for index, step_id in enumerate(ids[:-1]) if step_id in progress.solved]
    return solved[-1] + 1 if solved else 0


def leads_to_first_game(lesson: Lesson, course: Course) -> bool:
    return lesson in course.units[0].lessons[-1:]


def is_new(context: Context) -> bool:
    store = context.store
    return not (_has_a_level(context) or store.lessons.all() or store.matches.has_any)


def _has_a_level(context: Context) -> bool:
    """A placement test that was left half way has shown nothing yet."""
    rating = context.store.practice.rating()
    return rating is not None and rating.attempts > context.store.practice.placed_so_far


def has_diploma(context: Context) -> bool:
    return context.store.diploma.get() is not None


def what_is_next(context: Context) -> Standing | Milestone:
    """The lesson that was left half way, else the next thing in the course."""
    course, store = context.course, context.store
    latest = store.lessons.latest.get()
    if latest is None and _has_a_level(context) and not store.lessons.all():
        names = (daily_name(context.today(), is_easy) for is_easy in (True, False))
        if all(store.practice.daily.get(name) is None for name in names):
            return Milestone.DAILY
        return Milestone.FREE_PLAY
    own = OwnLessons(store.database).find(latest or "")
    if own and (left := standing(own, context)).step is not None:
        return left
    # Until the diploma is earned, an extra is offered only to one who is in it.
    extras = {lesson.id for unit in course.units for lesson in unit.extras} - {latest}
    waiting = set() if has_diploma(context) else extras
    standings = [standing(lesson, context) for lesson in course.lessons if lesson.id not in waiting]
    start = next((i for i, each in enumerate(standings) if each.lesson.id == latest), 0)
    for each in standings[start:] + standings[:start]:
        if not each.progress.is_finished or (each.lesson.id == latest and each.step):
            return each
        is_game_due = leads_to_first_game(each.lesson, course) and each.lesson.id == latest
        if is_game_due and not has_been_guided(context):
            return Milestone.FIRST_GAME
    if not has_diploma(context):
        return Milestone.EXAM
    return Milestone.FREE_PLAY
