"""The counts that the strategy lessons state in words. Those that they ask are the engine's."""

import pytest

from tests.support.tiles import position, tiles
from tutor.coach.counting import unseen, useful_draws
from tutor.rules.melds import is_meld
from tutor.rules.tiles import numbered
from tutor.rules.turn import Position


def completing(row, seen):
    return sum(is_meld((*row, tile)) for tile in numbered(unseen(seen)))


@pytest.mark.parametrize(
    ("row", "count"),
    [
        *[("5A 6A", 4), ("7N 8N", 4), ("6R 7R", 4), ("8V 9V", 4), ("9N 9V", 4)],
        *[("8R 10R", 2), ("9A 11A", 2), ("2N 4N", 2), ("1V 2V", 2), ("12R 13R", 2)],
        *[("4-6V", 4), ("5-7R", 4), ("9R 9A 9V", 2), ("11-13A", 2), ("8R 8A 8N 8V", 0)],
    ],
)
def test_how_many_tiles_a_row_takes(row, count):
    assert completing(tiles(row), position("", row)) == count


@pytest.mark.parametrize(
    "name", ["pares/hueco", "pares/iguales", "pares/ya-salieron", "regalos/cuantas"]
)
def test_a_question_counts_every_tile_that_fits(course, name):
    lesson_id, step_id = name.split("/")
    step = next(step for step in course.find(lesson_id).steps if step.id == step_id)
    row = step.rack if lesson_id == "pares" else step.table[0]
    assert completing(row, Position(step.table, step.rack)) == step.answer


def test_the_draws_that_would_give_a_play():
    useful = useful_draws(position("10R 10A 10N", "5V 6V"))
    assert sorted(useful) == sorted(tiles("4V 4V 7V 7V 10V 10V C C"))
