from dataclasses import fields

import pytest

from tests.support.games import dealt
from tests.support.tiles import position, table
from tutor.coach.editions import differences
from tutor.rules.house import format_rules, parse_rules
from tutor.rules.record import game_record, replay
from tutor.rules.rulesets import HOUSE_RULES, INTERNACIONAL, REGLAMENTO, RuleSet
from tutor.rules.scoring import Outcome, champions
from tutor.rules.turn import judge


@pytest.mark.parametrize(
    "typed",
    [
        "reglamento,bajada=50,mesa_al_bajarse=no",
        " Reglamento, Bajada = 50 , mesa_al_bajarse=NO,",
        "bajada=50,mesa_al_bajarse=no",
    ],
)
def test_rules_are_read_as_people_type_them(typed):
    assert format_rules(parse_rules(typed)) == "reglamento,bajada=50,mesa_al_bajarse=no"


@pytest.mark.parametrize(
    "typed",
    [
        "internacional,encuentro=puntos",
        "comodín_en_bajada=número",
        "bajada=0,comodin_en_bajada=0,comodin_en_base=1",
        "bajada=30",
        "internacional",
        "ganador_cobra=sí,encuentro=partidas",
    ],
)
def test_a_game_keeps_its_rules(typed):
    game = dealt("1R", "2R", rules=parse_rules(typed))
    assert replay(game_record(game)).rules == game.rules == parse_rules(format_rules(game.rules))


def test_with_no_minimum_it_still_takes_a_meld_to_open():
    start = position("4-6R", "7R 1-3A", opened=False, rules=parse_rules("bajada=0"))
    assert judge(start, table("4-7R")) and not judge(start, table("4-7R | 1-3A"))


def test_internationally_a_match_goes_to_the_most_games_won():
    games = [Outcome((0,), (90, -90)), Outcome((1,), (-5, 5)), Outcome((1,), (-5, 5))]
    assert (champions(games, REGLAMENTO), champions(games, INTERNACIONAL)) == ((0,), (1,))
    assert champions(games[:2], INTERNACIONAL) == (0,)


def test_each_field_of_a_rule_set_is_one_house_rule_with_its_words():
    assert [rule.field for rule in HOUSE_RULES.values()] == [f.name for f in fields(RuleSet)][1:]
    assert list(differences()) == list(HOUSE_RULES)
