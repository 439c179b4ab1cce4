from random import Random

import pytest

from tests.support.positions import random_table
from tutor.rules.notation import NotationError, Slip, format_table, parse_table


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        *((text, "7R") for text in ("7r", "7 R", "R7", "7 rojo", "7 roja", "7♥", "\ufeff7\xa0R")),
        *((text, "C") for text in ("c", "comodín", "COMODIN", "*")),
        *((text, "8A 9A 10A 11A") for text in ("8-11a", "8–11 azul", "8 al 11 azul", "8A-11A")),
        ("9, 10, 11,12 y 13 ROJOS", "9R 10R 11R 12R 13R"),
        ("1 verde, 2 verde y comodín", "1V 2V C"),
        ("10 azul, verde y rojo", "10A 10V 10R"),
        *((f"1-3N{separator}C", "1N 2N 3N | C") for separator in ("/", ";", "\n", "\r\n", " | ")),
        *((text, "4R 5R 7R") for text in ("4R-5R-7R", "4-5-7 rojo", "R4-R5-R7", "4R–5R–7R")),
        *(
            (text, "9R 9A 9N")
            for text in ("9R-9A-9N", "9 rojo - 9 azul - 9 negro", "(9R 9A 9N)", "9 rojo-azul-negro")
        ),
        *(
            (text, "4R 5R 6R")
            for text in ("rojo 4 5 6", "rojas: 4, 5, 6", "4 5 6 de rojo", "4 red 5 red 6 red")
        ),
        *(
            (text, "4R 5R 6R")
            for text in ("R4-6", "4--6R", "R4-R6", "rojo del 4 al 6", "\u200e4-6R\u202c")
        ),
        *((text, "C") for text in ("joker", "J")),
        *((text, "7V") for text in ("7 amarillo", "7 naranja", "7 yellow")),
        ("4R-C-6R", "4R C 6R"),
        ("1-3R 5-7A", "1R 2R 3R 5A 6A 7A"),
        ("rojo 4 C 6 azul 7 8", "4R C 6R 7A 8A"),
        ("(1-3R), [9R 9A 9N]", "1R 2R 3R | 9R 9A 9N"),
        ("1\u200b2R", "12R"),
        ("4 a 7 r", "4A 7R"),
        ("R7 8A", "7R 8A"),
        ("", ""),
    ],
)
def test_tiles_are_read_as_people_type_them(typed, means):
    assert format_table(parse_table(typed)) == means


@pytest.mark.parametrize(
    ("typed", "slip", "word"),
    [
        ("3R 14R", Slip.NO_SUCH_NUMBER, "14R"),
        ("0A", Slip.NO_SUCH_NUMBER, "0A"),
        ("7 morado", Slip.UNKNOWN_WORD, "morado"),
        ("6 verde | 7 amarillo", Slip.TWO_FOURTH_COLORS, "amarillo"),
        ("6 naranja 7 amarillo", Slip.TWO_FOURTH_COLORS, "naranja"),
        ("del 4 a 7 rojo", Slip.RANGE_OR_BLUE, "a"),
        ("1-3R - 5-7R", Slip.RANGE_OR_LIST, "1-3R"),
        ("4R C (5R) 6R", Slip.STRAY_BRACKET, "4R C (5R) 6R"),
        ("rojo 4 6A 7", Slip.NO_NUMBER, "6A"),
        ("rojo 4 5 azul", Slip.NO_NUMBER, "azul"),
        ("-4R-7R", Slip.BAD_RANGE, "-4R-7R"),
        ("1 al 3 al 7 rojo", Slip.BAD_RANGE, "al"),
        ("3R 7", Slip.NO_COLOR, "7"),
        ("rojo", Slip.NO_NUMBER, "rojo"),
        ("11-8A", Slip.BAD_RANGE, "11-8A"),
        ("8A-11R", Slip.BAD_RANGE, "8A-11R"),
    ],
)
def test_anything_else_names_the_word(typed, slip, word):
    with pytest.raises(NotationError) as raised:
        parse_table(typed)
    assert (raised.value.slip, raised.value.word) == (slip, word)


def test_what_is_written_reads_back():
    for table in (random_table(Random(seed), 60) for seed in range(20)):
        assert parse_table(format_table(table)) == table


def test_any_text_is_either_read_or_refused_by_a_word_of_its_own():
    rng, outcomes = Random(1), set()
    parts = [*"0123789ravncRC -–,|/y*é²٣", "al", "13", "rojo", " ", " ", " "]
    for _try in range(5000):
        text = "".join(rng.choices(parts, k=rng.randint(1, 7)))
        try:
            table = parse_table(text)
            assert parse_table(format_table(table)) == table
            outcomes.add(None)
        except NotationError as error:
            assert error.word in text
            outcomes.add(error.slip)
    assert len(outcomes) > 5 and None in outcomes
