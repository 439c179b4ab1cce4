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
        ("7 amarillo", Slip.UNKNOWN_WORD, "amarillo"),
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
    assert outcomes == {None, *Slip}
