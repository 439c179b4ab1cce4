import pytest

from tests.support.tiles import cases, position, position_of, table, tiles
from tutor.coach.faults import explain_fault, what_it_lacks
from tutor.rules.turn import judge
from tutor.text.prose import plain, spans


def said(before, after):
    return " ".join(plain(explain_fault(f, before.rules)) for f in judge(before, table(after)))


@pytest.mark.parametrize(
    ("row", "words", "tag"),
    [
        ("11A 12A", "El 11 azul y el 12 azul se quedaron solos", "Falta una ficha"),
        ("7R 7A 7A", "El 7 azul está dos veces", "Color repetido"),
        ("7R 7A 7N 7V C", "cuatro como máximo", "Más de cuatro"),
        ("2A 3A 5A", "falta el 4", "Falta el 4"),
        ("4A 5R 6A", "El 5 rojo es de otro color", "Debe ser de un color"),
        ("12A 13A 1A", "después del 13 no sigue el 1", "Del 13 no sigue el 1"),
    ],
)
def test_a_bad_row_is_told_by_its_tiles(row, words, tag):
    assert words in said(position("", row), row)
    assert what_it_lacks(tiles(row)) == tag


def test_faults_of_the_turn_say_what_to_change():
    assert "Llevas 21 de 25" in said(position("", "7R 7A 7N", opened=False), "7R 7A 7N")
    assert "primero hay que bajarse" in said(position("1-3V", "4V", opened=False), "1-4V")
    assert "El 4 verde ya estaba en la mesa" in said(position("1-4V", "4R"), "1-3V")
    assert "No has bajado ninguna ficha" in said(position("1-4V", "4R"), "1-4V")


def test_every_known_slip_gets_whole_sentences():
    for case in (c for c in cases("tricky-turns.jsonl", "turns.jsonl") if not c["valida"]):
        text = said(position_of(case), case["jugada"])
        assert len(text.split()) > 8 and text.endswith(".") and "{" not in text, case


def test_only_tiles_and_bold_are_markup():
    found = [(s.text, s.bold) for s in spans("[b]{x}** {7r}** **") if s.text]
    assert found == [("[b]{x}", False), (" ", True), ("7 rojo", True), (" **", False)]
