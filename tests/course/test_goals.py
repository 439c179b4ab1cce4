"""The goal of one more group or run is decided exactly."""

from random import Random

import pytest

from tests.support import oracle
from tests.support.positions import random_position
from tests.support.tiles import cases, position
from tutor.course.goals import Goal, find_solution, is_met, solution_from
from tutor.rules.melds import Kind
from tutor.rules.rulesets import INTERNACIONAL, REGLAMENTO
from tutor.solver.counting.one_more import count_of, play_with_one_more
from tutor.solver.task import carry_on

KINDS = {"tercia": Kind.GROUP, "corrida": Kind.RUN}


def test_every_known_case():
    for case in cases("goals.jsonl"):
        start, goal = position(case["mesa"], case["base"]), Goal(new_kind=KINDS[case["juego"]])
        solution = find_solution(goal, start)
        assert (solution is not None) == case["se_puede"], case
        assert solution is None or is_met(goal, start, solution)


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize(
    ("opened", "rules"), [(True, REGLAMENTO), (False, REGLAMENTO), (False, INTERNACIONAL)]
)
def test_the_search_agrees_with_the_oracle(kind, opened, rules):
    rng, answers = Random(1), set()
    for _case in range(30):
        in_rack = rng.randint(1, 4) if opened else rng.randint(6, 11)
        start = random_position(rng, rng.randint(0, 22), in_rack, opened, rules, highest=7)
        at_least = rng.choice((1, 1, 2, len(start.rack)))
        most = oracle.most_of_kind(start, kind is Kind.GROUP, at_least)
        found = play_with_one_more(kind, start, (), at_least, carry_on)
        assert (found is not None) == (most is not None and most > count_of(kind, start.table))
        assert found is None or is_met(Goal(new_kind=kind, at_least=at_least), start, found)
        answers.add(found is None)
    assert answers == {True, False}


def test_a_hint_from_any_first_move_has_an_exact_answer():
    case = cases("goals.jsonl")[0]
    start, goal = position(case["mesa"], case["base"]), Goal(new_kind=Kind.GROUP)
    solution = find_solution(goal, start)
    for tile in start.rack:
        way_on = solution_from(goal, solution, start, (*start.table, (tile,)), carry_on)
        can_be_met = find_solution(Goal(lay=(tile,), new_kind=Kind.GROUP), start) is not None
        assert (way_on is not None) == can_be_met
        assert way_on is None or (is_met(goal, start, way_on) and tile in start.laid(way_on))
