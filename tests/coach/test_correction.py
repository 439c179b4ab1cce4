from random import Random

import pytest

from tests.support.positions import random_table
from tests.support.tiles import cases, position, position_of, table, tiles
from tutor.activity.board.cues import cue_for
from tutor.activity.board.draft import Draft
from tutor.activity.board.remarks import of_a_correction
from tutor.coach.correction import correction
from tutor.coach.statements import statement
from tutor.moves.mending import nearest_table
from tutor.rules.melds import is_meld
from tutor.rules.tiles import BOX, flatten, without
from tutor.rules.turn import Position, judge
from tutor.storage.drafts import SavedDraft
from tutor.text.prose import plain


def assert_sound(before, after, found):
    assert len(plain(found.text).split()) <= 25, found.text
    assert statement(found.rule, before.rules).text
    if found.target and not found.takes_back:
        assert sorted(flatten(found.target)) == sorted(flatten(after) + found.from_rack)
        assert found.from_rack or all(map(is_meld, found.target))
        if before.opened:  # else the board may have refused what was typed
            assert_the_finger_begins_with_what_is_named(before, after, found)


def assert_the_finger_begins_with_what_is_named(before, after, found):
    draft = Draft.restored(before, SavedDraft(after, (without(before.rack, before.laid(after)),)))
    note = of_a_correction(found, draft)
    cue = cue_for(note.pointer, draft, ())
    moved = set(cue.carried or cue.stops)
    assert moved <= note.lit, found.text


@pytest.mark.parametrize("case", cases("mends.jsonl"), ids=lambda case: case["desliz"])
def test_a_nearly_right_turn_is_mended_if_it_can_be(case):
    before, after = position_of(case), table(case["jugada"])
    found = correction(before, after)
    mended = nearest_table(before, after)
    assert (mended is not None) == case["tiene_arreglo"]
    if mended:
        assert not judge(before, mended) and not found.takes_back
        assert not judge(before, found.target)
    assert_sound(before, after, found)


@pytest.mark.parametrize(
    ("on_table", "rack", "after", "words"),
    [
        ("", "3R 3A 3V 12R 12A 12V", "3R 3A 3V 12R 12A 12V", "Son dos tercias: sepáralas."),
        ("", "4R 4A 4N", "4R | 4A | 4N", "Junta los cuatros en una sola fila."),
        ("4-6R", "7R", "4-6R | 7R", "El 7 rojo va en la corrida roja del 4 al 6"),
        ("4-6R", "7A", "4-6R 7A", "El 7 azul no cabe ahí: una corrida es toda del mismo color."),
        ("", "5R 5A 5N", "5R 5A", "Agrégale tu 5 negro."),
        ("", "5V 7V C 12R", "5V 12R 7V", "El 12 rojo no cabe ahí"),
        ("", "2R 3R 5R", "2R 3R 5R", "El 5 rojo no cabe ahí"),
        ("", "5R 5A 5N", "5R", "Agrégale tu 5 azul y tu 5 negro."),
    ],
)
def test_it_says_what_was_meant(on_table, rack, after, words):
    assert words in plain(correction(position(on_table, rack), table(after)).text)


def test_a_row_with_a_hole_that_nothing_fills_takes_one_correction():
    found = correction(position("", "7R 8R 10R"), table("7R 8R 10R"))
    assert found.takes_back and sorted(found.tiles) == sorted(tiles("7R 8R 10R"))


def test_a_long_way_is_not_told_as_if_it_were_one_step():
    start = "4R 4A 4N | 5R 5A 5N | 6R 6A 6N"
    found = correction(position(start, "7R"), table(f"{start} | 7R"))
    assert found.text.startswith("Sí sale, pero en varios pasos.")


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
    assert "agrégale tu {7N}" in found.text and not found.takes_back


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
