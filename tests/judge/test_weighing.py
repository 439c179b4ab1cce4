import json
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from tests.support.games import in_play, with_hidden_tiles_shuffled
from tests.support.positions import random_position
from tests.support.tiles import table, tiles
from tutor.bots.roster import ADVISED, ADVISED_BOTS, BOTS, sight_of
from tutor.bots.simulation import simulate
from tutor.judge.appraisal import appraise
from tutor.judge.choices import table_of
from tutor.judge.model import FILE, Network, networks
from tutor.judge.sight import BEGINNER, EVERYTHING, LEVELS, SINGLE_TECHNIQUES, Skill
from tutor.judge.weighing import priced, weigh
from tutor.moves.move import Technique
from tutor.rules.game import NoPlay, PlayerView
from tutor.rules.house import parse_rules
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.tiles import JOKER, contains
from tutor.rules.turn import judge
from tutor.solver.ordering import melds_left_whole

TABLE = "7-9R | 11A 11N 11V | 6-9N"
RIVAL = "1R 2A 4N 5A 7V 8A 10N 12V 13R"
NAMES = ["principiante", "intermedio", "experto"]
RULES = ["reglamento", "internacional", "reglamento,bajada=0", "reglamento,bajada=60"]


def advice(rack, sight, on_table=TABLE, pool_size=None):
    view = in_play(on_table, rack, RIVAL).view(0)
    view = view if pool_size is None else view._replace(pool_size=pool_size)
    return sorted(weigh(view, sight).advised.choice.laid)


@pytest.mark.parametrize("sight", LEVELS)
def test_a_joker_is_kept_while_there_is_time_and_laid_when_there_is_none(sight):
    assert advice("3R 4A 1N 1N 5V C", sight) == []
    assert JOKER in advice("3R 4A 1N 1N 5V C", sight, pool_size=0)


@pytest.mark.parametrize("sight", LEVELS)
def test_it_always_goes_out(sight):
    assert advice("10R 2A 3A C", sight) == sorted(tiles("10R 2A 3A C"))


def test_holding_a_large_rack_is_for_a_solver_and_not_for_a_person():
    rack = "1-5A 3V 3R 3N 10R 10A 10V 12R 13A 1V 1V 5R 8V 13N 2N 6A"
    assert len(advice(rack, EVERYTHING)) <= 3
    assert min(len(advice(rack, sight)) for sight in (BEGINNER, SINGLE_TECHNIQUES)) >= 12


def test_it_weighs_only_the_techniques_that_are_known():
    assert advice("5N", BEGINNER, "3-7N") == []
    assert advice("5N", BEGINNER | {Technique.JOKER}, "3-7N") == []
    assert advice("5N", BEGINNER | {Technique.SPLIT}, "3-7N") == list(tiles("5N"))


@pytest.mark.parametrize("seed", range(40))
def test_every_choice_is_legal_and_no_part_breaks_a_set_for_a_beginner(seed):
    rng = Random(seed)
    rules, players = parse_rules(rng.choice(RULES)), rng.randint(2, 4)
    position = random_position(rng, rng.randint(0, 45), rng.randint(1, 18), seed % 3 > 0, rules)
    sizes = (len(position.rack), *(rng.randint(1, 12) for _rival in range(players - 1)))
    view = PlayerView(0, position, sizes, (position.opened, *[True] * (players - 1)), seed % 9)
    for sight in LEVELS:
        draw, *plays = weigh(view, sight).options
        assert draw.choice.table is None and 0 < draw.chance < 1
        for play in plays:
            after = table_of(play.choice, position)
            assert not judge(position, after) and 0 < play.chance <= 1
            assert sorted(position.laid(after)) == sorted(play.choice.laid)
            if sight == BEGINNER:
                assert melds_left_whole(position.table, after) == len(position.table)
        for play in plays[:1]:
            more = weigh(view, sight, table_of(play.choice, position)).options
            assert all(contains(each.choice.laid, play.choice.laid) for each in more)


@pytest.mark.parametrize(("name", "rules"), [*zip(NAMES, RULES, strict=False)])
def test_its_own_advice_is_no_mistake_and_hidden_tiles_change_nothing(name, rules):
    bot, rng = ADVISED_BOTS[name + ADVISED], Random(2)
    (game,) = simulate([bot] * 3, 1, 5, parse_rules(rules))
    for before, turn in game.turns_of(1):
        after = None if isinstance(turn, NoPlay) else turn
        found = appraise(before.view(1), sight_of(bot), after)
        assert found.cost == 0 and not found.is_mistake
        other = with_hidden_tiles_shuffled(before, 1, rng)
        assert appraise(other.view(1), sight_of(bot), after) == found


def test_a_beginner_is_not_blamed_for_a_play_beyond_her_sight():
    view = in_play("4R 4A 4N | 5R 5A 5N | 6R 6A 6N", "7R 13V", RIVAL).view(0)
    found = appraise(view, BEGINNER, table("4-7R | 4-6A | 4-6N"))
    assert found.taken.choice.laid == tiles("7R") and not found.is_mistake


def test_a_stronger_rival_leaves_a_beginner_less_of_a_chance():
    game = in_play(TABLE, "3R 4A 1N 1N 5V 12A 13V 2R 9A", RIVAL)
    view = replace(game, pool=game.pool[:60]).view(0)
    draw = [weigh(view, BEGINNER).options[0].choice]
    weak, strong = (priced(draw, view, BEGINNER, [Skill(level)])[0].chance for level in (0, 2))
    assert weak > strong + 0.2


@pytest.mark.long
@pytest.mark.parametrize(("name", "least"), [*zip(NAMES, (0.58, 0.58, 0.8), strict=True)])
def test_a_bot_that_follows_it_beats_its_plain_self(name, least):
    """On few games. benchmarks/judge.py plays a thousand."""
    games = simulate([ADVISED_BOTS[name + ADVISED], BOTS[name]], 100, 0, REGLAMENTO)
    assert sum(0 in game.outcome.winners for game in games) >= 100 * least


def test_a_guess_is_corrected_by_the_curve_for_that_many_rivals():
    even = Network(hidden=[], output=[0], curves=[(0, 1), (0, 0.4, 1), (0, 0.1, 0.3, 1)])
    assert [even.chance([], rivals) for rivals in (1, 2, 3)] == pytest.approx([0.5, 0.4, 0.2])


def test_no_correction_puts_a_worse_choice_above_a_better_one():
    for curve in (curve for network in networks() for curve in network.curves):
        assert (curve[0], curve[-1]) == (0, 1) and all(a < b for a, b in pairwise(curve))


def test_the_model_is_small_and_is_not_read_at_the_start():
    assert FILE.stat().st_size < 50_000 and len(json.loads(FILE.read_bytes())) == len(LEVELS)
    probe = (
        "import sys, tutor.cli.main, tutor.ui.screens, tutor.judge.model as model\n"
        "sys.exit(model.networks.cache_info().currsize or 'numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", probe], check=False).returncode == 0
