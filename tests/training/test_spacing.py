from datetime import date, timedelta

import pytest

from tutor.moves.move import Technique
from tutor.training.daily import easy_puzzle_of
from tutor.training.spacing import most_due

MONDAY = date(2027, 3, 1)
ADD, TAKE, SPLIT = Technique.ADD, Technique.TAKE, Technique.SPLIT


@pytest.mark.parametrize(
    ("tries", "due"),
    [
        ([], SPLIT),
        ([(0, SPLIT, True)], TAKE),
        ([(0, SPLIT, True), (0, TAKE, True), (1, ADD, False)], ADD),
        ([(0, SPLIT, True), (1, SPLIT, True), (2, TAKE, True), (3, ADD, True)], TAKE),
        ([(0, ADD, True), (1, ADD, True), (2, ADD, False), (2, TAKE, True), (2, SPLIT, True)], ADD),
    ],
    ids=["the newest", "one never tried", "a miss", "two good days wait longer", "a miss resets"],
)
def test_the_technique_that_is_most_due(tries, due):
    dated = [(MONDAY + timedelta(day), technique, solved) for day, technique, solved in tries]
    assert most_due([ADD, TAKE, SPLIT], dated) is due


def test_the_days_easy_puzzle_has_few_melds_and_breaks_one_at_most():
    for days in range(28):
        exercise = easy_puzzle_of(MONDAY + timedelta(days))
        assert len(exercise.position.table) <= 6 and exercise.level <= 2
