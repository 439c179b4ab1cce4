import pytest

from tests.support.playing import enter_position


def ask(driver, question, table="", rack="", *more):
    driver.press_each("¿Se vale?", question)
    enter_position(driver, table, rack)
    driver.press_each(*more, "Preguntar")
    return driver.text


@pytest.mark.parametrize(
    ("question", "table", "rack", "answer"),
    [
        ("¿Valen estos juegos?", "5N 3N 4N | 7R 7A C", "", "Sí se vale."),
        ("¿Valen estos juegos?", "12A 13A 1A", "", "después del 13 no sigue el 1"),
        ("¿Puedo bajarme?", "", "7R 7A 7V 13N", "llegas a 21 de 25 puntos."),
        ("¿Puedo bajarme?", "", "1V 2V C", "Sí puedes bajarte"),
        ("¿Qué puedo bajar?", "3-7N", "5N 1R", "Puedes bajar 1 ficha."),
        ("¿Qué puedo bajar?", "3-7N", "1R", "No hay jugada"),
        ("¿Qué puedo bajar?", "3N 4N", "1R", "La mesa debe empezar con puros juegos."),
        ("¿Cuántos puntos pierdo?", "", "C 12A 3V", "Pierdes 40 puntos."),
        ("¿Cuántos puntos pierdo?", "", "", "Primero toca las fichas"),
    ],
)
def test_each_question_gets_the_engines_answer(launch, question, table, rack, answer):
    assert answer in ask(launch(), question, table, rack)


def test_a_dispute_about_a_turn_is_settled_with_its_rules(launch):
    driver = launch()
    ask(driver, "¿Se vale este turno?", "10-12N", "7R 7A 7V 13N", "✓ Ya se bajó")
    driver.drag(driver.at(*driver.in_rack("13N")), driver.at(*driver.on_table("12N")))
    driver.tap_pieces(driver.in_rack("7R 7A 7V"))
    driver.tap(driver.new_row)
    driver.press("Revisar")
    assert all(words in driver.text for words in ("No se vale.", "21 de 25", "La regla"))
    driver.press_each("Volver", "Ya se bajó", "Preguntar")
    driver.drag(driver.at(*driver.in_rack("13N")), driver.at(*driver.on_table("12N")))
    driver.press("Revisar")
    assert "Sí se vale." in driver.text


def test_no_third_copy_can_be_entered_until_one_is_removed(launch):
    driver = launch()
    driver.press_each("¿Se vale?", "¿Qué puedo bajar?")
    enter_position(driver, "7R C C", "7R")
    assert not {"7 rojo", "★ Comodín"} & set(driver.buttons)
    driver.tap_pieces(driver.in_rack("7R"))
    assert "7 rojo" in driver.buttons


def test_the_referee_and_the_sheet_follow_the_house_rules(launch):
    driver = launch()
    driver.press_each("Ajustes", "Cambiar las reglas", "Vale su número")
    driver.app.go_home()
    assert "llegas a 6 de 25" in ask(driver, "¿Puedo bajarme?", "", "1V 2V C")
    driver.press("Reglas")
    assert "el comodín cuenta el número al que sustituye" in driver.text


def note_game(driver, *answers):
    driver.press("Anotar partida")
    for answer in answers:
        driver.press_each(*str(answer), "Siguiente")


def test_the_score_pad_keeps_a_match_through_a_restart(launch):
    driver = launch()
    driver.press_each("¿Se vale?", "Marcador", "3", "Persona 3", "✎ Persona 1")
    driver.type("Ana")
    note_game(driver, 17, 0, 40)
    note_game(driver, 0, 0, 9)
    assert "Solo una persona puede irse" in driver.text
    driver = launch()
    driver.press_each("¿Se vale?", "Marcador")
    note_game(driver, 0, 25, 3)
    assert "Total\n−17\n−25\n−43" in driver.text
    assert "Al frente: Ana. La siguiente la empieza Persona 2." in driver.text
    driver.press_each("Borrar la última", "Sí, borrar")
    assert "Total\n−17\n0\n−40" in driver.text


def test_where_the_winner_collects_a_tie_goes_to_the_fewest_tiles(launch):
    driver = launch()
    driver.press_each(
        "¿Se vale?", "Reglas: del curso", "Internacionales", "Volver", "Marcador", "3"
    )
    note_game(driver, 8, 8, 20, 3, 2)
    assert "Total\n0\n12\n−12" in driver.text
