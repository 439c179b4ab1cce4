"""Where the learner stands in the course, and what "Continuar" leads to."""

from typing import NamedTuple

from tutor.course.catalog import Course
from tutor.course.lesson import Lesson
from tutor.storage.store import LessonProgress, SavedMatch, Store

_LATEST = "ultima_leccion"  # null when the latest thing done was a game
MOST_STARS = 3
_UNAIDED_SHARE_FOR_A_STAR = (0.0, 0.5, 0.85)


class Standing(NamedTuple):
    lesson: Lesson
    step: int | None  # from 0; None unless the lesson was left half way
    stars: int  # 0 until it has been finished once


def standing(lesson: Lesson, store: Store) -> Standing:
    progress = store.progress(lesson.id)
    asked = [step.id for step in lesson.steps if step.is_interactive]
    unaided = sum(progress.solved.get(step_id, False) for step_id in asked)
    stars = sum(unaided >= share * len(asked) for share in _UNAIDED_SHARE_FOR_A_STAR)
    step = None if progress.step is None else step_index(lesson, progress)
    return Standing(lesson, step, stars if progress.is_finished else 0)


def step_index(lesson: Lesson, progress: LessonProgress) -> int:
    """If the saved step has been edited out of the lesson, the one after the last solved."""
    ids = [step.id for step in lesson.steps]
    if progress.step is None:
        return 0
    if progress.step in ids:
        return ids.index(progress.step)
    solved = [index for index, step_id in enumerate(ids[:-1]) if step_id in progress.solved]
    return solved[-1] + 1 if solved else 0


def note_latest(store: Store, lesson: Lesson | None) -> None:
    store.save_setting(_LATEST, lesson.id if lesson else None)


def unfinished_match(store: Store) -> SavedMatch | None:
    saved = store.latest_match()
    return saved if saved and not saved.match.winners else None


def what_is_next(course: Course, store: Store) -> Standing | SavedMatch | None:
    """What was left half way, else the next lesson to take; None when only playing is left."""
    latest = store.setting(_LATEST)
    if latest is None and (match := unfinished_match(store)):
        return match
    standings = [standing(lesson, store) for lesson in course.lessons]
    start = next((i for i, each in enumerate(standings) if each.lesson.id == latest), 0)
    for each in standings[start:] + standings[:start]:
        if not each.stars or (each.step and each.lesson.id == latest):
            return each
    return unfinished_match(store)
