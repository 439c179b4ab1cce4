from dataclasses import replace
from itertools import combinations, permutations

import pytest

from scripts.time_lessons import gestures_of, minutes_of
from tests.support.games import lesson_of
from tests.support.tiles import table
from tutor.coach.patterns import pattern_article, pattern_name
from tutor.course.goals import find_solution, unmet_parts
from tutor.course.steps.choice import Choice
from tutor.course.steps.puzzle import Puzzle
from tutor.course.steps.question import Question
from tutor.course.steps.short_game import ShortGame
from tutor.moves.finding import solvable_with
from tutor.moves.ideas import Pattern, idea_of
from tutor.moves.move import Technique
from tutor.rules.rulesets import RULE_NUMBERS
from tutor.rules.tiles import COLORS, Color
from tutor.rules.turn import Position, judge, rows_not_in

RULEBOOK = ["fichas", "tercias", "corridas", "comodin", "bajada", "mesa"]
A_REAL_TABLE = 9  # melds


def steps_of(lessons):
    return [step for lesson in lessons for step in lesson.steps]


def puzzles_of(lessons):
    return [step for step in steps_of(lessons) if isinstance(step, Puzzle)]


def test_the_first_chapter_is_the_rulebook_in_45_steps_with_a_game_in_the_first_18(course):
    lessons = course.units[0].lessons
    assert [lesson.id for lesson in lessons] == RULEBOOK
    steps = steps_of(lessons)
    assert len(steps) <= 45 and any(isinstance(step, ShortGame) for step in steps[:18])
    assert sum(gestures_of(step) + 1 for step in steps) <= 160


def test_its_steps_are_all_done_with_tiles_and_each_lesson_begins_by_finding_out(course):
    lessons = course.units[0].lessons
    assert all(isinstance(step, Puzzle | Choice | ShortGame) for step in steps_of(lessons))
    for lesson in lessons:
        assert lesson.steps[0].is_a_discovery, lesson.id
        assert sum(not step.is_a_discovery for step in lesson.steps) >= 2, lesson.id


def test_the_first_two_chapters_teach_every_rule_and_custom(course):
    lessons = [lesson for unit in course.units[:2] for lesson in unit.lessons]
    assert {rule for lesson in lessons for rule in lesson.rules} == set(RULE_NUMBERS)
    asked = [step for step in steps_of(lessons) if step.is_interactive]
    assert len(asked) >= 60 and 2 * len(puzzles_of(lessons)) >= len(asked)


def test_no_answer_is_a_sentence(course):
    questions = [step for step in steps_of(course.lessons) if isinstance(step, Question)]
    words = {option.text for step in questions for option in step.options if option.seat is None}
    assert words == {"Sí", "No"}


def test_every_puzzle_has_a_hint_and_a_reason(course):
    for step in puzzles_of(course.lessons):
        assert step.hints and step.success, step.id


def test_every_puzzle_asks_for_something_that_is_not_so_at_its_start(course):
    for step in puzzles_of(course.lessons):
        goal, start = step.goal, step.position
        must_open = goal.open and not start.opened
        assert goal.draw or must_open or unmet_parts(goal, start, start.table), step.id


def test_a_cards_minutes_are_those_of_the_formula(course):
    stated = {lesson.id: lesson.minutes for lesson in course.lessons}
    worked_out = {lesson.id: minutes_of(lesson) for lesson in course.lessons}
    assert stated == worked_out, "run python -m scripts.time_lessons"


def test_every_lesson_says_what_it_gives_and_every_chapter_has_a_game_and_a_feat(course):
    assert all(lesson.skill and lesson.summary and lesson.cover for lesson in course.lessons)
    for unit in course.units:
        assert unit.feat and any(isinstance(s, ShortGame) for s in steps_of(unit.lessons)), unit.id


def test_no_puzzle_is_another_in_different_colours(course):
    def shapes(step):
        for order in permutations(COLORS):
            paint = dict(zip(Color, (*order, Color.WILD), strict=True))
            rows = (*step.table, step.rack)
            yield str(sorted(sorted((paint[t.color], t.number) for t in row) for row in rows))

    puzzles = puzzles_of(course.lessons)
    assert len({min(shapes(step)) for step in puzzles}) == len(puzzles)


def test_each_pattern_has_a_lesson_of_its_name_that_begins_with_its_picture(course):
    lessons = [lesson for lesson in course.lessons if lesson.pattern]
    names = {pattern_name(pattern) for pattern in Pattern} - {""}
    assert sorted(lesson.title.lower() for lesson in lessons) == sorted(names)
    for lesson in lessons:
        article, first = pattern_article(lesson.pattern), lesson.steps[0]
        assert article.title == lesson.title
        table, rack, after = article.example
        assert first.table == table and set(rack) <= set(first.rack), lesson.id
        assert not judge(Position(table, rack), after), lesson.id
        assert sorted(Position(table, rack).laid(after)) == sorted(rack), lesson.id
        assert pattern_name(idea_of(table, after).pattern) == lesson.title.lower()


def test_no_real_table_of_a_ladder_is_won_by_another_pattern_on_two_sets(course):
    for lesson in (each for each in course.lessons if each.pattern):
        for step in puzzles_of([lesson])[-3:]:
            meant = rows_not_in(step.table, step.solution())
            for two in combinations(step.table, 2) if len(meant) > 2 else ():
                after = find_solution(step.goal, Position(two, step.rack))
                name = pattern_name(idea_of(two, after).pattern) if after else None
                assert name in (None, lesson.title.lower()), f"{lesson.id}/{step.id}"


def test_a_full_table_that_is_solved_another_way_is_praised_for_that_way():
    play = 'tipo = "jugada"\nmesa = ["7R 7A 7N 7V", "3-7N"]\nbase = "5N 5A 6A"\nordenada = true'
    meant = 'solucion = ["7R 7N 7V", "3-7N", "5-7A"]\nexito = "Sobraba un 7."'
    (step,) = lesson_of(f"{play}\nmeta = {{fichas = 1}}\n{meant}").steps
    assert step.judge(step.solution()).text == "Sobraba un 7."
    assert "«la gemela»" in step.judge(table("7R 7A 7N 7V | 3-5N | 5-7N")).text


def test_each_ladder_goes_from_the_bare_pattern_to_real_tables_and_hints_call_it_so(course):
    for lesson in (each for each in course.lessons if each.pattern):
        puzzles = puzzles_of([lesson])
        sizes = [len(step.table) for step in puzzles]
        assert any(3 <= size < A_REAL_TABLE for size in sizes[1:]), lesson.id
        assert sizes[0] <= 3 and min(sizes[-3:]) >= A_REAL_TABLE, lesson.id
        named = {pattern_name(idea_of(step.table, step.solution()).pattern) for step in puzzles}
        assert named == {pattern_name(lesson.pattern)}, lesson.id
    assert sum(len(step.table) >= A_REAL_TABLE for step in puzzles_of(course.lessons)) >= 25


def test_each_of_the_ten_tables_names_the_pattern_that_solves_it(course):
    for step in course.find("diez-mesas").steps:
        name = pattern_name(idea_of(step.table, step.solution()).pattern)
        assert len(step.table) >= A_REAL_TABLE and f"«{name}»" in step.success, step.id


@pytest.mark.parametrize(
    ("lesson", "technique"),
    [
        ("quitar", Technique.TAKE),
        ("recorrer", Technique.SHIFT),
        ("partir", Technique.SPLIT),
        ("en-medio", Technique.SPLIT),
        ("liberar", Technique.JOKER),
        ("reacomodar", Technique.REBUILD),
    ],
)
def test_a_techniques_puzzles_do_not_fall_to_any_simpler_one(course, lesson, technique):
    simpler, fallen = list(Technique)[technique.rank - 1], []
    for step in puzzles_of([course.find(lesson)]):
        wanted = replace(step.position, rack=step.goal.lay or step.position.laid(step.solution()))
        fallen += [step.id] if solvable_with(wanted, simpler) else []
    assert fallen == []
