import pytest

from tests.support.tiles import position, table
from tutor.coach.plays import instruction
from tutor.moves.telling import moves_of
from tutor.text.prose import plain


@pytest.mark.parametrize(
    ("on_table", "rack", "after", "words"),
    [
        ("3R 4R C", "1R", "1R C 3R 4R", "Ahora el comodín hace de 2."),
        (
            "1R 1A 1N 1V | 1R 1A C",
            "2V 3V",
            "1R 1A 1N | 1R 1A C | 1-3V",
            "Junta el 1 verde con",
        ),
        ("8R 8A 8V | 5-7R | 9-11A", "9V 10V", "5-8R | 8-11A | 8-10V", "Desarma la tercia del 8"),
        ("1-4N", "1R 1A", "2-4N | 1R 1A 1N", "Junta el 1 negro con tu 1 rojo y tu 1 azul."),
        ("1-4N | 1-3N", "1R 1A", "2-4N | 1-3N | 1R 1A 1N", "el 1 negro de la corrida negra del 1"),
        ("2-4V | 6-8V", "5V", "2-8V", "Junta las dos corridas verdes"),
        ("3-7N", "5N", "3-5N | 5-7N", "Parte la corrida negra del 3 al 7"),
    ],
)
def test_a_move_says_what_a_beginner_would_wonder_about(on_table, rack, after, words):
    start = position(on_table, rack)
    moves = moves_of(start, table(after))
    assert words in " ".join(plain(instruction(move, start.rules)) for move in moves)
