from itertools import pairwise

import pytest

from tests.support.games import dealt, in_play
from tests.support.oracle import most_tiles
from tests.support.tiles import table
from tutor.bots.roster import BOTS
from tutor.bots.simulation import simulate
from tutor.coach.review import Finding, describe, facts_of, key_moments
from tutor.rules.rulesets import REGLAMENTO
from tutor.text.prose import plain


def said(game, play, is_hinted=False):
    facts = facts_of(game, game.after(play and table(play)), is_hinted)
    return [plain(describe(moment, ["Tú", "Lupita"])) for moment in facts]


def test_it_states_the_chances():
    assert said(dealt("9R 9A 9N 2V", "1R"), None) == ["Ya podías bajarte. No bajaste fichas."]
    assert said(in_play("3-7N", "1R 12A", "1A"), None) == []
    assert said(in_play("1-3V", "4V", "1A"), None) == [
        "Podías irte, bajando 1 ficha. No bajaste fichas."
    ]
    assert "Podías bajar 3 fichas. Bajaste 1 ficha." in said(
        in_play("4-6A", "7A 4R 4V 13N", "1R"), "4-7A"
    )


def test_a_play_that_a_hint_made_gets_no_credit():
    game = in_play("3-7N", "5N 12A", "1R")
    assert "Técnica: partir." in said(game, "3-5N | 5-7N")[0]
    assert said(game, "3-5N | 5-7N", is_hinted=True) == []


def test_a_gift_is_what_only_the_learners_tiles_allowed():
    gift = "Un regalo. Con lo que bajaste, Lupita ya podía irse; antes, no."
    assert gift in said(in_play("4-6R", "7R 1A", "8R 9R"), "4-7R")
    assert gift not in said(in_play("4-6R", "7R 1A", "3R 2R"), "4-7R")


def test_a_play_that_is_held_for_many_turns_is_told_once():
    game, facts = in_play("4-6R", "7R 1V", "1A"), []
    for _round in range(2):
        facts += facts_of(game, game.draw(), is_hinted=False)
        game = game.draw().draw()
    assert (len(facts), len(key_moments(facts))) == (2, 1)


@pytest.mark.parametrize("games", [1, pytest.param(50, marks=pytest.mark.long)])
def test_the_oracle_confirms_every_key_moment(games):
    kinds = set()
    for game in simulate([BOTS["principiante"], BOTS["avanzado"]], games, 0, REGLAMENTO):
        steps = [pair for pair in pairwise(game.history) if pair[0].seat_to_play == 0]
        for moment in key_moments([fact for pair in steps for fact in facts_of(*pair, False)]):
            before, after = game.history[moment.turn :][:2]
            held, kinds = len(before.racks[0]), kinds | {moment.kind}
            assert len(moment.laid) == max(0, held - len(after.racks[0]))
            if moment.kind is Finding.GIFT:
                then, now = (most_tiles(each.view(1).position) for each in (before, after))
                assert (then, now) == (moment.without_it, len(moment.possible))
                assert moment.lets_out == (then < now == len(after.racks[1]))
                continue
            most = most_tiles(before.view(0).position)
            assert most == len(moment.possible)
            assert moment.kind is Finding.OWN_PLAY or most > len(moment.laid)
            assert moment.kind is not Finding.COULD_GO_OUT or most == held
            assert moment.kind is not Finding.COULD_OPEN or not before.opened[0]
    assert len(kinds) >= (2 if games == 1 else 4)
