from dataclasses import replace
from random import Random

import pytest

from tests.support.games import dealt, in_play
from tests.support.tiles import table, tiles
from tutor.bots.roster import BOTS
from tutor.bots.simulation import simulate
from tutor.coach.reasons import Reason, reason_for, what_was_better
from tutor.coach.review import review
from tutor.coach.review_words import credit, plays_seen, to_practise
from tutor.judge.sight import BEGINNER, SINGLE_TECHNIQUES
from tutor.judge.weighing import weigh
from tutor.moves.excerpts import MarkedRow, excerpt
from tutor.moves.move import Technique
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.turn import judge
from tutor.text.prose import plain
from tutor.training.exercise import exercise_in, exercise_record
from tutor.training.missed import exercise_of

RIVAL = "1R 2A 4N 5A 7V 8A 10N 12V 13R"
IDLE = "1A 1A 13V 13V 9V 9V 11N 11N 2V 2V 12A"


def blame(moment):
    return what_was_better(moment.appraisal)


def reviewed(game, play, sight=SINGLE_TECHNIQUES, **options):
    return review(game.after(play and table(play)), 0, sight, **options)


def test_throwing_the_joker_away_is_a_mistake_and_keeping_it_is_none():
    game = in_play("7-9R", "3R 4A 1N 1N 5V C", RIVAL)
    (mistake,) = reviewed(game, "7-9R C").mistakes
    assert plain(blame(mistake)).startswith("El comodín podía esperar")
    kept = reviewed(game, None)
    assert kept.costliest is None and not plays_seen(kept)


def test_a_joker_that_cost_less_than_a_mistake_is_still_named(monkeypatch):
    monkeypatch.setattr("tutor.judge.appraisal.MISTAKE", 1)
    found = reviewed(in_play("7-9R", "3R 4A 1N 1N 5V C", RIVAL), "7-9R C")
    assert not found.mistakes and found.best is None and found.practice.technique is None
    assert plain(blame(found.costliest)).startswith("El comodín podía esperar")


def test_the_joker_is_the_reason_only_where_no_other_tile_had_a_place():
    drawing, adding, *_others, with_the_joker = weigh(
        in_play("4-6R", "7R 9A 10A C 1N", RIVAL).view(0), BEGINNER
    ).options
    assert reason_for(with_the_joker, drawing) is Reason.LAY
    assert reason_for(with_the_joker, adding) is Reason.USE_JOKER


def test_what_the_guide_said_to_lay_is_no_mistake():
    game = in_play("7-9R", "3R 4A 1N 1N 5V C", RIVAL)
    assert reviewed(game, "7-9R C", was_guided=True).costliest is None


def test_a_play_beyond_the_learners_sight_is_something_to_learn_and_never_a_mistake():
    game = in_play("5R 5A 5N 5V", "6A 7A", RIVAL)
    assert "Podías irte" in plain(blame(*reviewed(game, None).mistakes))
    beginner = reviewed(game, None, BEGINNER)
    assert beginner.costliest is None
    assert plain(to_practise(beginner.practice)).startswith("Algo nuevo para ti: «la que sobra».")


def test_what_is_drawn_changes_nothing():
    game, rng = in_play("7-9R", "3R 4A 1N 10R 5V", RIVAL), Random(0)
    others = (replace(game, pool=tuple(rng.sample(game.pool, len(game.pool)))) for _n in range(5))
    assert all(reviewed(other, None) == reviewed(game, None) for other in others)


def test_a_play_that_is_overlooked_for_many_turns_counts_once():
    game = in_play("4-6R", f"7R {IDLE}", RIVAL).with_on_top(tiles("6N")[0])
    found = review(game.draw().draw().draw(), 0, BEGINNER)
    assert plain(plays_seen(found)) == "Viste 0 de 1 jugada a tu alcance"
    assert plain(blame(found.costliest)).startswith("Podías bajar tu 7 rojo, y tomaste una.")
    assert found.practice.technique is Technique.ADD


def test_an_opening_that_was_passed_up_is_named():
    found = reviewed(dealt(f"9R 9A 9N 3-5R 3-5N {IDLE}", RIVAL), None)
    assert plain(blame(found.costliest)).startswith("Ya podías bajarte")
    assert found.practice.technique is Technique.OPEN and found.tallies == {Technique.OPEN: (0, 1)}


def test_a_play_that_a_hint_made_gets_no_credit_for_being_seen():
    game, play = in_play("3-7N", f"5N {IDLE}", RIVAL), "3-5N | 5-7N"
    alone, hinted = reviewed(game, play), reviewed(game, play, hinted=[0])
    words = "«La gemela». Partiste la corrida negra para bajar tu 5 negro."
    assert plain(credit(alone.best)) == f"{words} Lo viste sin pistas."
    assert plain(credit(hinted.best)) == words
    assert (alone.tallies, hinted.tallies) == ({Technique.SPLIT: (1, 1)}, {})


def test_of_two_equal_tiles_the_one_that_came_is_marked():
    rows = excerpt(table("7-9R | 7A 7N 7V"), table("7-10R | 7A 7N 7V 7R"), tiles("7R"))
    assert rows == [MarkedRow(tiles("7A 7N 7V 7R"), tiles("7R"))]


@pytest.mark.parametrize("games", [2, pytest.param(40, marks=pytest.mark.long)])
def test_what_it_says_could_be_laid_could_be(games):
    reasons = set()
    for game in simulate([BOTS["principiante"], BOTS["intermedio"]], games, 0, REGLAMENTO):
        found = review(game, 0, SINGLE_TECHNIQUES)
        assert len(plain(credit(found.best) + to_practise(found.practice)).split()) <= 50
        for moment in (each for each in found.moments if each.missed or each in found.mistakes):
            reasons.add(moment.reason)
            assert len(plain(blame(moment)).split()) <= 25
            assert moment.advised is None or not judge(moment.position, moment.advised)
            if moment.reason is Reason.GO_OUT:
                assert sorted(moment.position.laid(moment.advised)) == sorted(moment.position.rack)
            if exercise := exercise_of(moment):
                assert exercise_in(exercise_record(exercise)) == exercise
    assert {Reason.KEEP_JOKER, Reason.LAY} <= reasons
