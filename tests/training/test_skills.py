from math import exp
from random import Random
from statistics import mean

import pytest

from tutor.moves.move import Technique
from tutor.training.making import Focus
from tutor.training.skills import Skills

# The learners' own idea of what is hard, which is not the app's.
HARDNESS = {
    "agregar": -2.0,
    "nuevo": -1.2,
    "bajada": 0.0,
    "quitar": -0.3,
    "recorrer": 0.8,
    "partir": 0.2,
    "comodin": 0.0,
    "reacomodar": 1.8,
}


def practise(ability, seed, count=400, blind_spot=None):
    rng, skills, history = Random(seed), Skills({}), []
    ahead = skills.pick(rng, Focus())
    for _exercise in range(count):
        # As in the app, the next is picked before this one is answered.
        (technique, level), ahead = ahead, skills.pick(rng, Focus())
        hardness = HARDNESS[technique.value] + 0.8 * (level - 1) + 3 * (technique is blind_spot)
        is_solved = rng.random() < 1 / (1 + exp(hardness - ability))
        skills = skills.after(technique, level, is_solved)
        history.append((level, is_solved))
    return skills, history[count // 4 :]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("ability", [-0.3, 2, 4.2], ids=["weak", "middling", "strong"])
def test_a_learner_settles_near_three_solved_in_four(ability, seed):
    _skills, history = practise(ability, seed)
    assert 0.65 <= mean(is_solved for _level, is_solved in history) <= 0.85


def test_a_strong_learner_is_given_higher_levels():
    weak, strong = (mean(level for level, _solved in practise(a, 0)[1]) for a in (-0.3, 4.2))
    assert weak < 1.5 and strong > 3.5


def test_the_technique_that_is_missed_is_the_one_to_work_on():
    skills, _history = practise(4.2, 0, blind_spot=Technique.SPLIT)
    assert skills.mastery(Technique.SPLIT) < skills.mastery(Technique.TAKE) == 1
