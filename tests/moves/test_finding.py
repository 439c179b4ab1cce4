from random import Random

import pytest

from tests.support.positions import random_position
from tests.support.tiles import position, table, tiles
from tutor.moves.finding import simplest_play, way_on
from tutor.moves.telling import hardest_technique, moves_of
from tutor.rules.rulesets import RULE_SETS
from tutor.rules.tiles import contains
from tutor.rules.turn import judge
from tutor.solver.best import best_play


@pytest.mark.parametrize(
    ("on_table", "rack", "technique"),
    [
        ("3-7N", "5N 1R 1A 1V", "nuevo"),
        ("3-7N", "5N 8N", "agregar"),
        ("3-7N", "5N 3R 3A", "quitar"),
        ("3-7N", "5N", "partir"),
        ("4R 4A 4N | 5R 5A 5N | 6R 6A 6N", "7R", "reacomodar"),
    ],
)
def test_the_simplest_play_uses_the_simplest_technique(on_table, rack, technique):
    start = position(on_table, rack)
    assert hardest_technique(moves_of(start, simplest_play(start))).value == technique


def test_there_is_a_simplest_play_exactly_when_there_is_any():
    rng = Random(5)
    for _position in range(300):
        rules = rng.choice(list(RULE_SETS.values()))
        start = random_position(
            rng, rng.randint(0, 35), rng.randint(1, 9), rng.random() < 0.7, rules
        )
        after = simplest_play(start)
        assert (after is None) == (best_play(start, tidy=False) is None), start
        assert after is None or not judge(start, after)


def test_a_half_made_turn_is_finished_whenever_it_can_be():
    rng = Random(6)
    for _position in range(200):
        start = random_position(rng, rng.randint(6, 30), 8, rng.random() < 0.7)
        laid = start.rack[: rng.randint(1, 2)]
        half_made = (*start.table, laid)
        after = way_on(start, half_made)
        assert (after is None) == (best_play(start, including=laid, tidy=False) is None), start
        if after:
            assert contains(start.laid(after), laid) and not judge(start, after)
            assert moves_of(start, after, half_made)[-1].table == after


def test_a_legal_turn_is_offered_what_else_fits():
    start = position("4-6R", "7R 8R 1A")
    assert start.laid(way_on(start, table("4-7R"))) == tiles("7R 8R")
