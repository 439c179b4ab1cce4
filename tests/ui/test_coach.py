import pytest

from tests.support.games import in_play
from tests.support.playing import (
    answer_rightly,
    ask_for_hint,
    await_turn,
    finish_lesson,
    make_play,
)
from tests.support.tiles import tiles
from tutor.activity.board.pieces import pieces_in, tiles_of
from tutor.moves.finding import simplest_play


def hint(driver):
    ask_for_hint(driver)
    return driver.text


def test_hints_come_in_four_grades(sit_at):
    driver = sit_at("4-6A | 9R 9N 9V | 1-4V", "1R 1A 13N")
    assert "Sí hay jugada" in hint(driver)
    assert not driver.layout.scene.lit
    assert "Fíjate en el 1" in hint(driver)
    assert set(tiles_of(driver.layout.scene.lit)) < set(tiles("1R 1A"))
    assert "Quitar. Lo que te falta sobra en la corrida verde del 1 al 4." in hint(driver)
    assert len(driver.layout.scene.pointed) == 1
    assert "Toma el 1 verde de la corrida verde" in hint(driver)
    driver.press("Terminar turno")
    assert driver.rack == "13N"


def test_a_hint_goes_on_from_a_half_made_turn_or_says_that_it_leads_nowhere(sit_at):
    driver = sit_at("1-4V", "1R 1A 13N")
    driver.drag(driver.at(*driver.in_rack("1R")), driver.new_row)
    assert "Vas bien" in hint(driver)
    assert "Fíjate en el 1 azul" in hint(driver)
    driver.drag(driver.at(*driver.in_rack("13N")), driver.new_row)
    assert "no sale" in hint(driver)


def test_no_play_is_said_only_when_there_is_none(sit_at):
    table = "4R 4A 4N | 5R 5A 5N | 6R 6A 6N"
    assert "No hay jugada. Toca Tomar del montón." in hint(sit_at(table, "9R"))
    assert "Sí hay jugada" in hint(sit_at(table, "7R"))


def test_the_coach_asks_once_before_a_draw_and_the_turn_can_be_taken_back(launch):
    driver = launch()
    driver.sit_at(in_play("10-12N", "13N 2A", "1R 1A 1V 5N"))
    driver.press("Tomar del montón")
    assert "¿Seguro? Tienes jugada" in driver.text
    driver.press("Tomar de todos modos")
    await_turn(driver)
    assert driver.table.endswith("1R 1A 1V")
    driver.press_each("Menú", "Regresar turno", "Sí, regresar")
    assert (driver.table, driver.rack) == ("10N 11N 12N", "2A | 13N")


@pytest.mark.parametrize("seed", range(2))
def test_the_rulebook_leads_to_a_guided_game(launch, seed):
    driver = launch("puntos", seed=seed)
    finish_lesson(driver)
    driver.press("Jugar una partida")
    driver.tap_pieces(pieces_in(driver.layout.scene.rows)[:1])
    assert "reparto de práctica" in driver.text
    driver.press("Repartir")
    await_turn(driver)
    assert "todavía no los tienes" in driver.text
    driver.press("Tomar del montón")
    await_turn(driver)
    assert "Ya puedes bajarte" in driver.text
    for expected in (True, False):
        position = driver.screen.run.desk.draft.position
        make_play(driver, position, simplest_play(position))
        driver.press("Terminar turno")
        await_turn(driver)
        assert ("la mesa también es tuya" in driver.text) == expected


def test_a_missed_chance_is_reviewed_tried_again_and_comes_back_as_an_exercise(sit_at):
    driver = sit_at("3-7N", "5N", rival="1R 1A 1V")
    driver.press("Tomar del montón")
    await_turn(driver)
    driver.press_each("Ver los puntos", "Repasar la partida")
    assert "Podías irte, bajando 1 ficha." in driver.text
    driver.press("Intentar el turno 1")
    answer_rightly(driver)
    assert "¡Bien!" in driver.text
    driver.press("Siguiente")
    assert "Repaso de la partida" in driver.text
    driver.app.go_home()
    driver.skip_days(1)
    driver.press_each("Ejercicios", "Practicar de todo")
    assert "Esto pasó en una de tus partidas." in driver.text
    assert (driver.table, driver.rack) == ("3N 4N 5N 6N 7N", "5N")
