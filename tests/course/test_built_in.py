from tutor.course.answers import judge_play
from tutor.course.lesson import Puzzle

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


def test_every_puzzle_starts_unsolved_and_has_a_hint(course):
    for step in (s for lesson in course.lessons for s in lesson.steps if isinstance(s, Puzzle)):
        assert not judge_play(step, step.position.table).is_right, step.id
        assert step.hints and step.success, step.id
