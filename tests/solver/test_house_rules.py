from itertools import compress, product
from random import Random

import pytest

from tests.support import oracle
from tests.support.positions import random_position
from tutor.rules.rulesets import DIFFERENCES, house_rules
from tutor.rules.scoring import rack_points
from tutor.rules.turn import judge
from tutor.solver.best import Aim, best_play

MIXES = [set(compress(DIFFERENCES, flags)) for flags in product((0, 1), repeat=len(DIFFERENCES))]


@pytest.mark.parametrize("mix", MIXES, ids=lambda mix: "+".join(sorted(mix)) or "reglamento")
def test_the_solver_is_exact_under_every_mix_of_rules(mix):
    rules, rng = house_rules(mix), Random(MIXES.index(mix))
    for opened in (False, False, False, False, False, True):
        position = random_position(rng, 10, 12, opened, rules, highest=rng.choice((7, 9, 11)))
        most, dearest = best_play(position), best_play(position, Aim.POINTS)
        assert len(most.laid if most else ()) == oracle.most_tiles(position), position
        assert rack_points(dearest.laid if dearest else (), rules) == oracle.most_points(position)
        assert not most or not judge(position, most.table)
