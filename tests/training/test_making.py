import json
import os
import subprocess
import sys
from dataclasses import replace
from datetime import date
from itertools import cycle, islice
from random import Random
from statistics import median

import pytest

from tests.support import oracle
from tests.support.tiles import position
from tutor.course.goals import is_met
from tutor.moves.finding import solvable_with
from tutor.moves.move import Technique
from tutor.rules.notation import format_table
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import JOKER, flatten
from tutor.rules.turn import judge, rows_not_in
from tutor.rules.validation import checked_position
from tutor.training import asks
from tutor.training.daily import puzzle_of
from tutor.training.exercise import exercise_in, exercise_record
from tutor.training.making import Order, levels_of, make_exercise
from tutor.training.rating import ORDERS

ASKS = [ask for ask in asks.ASKS.values() if ask is not asks.OPEN]


def assert_the_oracle_agrees(exercise):
    start, ask = exercise.position, exercise.ask
    if not exercise.solution:
        assert ask is asks.ANY and oracle.most_tiles(start) == 0
        return
    assert not judge(start, exercise.solution)
    laid, demand = start.laid(exercise.solution), {}
    if ask is asks.POINTS:
        demand = {"points": oracle.most_points(start)}
        assert rack_points(laid, start.rules) == demand["points"]
    elif ask is asks.TILE:
        demand = {"including": exercise.tile}
        assert exercise.tile in laid
    elif ask is not asks.ANY:
        demand = {"tiles": len(start.rack) if ask is asks.EMPTY_RACK else oracle.most_tiles(start)}
        assert len(laid) == demand["tiles"]
        assert (len(laid) == len(start.rack)) == (ask is asks.EMPTY_RACK)
    assert min(5, 1 + oracle.fewest_broken(start, **demand)) == exercise.level, start


@pytest.mark.parametrize("count", [3, pytest.param(100, marks=pytest.mark.long)])
@pytest.mark.parametrize("ask", ASKS)
def test_an_independent_oracle_confirms_the_answer_and_the_level(ask, count):
    rng, orders = Random(count), [order for order in ORDERS if order.ask is ask]
    made = [(order, make_exercise(order, rng)) for order in islice(cycle(orders), count)]
    for order, exercise in made:
        assert exercise.level == order.level
        assert_the_oracle_agrees(exercise)
        assert exercise_in(exercise_record(exercise)) == exercise
    assert len({exercise.position for _order, exercise in made}) == count
    if count == 100:
        assert median(len(e.position.table) for order, e in made if order.clutter) >= 9
        assert (35 <= sum(not e.solution for _order, e in made) <= 65) == (ask is asks.ANY)


@pytest.mark.parametrize("level", [4, 5])
def test_a_hard_one_is_one_connected_idea(level):
    """The rows that it changes are linked by the tiles that they have in common."""
    rng = Random(level)
    for exercise in (make_exercise(Order(asks.EMPTY_RACK, level), rng) for _each in range(10)):
        before, after = exercise.position.table, exercise.solution
        rows = [set(row) for row in rows_not_in(before, after) + rows_not_in(after, before)]
        reached = rows[0]
        for _pass in rows:
            reached = reached.union(*(row for row in rows if row & reached))
        assert all(row <= reached for row in rows)


def test_the_days_puzzle_is_the_same_in_another_process_and_hardest_on_sunday():
    week = [puzzle_of(date(2027, 3, day)) for day in range(1, 8)]
    assert [each.level for each in week] == [1, 2, 2, 3, 3, 4, 5]
    command = [sys.executable, "-m", "tutor", "ejercicios", "--dia", "2027-03-05", "--json"]
    told = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert json.loads(told.stdout)["mesa"] == format_table(week[4].position.table)


def made_for(technique, level=None):
    rng, ask = Random(1), asks.OPEN if technique is Technique.OPEN else asks.EMPTY_RACK
    levels = islice(cycle([level] if level else levels_of(technique)), 8)
    return [make_exercise(Order(ask, each, technique=technique), rng) for each in levels]


@pytest.mark.parametrize("technique", Technique)
def test_an_exercise_is_a_real_position_with_a_right_answer(technique):
    for exercise in made_for(technique):
        start = exercise.position
        checked_position(start.table, start.rack, start.opened, start.rules)
        assert is_met(exercise.goal, start, exercise.solution)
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
