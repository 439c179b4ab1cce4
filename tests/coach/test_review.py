from tests.support.tiles import position, table
from tutor.coach.review import describe, review
from tutor.rules.game import NoPlay
from tutor.solver.task import carry_on
from tutor.text.prose import plain


def said(*turns):
    return [(moment.number, plain(describe(moment))) for moment in review(turns, carry_on)]


def test_it_states_the_chances_and_gives_credit():
    assert said(
        (position("", "9R 9A 9N 2V", opened=False), NoPlay.DRAW),
        (position("3-7N", "1R 12A"), NoPlay.DRAW),
        (position("3-7N", "5N 12A"), table("3-5N | 5-7N")),
        (position("4-6A", "7A 4R 4V 13N"), table("4-7A")),
        (position("1-3V", "4V"), NoPlay.DRAW),
    ) == [
        (1, "Ya podías bajarte. No bajaste fichas."),
        (3, "✓ Buena jugada. Bajaste 1 ficha: todo lo que se podía. Técnica: partir."),
        (4, "Podías bajar 3 fichas. Bajaste 1 ficha."),
        (5, "Podías irte, bajando 1 ficha. No bajaste fichas."),
    ]


def test_a_play_that_is_held_for_many_turns_is_told_once():
    assert len(said(*[(position("4-6R", "7R 1A"), NoPlay.DRAW)] * 6)) == 1
