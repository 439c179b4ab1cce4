from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from tests.support import oracle
from tests.support.tiles import position
from tutor.course.goals import is_met
from tutor.moves.finding import solvable_with
from tutor.moves.move import Technique
from tutor.rules.tiles import JOKER, flatten
from tutor.rules.validation import checked_position
from tutor.training.exercise import LEVELS
from tutor.training.making import Focus, exercises


@pytest.mark.long
@pytest.mark.parametrize("level", LEVELS)
def test_an_independent_oracle_confirms_the_level_of_a_hundred_exercises(level):
    made = list(islice(exercises(Focus(level=level), Random(level)), 100))
    for exercise in made:
        start = exercise.position
        assert min(5, 1 + oracle.fewest_broken(start, len(start.rack))) == level, start
    assert len({exercise.position for exercise in made}) == 100


def made_for(technique, level=None):
    return islice(exercises(Focus(technique, level), Random(1)), 8)


@pytest.mark.parametrize("technique", Technique)
def test_an_exercise_is_a_real_position_with_a_right_answer(technique):
    for exercise in made_for(technique):
        start = exercise.position
        checked_position(start.table, start.rack, start.opened, start.rules)
        assert is_met(exercise.ask.goal, start, exercise.solution)
        assert (JOKER in flatten(start.table)) == (technique is Technique.JOKER)


def test_the_oracle_empties_a_rack_with_no_table_only_where_that_is_the_technique():
    for technique in (Technique.NEW, Technique.ADD):
        for exercise in made_for(technique):
            alone = replace(exercise.position, table=())
            assert (oracle.most_tiles(alone) == len(alone.rack)) == (technique is Technique.NEW)


@pytest.mark.parametrize("technique", list(Technique)[3:], ids=str)
def test_the_oracle_finds_spare_tiles_enough_only_for_taking(technique):
    """Spare tiles are those that a meld can lose from its ends and stay a meld."""
    for exercise in made_for(technique, level=2):
        assert is_solved_by_spare_tiles(exercise.position) == (technique is Technique.TAKE)


def is_solved_by_spare_tiles(start):
    for index, meld in enumerate(start.table):
        is_group = len({tile.number for tile in meld if tile != JOKER}) == 1
        for spare in (meld if is_group else (meld[0], meld[-1])) if len(meld) > 3 else ():
            rest = tuple(tile for tile in meld if tile != spare)
            table = (*start.table[:index], rest, *start.table[index + 1 :])
            after = replace(start, table=table, rack=(*start.rack, spare))
            if spare != JOKER and oracle.fewest_broken(after, len(after.rack)) == 0:
                return True
    return False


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
