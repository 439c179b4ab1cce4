"""Where the learner stands in the course, and what "Continuar" leads to."""

from enum import Enum, auto
from typing import NamedTuple

from tutor.activity.context import Context
from tutor.activity.match.guide import has_been_guided
from tutor.course.catalog import Course
from tutor.course.lesson import Lesson
from tutor.storage.lessons import LessonProgress
from tutor.storage.matches import SavedMatch
from tutor.storage.own_lessons import OwnLessons

MOST_STARS = 3
_UNAIDED_SHARE_FOR_A_STAR = (0.0, 0.5, 0.85)


class Milestone(Enum):
    FIRST_GAME = auto()
    EXAM = auto()
    FREE_PLAY = auto()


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
        asked = [step.id for step in self.lesson.steps if step.is_interactive]
        unaided = sum(self.progress.solved.get(step_id, False) for step_id in asked)
        return sum(unaided >= share * len(asked) for share in _UNAIDED_SHARE_FOR_A_STAR)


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


def what_is_next(context: Context) -> Standing | SavedMatch | Milestone:
    """What was left half way, else the next thing in the course."""
    course, store = context.course, context.store
    latest = store.lessons.latest.get()
    if latest is None and (match := store.matches.latest()):
        return match
    own = OwnLessons(store.database).find(latest or "")
    if own and (left := standing(own, context)).step is not None:
        return left
    standings = [standing(lesson, context) for lesson in course.lessons]
    start = next((i for i, each in enumerate(standings) if each.lesson.id == latest), 0)
    for each in standings[start:] + standings[:start]:
        if not each.progress.is_finished or (each.lesson.id == latest and each.step):
            return each
        is_game_due = leads_to_first_game(each.lesson, course) and each.lesson.id == latest
        if is_game_due and not has_been_guided(context):
            return Milestone.FIRST_GAME
    if store.diploma.get() is None:
        return Milestone.EXAM
    return store.matches.latest() or Milestone.FREE_PLAY
