from functools import cache
from random import Random

import pytest

from tests.support.tiles import table, tiles
from tutor.rules import opening
from tutor.rules.house import parse_rules
from tutor.rules.melds import possible_melds
from tutor.rules.opening import opening_points, openings, points_toward_opening
from tutor.rules.tiles import BOX, contains, flatten, without
from tutor.rules.turn import Position, judge

LOW_RUNS = table("1-4R | 1-4R | 1-4A | 1-4A | 1-4N | 1-4N | 1-4V | 1-4V")


def most_by_trying_everything(held, rules):
    valued = [(opening_points(meld, rules), meld) for meld in possible_melds(held)]

    @cache
    def most(left):
        fitting = (each for each in valued if contains(left, each[1]))
        return max((value + most(without(left, meld)) for value, meld in fitting), default=0)

    return most(tuple(sorted(held)))


def test_the_points_toward_an_opening_are_exact_under_any_house_rule():
    rng, opened = Random(0), set()
    for _try in range(250):
        minimum, joker = rng.choice([25, 50, 99]), rng.choice([0, 25, "numero"])
        rules = parse_rules(f"reglamento,bajada={minimum},comodin_en_bajada={joker}")
        highest = rng.randint(4, 13)
        held = tuple(rng.sample([tile for tile in BOX if tile.number <= highest], 12))
        most = most_by_trying_everything(held, rules)
        assert min(points_toward_opening(held, rules), minimum) == min(most, minimum)
        assert any(openings(held, rules)) == (most >= minimum)
        opened.add(most >= minimum)
    assert opened == {False, True}


@pytest.mark.parametrize(("more", "points"), [("", 80), ("5R 5R 5A", 95), ("13R 13A", 80)])
def test_a_high_minimum_and_a_rack_of_low_tiles_take_few_steps(monkeypatch, more, points):
    steps = []

    def counted(*arguments):
        steps.append(arguments)
        assert len(steps) < 20_000
        return without(*arguments)

    monkeypatch.setattr(opening, "without", counted)
    laid = (*LOW_RUNS, *filter(None, [tiles(more)]))
    start = Position((), flatten(laid), opened=False, rules=parse_rules("reglamento,bajada=99"))
    assert [fault.points for fault in judge(start, laid) if fault.rule == "R9"] == [points]
    assert steps
