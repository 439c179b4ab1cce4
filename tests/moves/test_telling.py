from random import Random

import pytest

from tests.support.positions import random_position
from tests.support.tiles import position, table
from tutor.coach.plays import instruction
from tutor.moves.telling import moves_of
from tutor.rules.melds import is_meld
from tutor.rules.rulesets import RULE_SETS
from tutor.rules.tiles import contains, flatten
from tutor.solver.best import best_play


@pytest.mark.parametrize(
    ("on_table", "rack", "after", "techniques"),
    [
        ("", "1-3R", "1-3R", "nuevo"),
        ("1-3R", "4R", "1-4R", "agregar"),
        ("5R 5A 5N 5V", "6A 7A", "5R 5N 5V | 5-7A", "quitar"),
        ("4-6A", "7A 4R 4V", "5-7A | 4A 4R 4V", "recorrer recorrer"),
        ("3-7N", "5N", "3-5N | 5-7N", "partir"),
        ("5V C 7V", "6V 13R 13A", "5-7V | 13R 13A C", "comodin comodin"),
    ],
)
def test_a_play_is_named_by_its_techniques(on_table, rack, after, techniques):
    moves = moves_of(position(on_table, rack), table(after))
    assert [move.technique.value for move in moves] == techniques.split()


def test_the_opening_comes_first():
    moves = moves_of(position("1-3V", "4V 11R 11A 11N", opened=False), table("1-4V | 11R 11A 11N"))
    assert [move.technique.value for move in moves] == ["bajada", "agregar"]


def test_replaying_the_moves_gives_the_play():
    rng, told = Random(3), 0
    for _position in range(250):
        sizes, rules = (rng.randint(0, 70), rng.randint(1, 14)), rng.choice([*RULE_SETS.values()])
        start = random_position(rng, *sizes, rng.random() < 0.7, rules)
        # Untidy plays are the harder ones to tell.
        play = best_play(start, tidy=rng.random() < 0.5)
        before = start.table
        for move in moves_of(start, play.table) if play else ():
            assert sorted(flatten(move.table)) == sorted(flatten(before) + move.from_rack)
            assert all(t.source in before and contains(*t) for t in move.takings)
            assert all(map(is_meld, move.made))
            assert instruction(move, rules).endswith(".")
            before, told = move.table, told + 1
        assert before == (play.table if play else start.table)
    assert told > 500
