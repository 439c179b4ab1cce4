from random import Random

import pytest

from tests.support.positions import random_table
from tests.support.tiles import cases, position, position_of, table, tiles
from tutor.coach.correction import correction
from tutor.coach.statements import statement
from tutor.rules.tiles import BOX, flatten, without
from tutor.rules.turn import Position, judge
from tutor.text.prose import plain


def assert_sound(before, after, found):
    assert len(plain(found.text).split()) <= 25, found.text
    assert statement(found.rule, before.rules).text
    if found.mended:
        assert not judge(before, found.mended)
        assert sorted(flatten(found.mended)) == sorted(flatten(after))


@pytest.mark.parametrize("case", cases("mends.jsonl"), ids=lambda case: case["desliz"])
def test_a_nearly_right_turn_is_mended_if_it_can_be(case):
    before, after = position_of(case), table(case["jugada"])
    found = correction(before, after)
    assert (found.mended is not None) == case["tiene_arreglo"]
    assert_sound(before, after, found)


@pytest.mark.parametrize(
    ("on_table", "rack", "after", "words"),
    [
        ("", "3R 3A 3V 12R 12A 12V", "3R 3A 3V 12R 12A 12V", "Son dos tercias: sepáralas."),
        ("", "4R 4A 4N", "4R | 4A | 4N", "Junta los cuatros en una sola fila."),
        ("4-6R", "7R", "4-6R | 7R", "El 7 rojo va en la corrida roja del 4 al 6"),
        ("4-6R", "7A", "4-6R 7A", "El 7 azul no cabe ahí: una corrida es toda del mismo color."),
        ("", "5R 5A 5N", "5R 5A", "Agrega tu 5 negro."),
        ("", "5V 7V C 12R", "5V 12R 7V", "El 12 rojo no cabe ahí"),
        ("", "2R 3R 5R", "2R 3R 5R", "El 5 rojo no cabe ahí"),
        ("", "5R 5A 5N", "5R", "Agrega dos de tu base."),
    ],
)
def test_it_says_what_was_meant(on_table, rack, after, words):
    assert words in plain(correction(position(on_table, rack), table(after)).text)


def test_only_an_illegal_turn_is_corrected():
    for case in cases("tricky-turns.jsonl", "turns.jsonl"):
        before, after = position_of(case), table(case["jugada"])
        found = correction(before, after)
        assert (found is None) == case["valida"]
        if found:
            assert_sound(before, after, found)


@pytest.mark.parametrize("seed", range(60))
def test_any_muddle_gets_25_words_at_most(seed):
    rng = Random(seed)
    start = random_table(rng, rng.randint(6, 24))
    rack = tuple(rng.sample(without(BOX, flatten(start)), 8))
    rows = [*map(list, start), [], []]
    for tile in rack[: rng.randint(1, 4)]:
        rng.choice(rows).append(tile)
    for source in rng.sample(rows[:-2], rng.randint(0, 2)):
        rng.choice(rows).append(source.pop())
    before, after = Position(start, rack, seed % 4 > 0), tuple(tuple(row) for row in rows if row)
    if found := correction(before, after):
        assert_sound(before, after, found)


def test_a_row_left_short_that_the_rack_completes_is_not_taken_back():
    before = Position(table("7R 7A C | 1-3V"), tiles("11N 13N 7N 2A"))
    found = correction(before, table("7R 7A | 1-3V | 11N C 13N"))
    assert found.text.endswith("Agrega tu {7N}.") and not found.takes_back


@pytest.mark.parametrize(
    ("rest", "advice", "takes_back"),
    [
        ("2N 3N 4N", "Baja más fichas de tu base.", False),
        ("8R 1A", "Baja más fichas de tu base.", False),
        ("1A 1N 1V", "Así no te alcanza: regresa tus fichas.", True),
        ("13A 13N", "Así no te alcanza: regresa tus fichas.", True),
    ],
)
def test_a_short_opening_is_taken_back_only_if_the_rack_cannot_complete_it(
    rest, advice, takes_back
):
    before, after = position("", f"5-7R {rest}", opened=False), table("5-7R")
    found = correction(before, after)
    assert found.text.startswith("Llevas 18 puntos") and found.text.endswith(advice)
    assert found.takes_back == takes_back
    assert_sound(before, after, found)


@pytest.mark.parametrize(
    ("own", "words"),
    [
        ("4V", "El 4 verde no basta"),
        ("9R 9N 4V", "El 4 verde no cabe ahí"),
        ("9R 9N 9V 4V", "El 4 verde no cabe ahí"),
        ("9R 9N | 9V | 4V", "El 4 verde no basta"),
        ("9R 9N | 9V", "Junta los nueves"),
        ("9R 9N 9V | 4V", "El 4 verde va en la corrida verde del 5 al 7"),
    ],
)
def test_it_counts_on_the_table_only_once_the_opening_lies_there(own, words):
    before, after = position("5-7V", "9R 9N 9V 4V 1A", opened=False), table(f"5-7V | {own}")
    found = correction(before, after)
    assert words in plain(found.text)
    assert (0 in found.rows) == ("corrida verde" in words)
    assert_sound(before, after, found)
