from random import Random

import pytest

from tests.support import oracle
from tests.support.positions import random_position
from tests.support.sampling import sampled
from tests.support.tiles import cases, position, position_of, table, tiles
from tutor.rules.rulesets import RULE_SETS
from tutor.rules.scoring import rack_points
from tutor.rules.turn import judge
from tutor.solver.best import Aim, IllegalPlay, best_play
from tutor.solver.ordering import melds_left_whole

KNOWN = cases("tricky-positions.jsonl", "positions.jsonl")


def laid(start, aim=Aim.TILES, **options):
    play = best_play(start, aim, **options)
    assert play is None or judge(start, play.table) == []
    return play.laid if play else ()


def test_the_most_tiles_and_points_of_every_known_position():
    assert len(KNOWN) == 628
    for case in KNOWN:
        start = position_of(case)
        assert len(laid(start, tidy=False)) == case["max_fichas"], case
        assert rack_points(laid(start, Aim.POINTS, tidy=False), start.rules) == case["max_puntos"]


def test_the_tidy_play_breaks_no_more_sets_than_it_must():
    for case in (case for case in KNOWN if case.get("intactos") is not None):
        start = position_of(case)
        play = best_play(start)
        assert (len(play.laid), judge(start, play.table)) == (case["max_fichas"], [])
        assert melds_left_whole(start.table, play.table) == case["intactos"], case


@pytest.mark.parametrize("rules", sampled(RULE_SETS.values(), every=2), ids=RULE_SETS)
@pytest.mark.parametrize("opened", [True, False])
def test_it_agrees_with_an_integer_program(rules, opened):
    rng, with_a_play = Random(7), 0
    for _position in range(30):
        sizes, highest = (
            (rng.randint(0, 30), rng.randint(4, 14) + 6 * (not opened)),
            rng.choice((5, 7, 13)),
        )
        start = random_position(rng, *sizes, opened, rules, highest)
        most = oracle.most_tiles(start)
        assert len(laid(start)) == most, start
        assert rack_points(laid(start, Aim.POINTS), rules) == oracle.most_points(start), start
        with_a_play += most > 0
    assert with_a_play >= 8


def test_it_breaks_as_few_sets_as_an_integer_program():
    rng = Random(8)
    for start in (random_position(rng, 28, 6, highest=8) for _position in range(25)):
        if play := best_play(start):
            broken = len(start.table) - melds_left_whole(start.table, play.table)
            assert broken == oracle.fewest_broken(start, len(play.laid)), start


def test_sets_that_need_not_change_keep_their_order_and_place():
    play = best_play(position("7V 7R 7A | 1-3N | 4-6N", "7N"))
    assert play.table[1] == tiles("1-3N")
    assert play.table in (table("7V 7R 7A 7N | 1-3N | 4-6N"), table("7V 7R 7A | 1-3N | 4-7N"))


def test_a_certain_tile_can_be_required():
    start = position("", "5-9A 7R 7N")
    assert len(laid(start)) == 5
    assert sorted(laid(start, including=tiles("7R"))) == sorted(tiles("7R 7A 7N"))
    assert laid(start, including=tiles("7R 9A")) == ()


def test_a_checkpoint_can_cancel_it():
    def cancel():
        raise TimeoutError

    with pytest.raises(TimeoutError):
        best_play(position("1-3N", "4N"), checkpoint=cancel)


def test_a_play_that_the_rules_refuse_is_never_returned(monkeypatch):
    monkeypatch.setattr("tutor.solver.best._Solver.solve", lambda *_given: table("4-6R | 8R"))
    with pytest.raises(IllegalPlay):
        best_play(position("4-6R", "7R 8R"))
