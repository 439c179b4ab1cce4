from random import Random

import pytest

from tests.support.games import in_play, with_hidden_tiles_shuffled
from tests.support.tiles import tiles
from tutor.bots.roster import BOTS
from tutor.bots.simulation import simulate
from tutor.rules.rulesets import DIFFERENCES, REGLAMENTO, house_rules
from tutor.solver.task import carry_on

MANY = "1R 2A 4N 5V 7R 8A 10N 11V 13R"


def laid_by(bot, on_table, rack, rival=MANY):
    view = in_play(on_table, rack, rival).view(0)
    after = BOTS[bot].choose(view, carry_on)
    return sorted(view.position.laid(after)) if after else []


@pytest.mark.parametrize("name", BOTS)
def test_a_choice_does_not_change_with_tiles_that_the_bot_cannot_see(name):
    bot, rng = BOTS[name], Random(1)
    (finished,) = simulate([bot] * 3, 1, seed=4, rules=REGLAMENTO)
    for game, turn in finished.turns_of(1):
        other = with_hidden_tiles_shuffled(game, 1, rng)
        assert other.racks != game.racks
        assert other.after(bot.choose(other.view(1), carry_on)).turns[-1] == turn


@pytest.mark.parametrize(
    ("on_table", "rack", "weakest"),
    [
        ("4-6R", "7R 1A 1N 1V", "principiante"),
        ("5R 5A 5N 5V", "6A 7A", "intermedio"),
        ("3-7N", "5N", "intermedio"),
        ("5V C 7V", "6V 13R 13A", "intermedio"),
        ("4R 4A 4N | 5R 5A 5N | 6R 6A 6N", "7R", "avanzado"),
    ],
)
def test_weaker_bots_know_fewer_techniques(on_table, rack, weakest):
    able = [bot for bot in BOTS if laid_by(bot, on_table, rack) == sorted(tiles(rack))]
    assert able == list(BOTS)[list(BOTS).index(weakest) :]


def test_the_expert_holds_back_until_a_rival_is_nearly_out():
    assert laid_by("experto", "4-6R", "7R 1A 9N") == []
    assert laid_by("experto", "4-6R", "7R 1A 9N", rival="2V") == list(tiles("7R"))


def test_the_expert_plays_when_it_has_twenty_tiles():
    rack = "7R 1A 1A 3A 3A 5A 5A 9A 9A 11A 11A 13A 13A 2N 2N 4N 4N 8N 8N"
    assert laid_by("experto", "4-6R", rack) == []
    assert laid_by("experto", "4-6R", f"{rack} 10N") == list(tiles("7R"))


@pytest.mark.parametrize("difference", DIFFERENCES)
def test_all_four_play_legally_under_a_house_rule(difference):
    (game,) = simulate(list(BOTS.values())[:4], 1, seed=1, rules=house_rules({difference}))
    assert game.outcome.winners
