"""Progress that was stored against the lessons of each release, in today's course."""

import pytest

from tests.support.tiles import CASES
from tutor.activity.learn.standing import Standing, step_index
from tutor.storage.lessons import LessonProgress

FORMAT_1 = "ac8f555"
RELEASED = [line.split() for line in (CASES / "released-steps.txt").read_text().splitlines()[1:]]


def test_every_lesson_id_still_opens(course):
    assert {lesson for _commit, lesson, *_steps in RELEASED} <= {each.id for each in course.lessons}


def test_half_way_through_a_lesson_nothing_solved_is_repeated_and_nothing_unseen_is_lost(course):
    for _commit, lesson_id, *steps in RELEASED:
        lesson, then = course.find(lesson_id), [step.lstrip("~") for step in steps]
        now = [step.id for step in lesson.steps]
        for index, step in enumerate(then):
            solved = {each: True for each in steps[:index] if not each.startswith("~")}
            at = step_index(lesson, LessonProgress(step, solved=solved))
            assert set(now[:at]).isdisjoint(then[index:]), (lesson_id, step)
            assert set(now[at:-1]).isdisjoint(solved), (lesson_id, step)


@pytest.mark.parametrize("released", [r for r in RELEASED if r[0] == FORMAT_1], ids=lambda r: r[1])
def test_format_1_has_the_stars_that_it_showed(course, released):
    _commit, lesson_id, *steps = released
    asked = [step for step in steps if not step.startswith("~")]
    for unaided in range(len(asked) + 1):
        solved = {step: index < unaided for index, step in enumerate(asked)}
        then = 1 + (unaided >= 0.5 * len(asked)) + (unaided >= 0.85 * len(asked))
        progress = LessonProgress(is_finished=True, solved=solved)
        assert Standing(course.find(lesson_id), progress).stars == then
