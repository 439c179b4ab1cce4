from itertools import islice
from random import Random

import pytest

from tests.support import oracle
from tests.support.tiles import position
from tutor.course.goals import is_met
from tutor.moves.finding import solvable_with
from tutor.moves.steps import Technique
from tutor.rules.tiles import JOKER, flatten
from tutor.rules.turn import rows_not_in
from tutor.rules.validation import checked_position
from tutor.training.exercise import LEVELS
from tutor.training.making import Focus, exercises


@pytest.mark.parametrize("level", LEVELS)
def test_an_independent_oracle_confirms_the_level_of_a_hundred_exercises(level):
    made = list(islice(exercises(Focus(level=level), Random(level)), 100))
    for exercise in made:
        start = exercise.position
        assert min(5, 1 + oracle.fewest_broken(start, len(start.rack))) == level, start
    assert len({exercise.position for exercise in made}) == 100


@pytest.mark.parametrize("technique", Technique)
def test_an_exercise_needs_its_technique_and_has_melds_that_do_not_matter(technique):
    for exercise in islice(exercises(Focus(technique), Random(1)), 8):
        start = exercise.position
        checked_position(start.table, start.rack, start.opened, start.rules)
        assert is_met(exercise.ask.goal, start, exercise.solution)
        assert exercise.technique is technique
        assert len(start.table) - len(rows_not_in(start.table, exercise.solution)) >= 2
        if technique.rank > Technique.NEW.rank:
            assert not solvable_with(start, list(Technique)[technique.rank - 1])
        assert (JOKER in flatten(start.table)) == (technique is Technique.JOKER)


@pytest.mark.parametrize(
    ("on_table", "rack", "needed"),
    [
        ("4-6R", "7R 8R", Technique.ADD),
        ("5R 5A 5N 5V", "6A 7A", Technique.TAKE),
        ("4-6A", "7A 4R 4V", Technique.SHIFT),
        ("1-7A", "4R 4N", Technique.SPLIT),
        ("5V C 7V", "6V 13R 13A", Technique.JOKER),
    ],
)
def test_what_a_position_needs(on_table, rack, needed):
    enough = [each for each in Technique if solvable_with(position(on_table, rack), each)]
    assert enough[0] is needed
