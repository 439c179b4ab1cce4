"""Tiles typed in any habit are the tiles that were meant, or are refused."""

import re
from collections import Counter
from random import Random

import pytest

from tests.support.habits import typed_by_someone
from tests.support.positions import random_table
from tutor import i18n, resources
from tutor.coach.inputs import explain_slip
from tutor.rules.melds import Kind, read
from tutor.rules.notation import NotationError, Slip, format_table, parse_table, parse_tiles
from tutor.rules.tiles import flatten
from tutor.text.aloud import aloud
from tutor.text.names import a_meld, listed, the_row, the_tiles
from tutor.text.prose import plain

# What is typed; why it is refused, and the words quoted; and how it was read before, if it was.
DOUBTFUL = [
    ("3y 4r 5r", Slip.YELLOW_OR_AND, "3y", "3R 4R 5R"),
    ("3 y 4 r 5 r", Slip.YELLOW_OR_AND, "y", "3R 4R 5R"),
    ("r 7 y 7 a 7", Slip.YELLOW_OR_AND, "y", "7R 7R 7A"),
    ("3-5y 7-9r", Slip.YELLOW_OR_AND, "3-5y", "3R 4R 5R 7R 8R 9R"),
    ("7b 7r", Slip.BLUE_OR_BLACK, "7b", None),
    ("1R 2R 3R - 7R 8R 9R", Slip.RANGE_OR_BREAK, "3R - 7R", "1R 2R 3R 4R 5R 6R 7R 8R 9R"),
    ("1R 2R 3R-7R 8R 9R", Slip.RANGE_OR_BREAK, "3R-7R", "1R 2R 3R 4R 5R 6R 7R 8R 9R"),
    ("1 2 3 – 7 8 9 rojo", Slip.RANGE_OR_BREAK, "3 – 7", "1R 2R 3R 4R 5R 6R 7R 8R 9R"),
    ("1R 2R 3R - 7A 8A 9A", Slip.RANGE_OR_BREAK, "3R - 7A", None),
    ("3R - 7R", Slip.RANGE_OR_BREAK, "3R - 7R", "3R 4R 5R 6R 7R"),
    ("1-3R-7-9A", Slip.RANGE_OR_LIST, "1-3R-7-9A", "1R 3R 7A 9A"),
    ("1j 2R 3R", Slip.JOKER_OR_COLOR, "1j", "1R C 2R 3R"),
    ("1 j 2 r 3 r", Slip.JOKER_OR_COLOR, "j", "1R C 2R 3R"),
    ("7c 7R 7A", Slip.JOKER_OR_COLOR, "7c", "7R C 7R 7A"),
    ("1 joker, 5 rojo", Slip.COUNT_OR_TILE, "1 joker", "1R C 5R"),
    ("2 C 5R", Slip.COUNT_OR_TILE, "2 C", "2R C 5R"),
    ("2*7R", Slip.COUNT_OR_TILE, "2*7R", "2R C 7R"),
    ("5, 6, comodín negro y 8 rojos", Slip.WHOSE_COLOR, "comodín negro", "5N 6N C 8R"),
    ("5 red 6 red black joker", Slip.WHOSE_COLOR, "black joker", "5R 6R 6N C"),
    ("♥9 ♥10 ♥J", Slip.JOKER_OR_JACK, "♥J", "9R 10R 10R C"),
    ("9 10 J rojo", Slip.JOKER_OR_JACK, "J", "9R 10R C"),
    ("2♥ 3♥ A♥", Slip.BLUE_OR_ACE, "A♥", "2R 3R 3A 3R"),
    ("* 4-6R\n* 7-9A", Slip.JOKER_OR_MARK, "* 4-6R", "C 4R 5R 6R | C 7A 8A 9A"),
    ("*4R 5R 6R*", Slip.JOKER_OR_MARK, "*4R", "C 4R 5R 6R C"),
    ("1- 4R 5R\n2- 5A", Slip.TILE_OR_LINE_NUMBER, "1- 4R 5R", "1R 2R 3R 4R 5R | 2A 3A 4A 5A"),
    ("1 4R 5R 6R\n2 7A 8A 9A", Slip.TILE_OR_LINE_NUMBER, "1 4R 5R 6R", "1R 4R 5R 6R | 2A 7A 8A 9A"),
    ("1R 2R 3R, 7A 7N 7V", Slip.ONE_MELD_OR_TWO, "3R, 7A", "1R 2R 3R 7A 7N 7V"),
    ("1-3R y 4-6R", Slip.ONE_MELD_OR_TWO, "1-3R y 4-6R", "1R 2R 3R 4R 5R 6R"),
    ("tercia de 7 rojo", Slip.UNCLEAR_MELD, "tercia", None),
]


@pytest.mark.parametrize(("typed", "slip", "words", "_before"), DOUBTFUL)
def test_what_could_mean_two_things_is_refused_in_its_own_words(typed, slip, words, _before):
    with pytest.raises(NotationError) as raised:
        parse_table(typed)
    assert (raised.value.slip, raised.value.word) == (slip, words)
    assert f"«{words}»" in explain_slip(raised.value)


@pytest.mark.parametrize(("typed", "before"), [(row[0], row[3]) for row in DOUBTFUL if row[3]])
def test_a_stored_lesson_can_still_have_it_read_as_before(typed, before):
    assert format_table(parse_table(typed, guesses=True)) == before


def test_every_slip_has_its_message():
    assert all("«x»" in explain_slip(NotationError(slip, "x")) for slip in Slip)


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("3 y 4 rojos", "3R 4R"),
        ("9, 10 y 11 r", "9R 10R 11R"),
        ("1, 2, comodín y 4 rojos", "1R 2R C 4R"),
        ("1 2 C 4 rojo", "1R 2R C 4R"),
        ("4 5 comodín rojo", "4R 5R C"),
        ("* 4R 5R", "C 4R 5R"),
        ("9♥ 10♥ J", "9R 10R C"),
        ("4R J 6R", "4R C 6R"),
        ("R 10 J R 12", "10R C 12R"),
        ("1 r 1 a 1 n\n2 r 2 a 2 n", "1R 1A 1N | 2R 2A 2N"),
        ("8 - 11 azul", "8A 9A 10A 11A"),
        ("2A 4-6R 9N", "2A 4R 5R 6R 9N"),
        ("1 2 3 rojo\n2 3 4 azul", "1R 2R 3R | 2A 3A 4A"),
        ("1-3R\n2-4A", "1R 2R 3R | 2A 3A 4A"),
        ("1R, 2R, 3R, 4R, 5R, 6R", "1R 2R 3R 4R 5R 6R"),
        *(
            (text, "5R 6R C")
            for text in (
                "5R 6R comodín negro",
                "rojo 5 6 comodín negro",
                "red 5, red 6, black joker",
            )
        ),
        ("comodín rojo, 5 azul y 6 azul", "C 5A 6A"),
        ("5R, 2 comodines", "5R C C"),
        ("k4,k5,k6", "4N 5N 6N"),
        ("#8 rojo", "8R"),
        *(
            (text, "4R 5R 6R")
            for text in ("{4R,5R,6R}", "{4R}, {5R} y {6R}", "«4-6R»", '"4R 5R 6R"', "• 4-6R")
        ),
        ("la corrida azul del 4 al 6", "4A 5A 6A"),
        ("once, doce y trece negros", "11N 12N 13N"),
        ("red seven", "7R"),
        *(
            (f"{first}4-6R\n{second}7A 7N 7V", "4R 5R 6R | 7A 7N 7V")
            for first, second in (("- ", "- "), ("1. ", "2. "), ("1) ", "2) "), ("1.- ", "2.- "))
        ),
    ],
)
def test_what_has_one_meaning_is_read(typed, means):
    assert format_table(parse_table(typed)) == means


def test_in_a_rack_it_does_not_matter_where_a_meld_ends():
    assert parse_tiles("1R 2R 3R, 7A 7N 7V") == parse_tiles("1R 2R 3R 7A 7N 7V")


@pytest.mark.parametrize("count", [4000, pytest.param(150_000, marks=pytest.mark.long)])
def test_any_habit_gives_the_same_tiles_or_a_refusal(count):
    rng, outcomes = Random(count), Counter()
    tables = [random_table(rng, 100) for _table in range(50)]
    for _try in range(count):
        table = tuple(rng.sample(rng.choice(tables), rng.randint(1, 3)))
        text, tells_rows = typed_by_someone(table, rng)
        try:
            found = parse_table(text)
        except NotationError as error:
            assert error.word in text
            outcomes[error.slip] += 1
        else:
            assert flatten(found) == flatten(table) and (found == table or not tells_rows), text
            assert parse_table(text, guesses=True) == found, text
            outcomes[None] += 1
    assert outcomes[None] > count / 3 and len(outcomes) > 12


@pytest.mark.parametrize("language", i18n.languages())
def test_what_the_app_writes_or_says_can_be_typed_back(language, monkeypatch):
    monkeypatch.setattr(i18n, "_language", language)
    for meld in {meld for seed in range(8) for meld in random_table(Random(seed), 100)}:
        phrases = [the_tiles(meld), listed(meld)]
        if read(meld).kind is Kind.RUN and read(meld).faces == meld:
            phrases += [a_meld(meld), the_row(meld)]
        for phrase in phrases:
            for text in (phrase, plain(phrase), aloud(phrase)):
                assert sorted(parse_tiles(text)) == sorted(meld), text


def test_the_rules_page_is_right():
    page = (resources.LESSONS.parent / "docs/rules.md").read_text("utf-8")
    read_as, refused = page.partition("## Notation")[2].split("### What is refused")
    rows = re.findall(r"^\| (`.*?) \| `(.*?)` \|$", read_as, re.MULTILINE)
    for typed, means in rows:
        assert {format_table(parse_table(each)) for each in typed.split("`")[1::2]} == {means}
    doubtful = re.findall(r"`(.*?)`", " ".join(re.findall(r"^\| (.*?) \|", refused, re.MULTILINE)))
    for typed in doubtful:
        with pytest.raises(NotationError):
            parse_table(typed)
    assert len(rows) > 10 and len(doubtful) > 10
