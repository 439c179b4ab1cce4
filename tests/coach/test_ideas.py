from itertools import combinations
from random import Random

import pytest

from tests.support.positions import random_position
from tests.support.tiles import cases, position, position_of, table
from tutor.coach.ideas import play_in_a_line
from tutor.coach.plays import account, instruction
from tutor.moves.ideas import Pattern, idea_of
from tutor.moves.plainest import plainest
from tutor.moves.telling import moves_of
from tutor.rules.melds import Kind, is_meld, kinds
from tutor.rules.rulesets import RULE_SETS
from tutor.rules.tiles import JOKER, contains, flatten, shared, without
from tutor.rules.turn import judge, rows_not_in
from tutor.solver.best import best_play
from tutor.solver.ordering import melds_left_whole
from tutor.text.prose import plain


@pytest.mark.parametrize(
    ("on_table", "rack", "after", "words"),
    [
        (
            "10N C 12N | 11R 11A 11V 11N",
            "8R 8V",
            "10-12N | 11R 11A 11V | 8R 8V C",
            "Tus ochos necesitan el comodín. Rescata el comodín de la corrida negra del 10 al 12",
        ),
        ("4R 4A 4N | 5R 5A 5N | 6R 6A 6N", "7R", "4-7R | 4-6A | 4-6N", "«La cuadrícula»"),
        (
            "9-11R | 9-11N | 9-11V",
            "10A",
            "9R 9N 9V | 10R 10N 10V 10A | 11R 11N 11V",
            "Separa por números las corridas roja, negra y verde",
        ),
        ("3-7N", "5N", "3-5N | 5-7N", "Tu 5 negro tiene su gemela dentro de la corrida negra"),
        ("2-4A | 4-6A", "4R 4N", "2-6A | 4R 4N 4A", "«El puente»"),
        ("4-6R | 7R 7A 7N 7V", "4A 4N", "5-7R | 7A 7N 7V | 4R 4A 4N", "«La cadena»"),
        ("4-6A", "7A 4R 4V", "5-7A | 4A 4R 4V", "ficha si le agregas tu 7 azul"),
        ("1-7V", "4R 4N", "1-3V | 5-7V | 4R 4N 4V", "«La de en medio»"),
        ("5N 6N 7N C", "11R 13R", "5-7N | 11R C 13R", "«El rescate»"),
        ("7R 7A 7N 7V", "5A 6A", "7R 7N 7V | 5-7A", "«La que sobra»"),
        ("8R 8A 8V | 5-7R | 9-11A", "9V 10V", "5-8R | 8-11A | 8-10V", "«Cada quien a su casa»"),
        ("4-6A", "7A 1-3R", "4-7A | 1-3R", "un juego completo y una ficha tuya entra directo"),
    ],
)
def test_the_patterns_that_good_players_see_are_named(on_table, rack, after, words):
    assert words in plain(play_in_a_line(position(on_table, rack), table(after)))


@pytest.mark.parametrize(
    ("on_table", "rack", "words"),
    [
        (
            "9R 10R C 12R | 6-9V | 9V 10V 11V C 13V",
            "9A",
            "les sobra a la corrida roja y a la corrida verde.",
        ),
        ("5N 6N C 8N | 9-12N", "2R 4R 7N", "Rescata el comodín"),
        ("1A 2A C 4A", "1R 3A", "Rescata el comodín de la corrida azul"),
        ("3-7R", "4A 4N 3N 3V", "le sobran varias fichas"),
        ("2N 3N C 5N 6N", "7N 8N 5A 5V", "Tus cincos necesitan el 5 negro"),
    ],
)
def test_the_idea_is_that_of_the_plain_way(on_table, rack, words):
    start = position(on_table, rack)
    assert words in plain(play_in_a_line(start, plainest(start, best_play(start).table)))


def assert_its_claims_hold(start, after):
    idea, laid = idea_of(start.table, after), start.laid(after)
    pattern, source = idea.pattern, idea.source
    if pattern is Pattern.DIRECT:
        assert all(any(contains(new, old) for new in after) for old in start.table)
        assert sorted(flatten(part.laid for part in idea.rest)) == sorted(laid)
        return
    assert melds_left_whole(start.table, after) < len(start.table)
    assert idea.meld in after and sorted(idea.own + idea.wanted) == sorted(idea.meld)
    assert contains(laid, idea.own) and contains(flatten(start.table), idea.wanted)
    assert source in rows_not_in(start.table, after)
    gives = [tiles for size in (1, 2, 3) for tiles in combinations(source, size)]
    gives += [source[:n] for n in range(4, 13)] + [source[n:] for n in range(1, 13)]
    is_spare = pattern is Pattern.SPARE or (pattern is Pattern.JOKER and not idea.given)
    if is_spare:
        assert any(is_meld(without(source, tiles)) for tiles in gives if tiles)
    assert pattern is not Pattern.JOKER or JOKER in source
    if pattern in (Pattern.SHIFT, Pattern.CHAIN, Pattern.JOKER) and not is_spare:
        assert any(
            contains(new, idea.given) and contains(source + idea.given, new) for new in after
        )
        assert not idea.is_given_own or contains(laid, idea.given)
    if pattern is Pattern.TWIN:
        assert Kind.RUN in kinds(source) and set(idea.own) & set(source[1:-1])
    if pattern is Pattern.SPLIT:
        assert sum(Kind.RUN in kinds(new) and len(shared(new, source)) > 1 for new in after) > 1
    if pattern is Pattern.JOIN:
        assert any(all(len(shared(new, old)) > 1 for old in idea.block) for new in after)
        assert len(idea.block[1]) == 3  # a longer run could have spared its tile
    if idea.other_source:
        assert any(is_meld(without(idea.other_source, [t])) for t in idea.other_source)
    if pattern in (Pattern.GROUPS_TO_RUNS, Pattern.RUNS_TO_GROUPS):
        kind = Kind.GROUP if pattern is Pattern.GROUPS_TO_RUNS else Kind.RUN
        assert all(row in start.table and kinds(row) == {kind} for row in idea.block)
        for tiles in idea.across:
            assert any(contains(new, tiles) and kind not in kinds(new) for new in after)
            assert all(shared(row, tiles) for row in idea.block)


def assert_it_is_told_briefly_and_truly(start, tidy=True):
    if play := best_play(start, tidy=tidy):
        moves = moves_of(start, play.table)
        steps = [tell(move, start.rules) for move in moves for tell in (instruction, account)]
        for text in (play_in_a_line(start, play.table), *steps):
            assert 2 < len(plain(text).split()) <= 25, text
        assert_its_claims_hold(start, play.table)
        plain_way = plainest(start, play.table)
        assert not judge(start, plain_way) and sorted(start.laid(plain_way)) == sorted(play.laid)
        assert melds_left_whole(start.table, plain_way) >= melds_left_whole(start.table, play.table)
        assert_its_claims_hold(start, plain_way)


@pytest.mark.long
def test_every_known_position():
    for case in cases("positions.jsonl", "tricky-positions.jsonl"):
        assert_it_is_told_briefly_and_truly(position_of(case))


@pytest.mark.parametrize("count", [300, pytest.param(4000, marks=pytest.mark.long)])
def test_any_position(count):
    rng = Random(count)
    for _position in range(count):
        sizes, rules = (rng.randint(0, 70), rng.randint(1, 14)), rng.choice([*RULE_SETS.values()])
        start = random_position(rng, *sizes, rng.random() < 0.8, rules)
        assert_it_is_told_briefly_and_truly(start, tidy=rng.random() < 0.5)
