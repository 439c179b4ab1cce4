from random import Random

import pytest

from tests.support.games import dealt
from tests.support.tiles import table, tiles
from tutor.rules.dealing import deal, draw_for_starter
from tutor.rules.game import GameOver, IllegalTurn, NoPlay
from tutor.rules.match import Match
from tutor.rules.record import game_record, replay
from tutor.rules.rulesets import INTERNACIONAL, REGLAMENTO
from tutor.rules.scoring import score


@pytest.mark.parametrize(("players", "pool"), [(2, 78), (3, 64), (4, 50)])
def test_each_player_takes_14_and_the_rest_are_the_pool(players, pool):
    dealt_out = deal(players, 0, Random(1))
    assert ([*map(len, dealt_out.racks)], len(dealt_out.pool)) == ([14] * players, pool)


@pytest.mark.parametrize("players", [1, 5])
def test_a_game_takes_two_to_four(players):
    with pytest.raises(ValueError, match="2 to 4"):
        deal(players, 0, Random(1))


def test_a_joker_or_a_tie_for_highest_takes_again():
    draw = draw_for_starter(3, tiles("C 9R 2A 9V 3N 4N"))
    assert draw == (table("C 9R 3N | 2A | 9V 4N"), 2)


def test_drawing_ends_the_turn():
    game = dealt("1R", "2R", pool="9V 3A").draw()
    assert (game.racks[0], game.seat_to_play) == (tiles("1R 9V"), 1)


def test_an_illegal_turn_changes_nothing():
    game = dealt("1-3R", "2A")
    with pytest.raises(IllegalTurn):
        game.play(table("1-3R"))
    assert game == dealt("1-3R", "2A")


def test_going_out_ends_the_game_and_the_others_lose_their_racks():
    game = dealt("8-10R", "2A 5N 10V", "C 12A 3V").play(table("8-10R"))
    assert game.outcome == ((0,), (0, -17, -40))
    with pytest.raises(GameOver):
        game.draw()


def test_internationally_the_winner_collects():
    game = dealt("9-11R", "2A 5N", "C", rules=INTERNACIONAL).play(table("9-11R"))
    assert game.outcome.scores == (37, -7, -30)


def test_with_no_pool_the_game_ends_only_when_all_pass_in_a_row():
    game = dealt("9N", "8-10R 1A", pool="").draw().play(table("8-10R")).draw()
    assert (game.turns[-1], game.outcome) == (NoPlay.PASS, None)
    assert game.draw().outcome == ((1,), (-9, -1))


def test_a_blocked_game_goes_to_fewest_points_then_fewest_tiles_then_is_shared():
    assert score(table("9N | 1A 2R 4V"), REGLAMENTO).winners == (1,)
    assert score(table("7N | 1A 2R 4V"), REGLAMENTO).winners == (0,)
    assert score(table("7N | 7A | 12V"), INTERNACIONAL) == ((0, 1), (2, 2, -5))


def test_a_match_rotates_its_starter_and_adds_up():
    match = Match((dealt("2A", "8-10R", starter=1).play(table("8-10R")),))
    assert (match.totals, match.winners) == ((-2, 0), ())
    match = match.next_game(Random(1))
    assert match.game.seat_to_play == 0
    match = match.with_game(dealt("8-10R", "9V").play(table("8-10R")))
    assert (match.totals, match.winners) == ((-2, -9), (0,))


def test_a_record_with_a_tile_too_many_is_refused():
    record = game_record(dealt("8-10R 1A", "2A").play(table("8-10R")).draw())
    assert replay(record).table == table("8-10R")
    with pytest.raises(ValueError, match="one box"):
        replay({**record, "monton": record["monton"] + " 5V"})
