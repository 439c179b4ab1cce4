from itertools import compress, product
from random import Random

import pytest

from tests.support import oracle
from tests.support.positions import random_position
from tests.support.sampling import sampled
from tests.support.tiles import cases, position_of
from tutor.moves.telling import moves_of
from tutor.rules.house import parse_rules
from tutor.rules.rulesets import DIFFERENCES, house_rules
from tutor.rules.scoring import rack_points
from tutor.rules.turn import judge
from tutor.solver.best import Aim, best_play

MIXES = [set(compress(DIFFERENCES, flags)) for flags in product((0, 1), repeat=len(DIFFERENCES))]


@pytest.mark.parametrize(
    "mix", sampled(MIXES, every=5), ids=lambda mix: "+".join(sorted(mix)) or "reglamento"
)
def test_the_solver_is_exact_under_every_mix_of_rules(mix):
    rules, rng = house_rules(mix), Random(MIXES.index(mix))
    for opened in (False, False, False, False, False, True):
        position = random_position(rng, 10, 12, opened, rules, highest=rng.choice((7, 9, 11)))
        most, dearest = best_play(position), best_play(position, Aim.POINTS)
        assert len(most.laid if most else ()) == oracle.most_tiles(position), position
        assert rack_points(dearest.laid if dearest else (), rules) == oracle.most_points(position)
        assert not most or not judge(position, most.table)


@pytest.mark.parametrize("case", cases("house.jsonl"), ids=lambda case: case["reglas"])
def test_every_known_opening_under_a_familys_numbers(case):
    start = position_of(case)
    most, dearest = best_play(start), best_play(start, Aim.POINTS)
    assert len(most.laid if most else ()) == case["max_fichas"]
    assert rack_points(dearest.laid if dearest else (), start.rules) == case["max_puntos"]
    assert not any(judge(start, play.table) for play in (most, dearest) if play)


@pytest.mark.parametrize("count", [40, pytest.param(600, marks=pytest.mark.long)])
def test_the_solver_is_exact_under_any_numbers(count):
    rng = Random(count)
    for _position in range(count):
        opening, joker, cost = (
            rng.choice((0, 1, 25, 50, 99, rng.randrange(100))) for _n in range(3)
        )
        rules = parse_rules(
            f"bajada={opening},comodin_en_bajada={rng.choice((joker, 'numero'))},"
            f"comodin_en_base={cost},mesa_al_bajarse={rng.choice(('si', 'no'))}"
        )
        start = random_position(
            rng, rng.randint(0, 20), rng.randint(3, 20), rng.random() < 0.2, rules
        )
        most, dearest = best_play(start), best_play(start, Aim.POINTS)
        assert len(most.laid if most else ()) == oracle.most_tiles(start), start
        assert rack_points(dearest.laid if dearest else (), rules) == oracle.most_points(start), (
            start
        )
        for play in filter(None, (most, dearest)):
            assert not judge(start, play.table) and moves_of(start, play.table)
