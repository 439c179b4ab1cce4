from random import Random
from statistics import mean

import pytest

from tests.support.solvers import SOLVERS, practise
from tutor.moves.move import Technique
from tutor.training import asks
from tutor.training.making import Order
from tutor.training.rating import ORDERS, Rating, difficulty, streak_order
from tutor.training.techniques import Grasp, to_work_on


@pytest.mark.long
@pytest.mark.parametrize("name", SOLVERS)
def test_a_learner_that_really_solves_settles_near_three_in_four(name):
    settled = practise(SOLVERS[name], 130, Random(2))[30:]
    assert 0.65 <= mean(is_solved for _order, is_solved in settled) <= 0.85


def picks(skill, count):
    rng, orders = Random(0), []
    for _exercise in range(count):
        orders.append(Rating(skill).pick(ORDERS, [order.ask for order in orders], rng))
    return orders


@pytest.mark.parametrize("skill", [-4, 0, 3, 9])
def test_any_ten_in_a_row_ask_three_kinds_of_question(skill):
    asks = [order.ask for order in picks(skill, 60)]
    assert all(len(set(asks[start : start + 10])) >= 3 for start in range(50))


def test_clutter_and_level_grow_with_the_rating():
    beginner, expert = picks(Rating().skill, 60), picks(5, 60)
    assert {order.clutter for order in beginner} == {0}
    assert mean(order.clutter > 0 for order in expert) > 0.4 and mean(o.level for o in expert) > 3


def test_a_streak_never_gets_easier():
    steps = [difficulty(streak_order(solved)) for solved in range(40)]
    assert steps == sorted(steps) and steps[0] < steps[5] < steps[-1]


def test_a_miss_never_raises_a_bar():
    for count in range(2**8):
        outcomes = [bit == "1" for bit in f"{count:b}"] * 2
        assert Grasp.of([*outcomes, False]).mastery <= Grasp.of(outcomes).mastery
    assert Grasp.of([True] * 5).mastery == 1 > Grasp.of([True] * 4).mastery


def test_what_is_recommended_suits_the_rating():
    untried = dict.fromkeys(Technique, Grasp(0, 0))
    strong = Rating()
    for _solve in range(3):
        strong = strong.after(Order(asks.EMPTY_RACK, 5), is_solved=True)
    assert to_work_on(untried, Rating()) is Technique.ADD
    assert to_work_on(untried, strong).rank > Technique.ADD.rank
    assert to_work_on(untried | {Technique.SPLIT: Grasp(1, 4)}, strong) is Technique.SPLIT
