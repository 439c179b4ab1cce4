from dataclasses import replace
from itertools import permutations

import pytest

from tutor.course.goals import unmet_parts
from tutor.course.steps.puzzle import Puzzle
from tutor.course.steps.short_game import ShortGame
from tutor.moves.finding import solvable_with
from tutor.moves.move import Technique
from tutor.rules.rulesets import RULE_NUMBERS
from tutor.rules.tiles import COLORS, Color

RULEBOOK = ["fichas", "tercias", "corridas", "comodin", "turno", "bajada", "mesa", "puntos"]


def test_the_rulebooks_lessons_come_first_and_teach_all_its_rules(course):
    lessons = course.lessons[: len(RULEBOOK)]
    assert [lesson.id for lesson in lessons] == RULEBOOK
    taught = {rule for lesson in lessons for rule in lesson.rules}
    assert taught >= {*(f"R{number}" for number in range(1, 18)), "K1", "K3", "K4"}


def test_half_of_their_sixty_or_more_interactive_steps_are_played_with_tiles(course):
    steps = [s for lesson in RULEBOOK for s in course.find(lesson).steps if s.is_interactive]
    assert len(steps) >= 60
    assert 2 * sum(isinstance(step, Puzzle) for step in steps) >= len(steps)


def test_every_puzzle_has_a_hint_and_a_reason(course):
    for step in (s for lesson in course.lessons for s in lesson.steps if isinstance(s, Puzzle)):
        assert step.hints and step.success, step.id


def test_every_puzzle_asks_for_something_that_is_not_so_at_its_start(course):
    for step in (s for lesson in course.lessons for s in lesson.steps if isinstance(s, Puzzle)):
        goal, start = step.goal, step.position
        must_open = goal.open and not start.opened
        assert goal.draw or must_open or unmet_parts(goal, start, start.table), step.id


def test_the_whole_course_teaches_every_rule_and_custom(course):
    assert len(course.lessons) >= 16
    assert sum(step.is_interactive for each in course.lessons for step in each.steps) >= 130
    assert {rule for lesson in course.lessons for rule in lesson.rules} == set(RULE_NUMBERS)
    assert all(4 <= lesson.minutes <= 8 for lesson in course.lessons)


def test_no_puzzle_is_another_in_different_colours(course):
    def shapes(step):
        for order in permutations(COLORS):
            paint = dict(zip(Color, (*order, Color.WILD), strict=True))
            rows = (*step.table, step.rack)
            yield str(sorted(sorted((paint[t.color], t.number) for t in row) for row in rows))

    puzzles = [s for lesson in course.lessons for s in lesson.steps if isinstance(s, Puzzle)]
    assert len({min(shapes(step)) for step in puzzles}) == len(puzzles)


@pytest.mark.parametrize(
    ("lesson", "technique"),
    [
        ("quitar", Technique.TAKE),
        ("recorrer", Technique.SHIFT),
        ("partir", Technique.SPLIT),
        ("liberar", Technique.JOKER),
        ("reacomodar", Technique.REBUILD),
    ],
)
def test_a_techniques_puzzles_do_not_fall_to_any_simpler_one(course, lesson, technique):
    simpler, fallen = list(Technique)[technique.rank - 1], []
    for step in course.find(lesson).steps:
        # In "cambia" the joker changes its number without leaving its meld.
        if isinstance(step, Puzzle) and not step.goal.draw and step.id != "cambia":
            wanted = replace(step.position, rack=step.goal.lay or step.rack)
            fallen += [step.id] if solvable_with(wanted, simpler) else []
    assert fallen == []


def test_the_first_game_ends_within_twenty_minutes_and_every_unit_has_games(course):
    has_game = [any(isinstance(s, ShortGame) for s in each.steps) for each in course.lessons]
    so_far = course.lessons[: has_game.index(True) + 1]
    assert so_far[-1].id == "corridas" and sum(each.minutes for each in so_far) <= 20
    for unit in course.units:
        assert sum(isinstance(s, ShortGame) for each in unit.lessons for s in each.steps) >= 2
