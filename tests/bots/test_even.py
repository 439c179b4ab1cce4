from random import Random

import pytest

from tests.support.games import in_play
from tests.support.positions import random_position
from tutor.bots.even import STRENGTHS, next_strength
from tutor.bots.roster import BOTS
from tutor.rules.game import PlayerView
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.turn import judge
from tutor.solver.task import carry_on


def views(count):
    rng = Random(5)
    positions = [random_position(rng, 30, 8, True, REGLAMENTO) for _view in range(count)]
    return [PlayerView(0, each, (8, 8), (True, True), 40) for each in positions]


def test_each_plays_legally_and_a_stronger_one_overlooks_no_more():
    seen, laid = views(60), []
    for strength in STRENGTHS[:7]:  # the others hold back on purpose
        plays = [(view.position, strength.choose(view, carry_on)) for view in seen]
        assert not any(judge(start, after) for start, after in plays if after)
        laid.append(sum(len(start.laid(after)) for start, after in plays if after))
    assert laid == sorted(laid) and laid[0] < laid[-1]


def test_the_strongest_is_the_expert():
    for view in views(20):
        assert STRENGTHS[-1].choose(view, carry_on) == BOTS["experto"].choose(view, carry_on)


@pytest.mark.parametrize(
    ("own", "its", "before", "after"),
    [
        ("1R", "5A", 3, 4),
        ("5A", "1R", 3, 2),
        ("5A", "5R", 3, 3),
        ("5A", "1R", 1, 1),
        ("1R", "5A", 10, 10),
    ],
)
def test_its_strength_follows_the_result(own, its, before, after):
    assert next_strength(before, in_play("", own, its), learner=0, rival=1) == after
