from random import Random

import pytest

from tests.support.tiles import tiles
from tutor.judge.appraisal import appraise
from tutor.judge.sight import BEGINNER, LEVELS, SINGLE_TECHNIQUES
from tutor.judge.weighing import weigh
from tutor.rules.house import parse_rules
from tutor.rules.rulesets import REGLAMENTO
from tutor.training.dilemmas import dilemma
from tutor.training.endings import ending


@pytest.mark.parametrize("sight", [BEGINNER, SINGLE_TECHNIQUES])
@pytest.mark.parametrize("rules", ["reglamento", "internacional", "reglamento,bajada=0"])
def test_the_wrong_side_of_a_dilemma_is_what_a_review_would_mark(sight, rules):
    step = dilemma(Random(1), parse_rules(rules), sight)
    laying, holding = (appraise(step.view, sight, after) for after in (step.play, None))
    assert (holding.is_mistake, laying.is_mistake) == (step.is_to_lay, not step.is_to_lay)
    assert step.view.pool_size and weigh(step.view, SINGLE_TECHNIQUES).fullest.facts.tiles


@pytest.mark.parametrize("sight", LEVELS)
def test_an_ending_begins_with_a_play_to_find(sight):
    assert appraise(ending(1, REGLAMENTO, sight).start.view(0), sight, None).overlooks_a_play


def test_an_ending_that_release_a3446fd_left_half_way_is_found_again():
    rack = tiles("10R 11R 1N 7N 11N")
    step = ending(3, REGLAMENTO, BEGINNER, was_begun=lambda start: start.racks[0] == rack)
    assert (step.rack, len(step.start.pool)) == (rack, 41)


@pytest.mark.long
@pytest.mark.parametrize("sight", [BEGINNER, SINGLE_TECHNIQUES])
def test_neither_answer_to_a_dilemma_is_the_usual_one(sight):
    to_lay = sum(dilemma(Random(seed), REGLAMENTO, sight).is_to_lay for seed in range(16))
    assert 4 <= to_lay <= 12
