import pytest

from tests.support.games import in_play, lesson_of
from tests.support.playing import (
    answer_rightly,
    ask_for_hint,
    await_turn,
    finish_lesson,
    follow_the_finger,
    is_cheered,
)
from tests.support.tiles import tiles
from tutor.activity.board.pieces import pieces_in, tiles_of
from tutor.activity.match.starter_draw import DrawForStarter


def hint(driver):
    ask_for_hint(driver)
    return driver.text


def test_hints_come_in_three_grades(sit_at):
    driver = sit_at("4-6A | 9R 9N 9V | 1-4V", "1R 1A 13N")
    driver.learn("quitar")
    assert "Sí hay jugada. Fíjate en el 1" in hint(driver)
    assert set(tiles_of(driver.layout.scene.lit)) < set(tiles("1R 1A"))
    assert "«La que sobra». Tus unos necesitan el 1 verde. Usa lo que le sobra" in hint(driver)
    assert len(driver.layout.scene.pointed) == 1
    before = driver.table
    assert "Junta el 1 verde con tu 1 rojo y tu 1 azul" in hint(driver)
    scene = driver.layout.scene
    assert driver.table == before and len(scene.arrows) == 2
    assert sorted(tiles_of(scene.dimmed)) == sorted(tiles("4-6A 9R 9N 9V 13N"))
    driver.tap_pieces((*driver.in_rack("1R 1A"), *driver.on_table("1V")))
    driver.press_each("Bajar", "Terminar turno")
    assert driver.rack == "13N"


def test_a_grade_that_adds_nothing_is_skipped(sit_at, launch):
    driver = sit_at("4-6A", "7A 13N")
    assert "Fíjate en el 7 azul" in hint(driver)
    assert "Agrega tu 7 azul" in hint(driver)
    driver = launch(
        lesson_of('tipo = "jugada"\nmesa = "4-6A"\nbase = "7A"\nmeta = {vaciar = true}')
    )
    assert "Agrega tu 7 azul" in hint(driver)


def test_a_play_is_shown_forward_and_back_and_can_be_finished_alone(sit_at):
    driver = sit_at("4R 4A 4N | 1-3V | 5N 5R 5A | 6A 6N 6R", "7R")
    while "Ver lo que sigue" not in driver.buttons:
        ask_for_hint(driver)
    assert "«La cuadrícula»" in driver.text
    driver.press("Ver lo que sigue")
    assert "4R 5R 6R 7R" in driver.table
    driver.press("Deshacer")
    assert driver.rack == "7R"
    driver.press_each("Ver lo que sigue", "Yo sigo")
    assert not driver.layout.scene.arrows and "Deshacer" in driver.buttons


def test_a_hint_goes_on_from_a_half_made_turn_or_says_that_it_leads_nowhere(sit_at):
    driver = sit_at("1-4V", "1R 1A 13N")
    driver.drag(driver.at(*driver.in_rack("1R")), driver.new_row)
    assert "Vas bien. Fíjate en el 1 azul" in hint(driver)
    driver.drag(driver.at(*driver.in_rack("13N")), driver.new_row)
    assert "no sale" in hint(driver)


def test_no_play_is_said_only_when_there_is_none(sit_at):
    table = "4R 4A 4N | 5R 5A 5N | 6R 6A 6N"
    assert "No hay jugada. Toca Tomar una." in hint(sit_at(table, "9R"))
    assert "nueva para ti, «la cuadrícula»" in hint(sit_at(table, "7R"))


def test_the_coach_asks_once_before_a_draw_and_the_turn_can_be_taken_back(launch):
    driver = launch()
    driver.sit_at(in_play("10-12N", "13N 2A", "1R 1A 1V 5N"))
    driver.press("Tomar una")
    assert "¿Seguro? Tienes jugada" in driver.text
    driver.press("Tomar de todos modos")
    await_turn(driver)
    assert driver.table.endswith("1R 1A 1V")
    driver.press_each("Menú", "Ir a mi turno anterior", "Sí, jugarlo otra vez")
    assert (driver.table, driver.rack) == ("10N 11N 12N", "2A 13N")


@pytest.mark.parametrize("seed", range(2))
def test_the_rulebook_leads_to_a_guided_game(launch, seed):
    driver = launch("mesa", seed=seed)
    finish_lesson(driver)
    assert "Siguiente lección" not in driver.buttons
    driver.press("Jugar una partida")
    driver.tap_pieces(pieces_in(driver.layout.scene.rows)[:1])
    assert "el montón te ayuda" in driver.text
    driver.press("Repartir")
    run, seen, delays = driver.activity, "", []
    while not run.loop.game.outcome:
        await_turn(driver)
        driver.wait(0)
        assert run.loop.desk.prompt, "the guide has fallen silent"
        seen += driver.text
        delays.append(driver.layout.scene.cue.delay)
        follow_the_finger(driver)
    assert run.loop.game.outcome.winners == (0,) and 8 <= len(run.loop.game.turns_of(0)) <= 12
    assert "¡Ya te bajaste!" in seen and "¡Usaste una ficha de la mesa!" in seen
    assert delays[0] == 0 and delays[-1] > 20


def test_a_guided_game_whose_pool_has_helped_opens_again(launch):
    driver = launch()
    driver.stand_on_home(DrawForStarter(driver.app.context))
    driver.tap_pieces(pieces_in(driver.layout.scene.rows)[:1])
    driver.press("Repartir")
    await_turn(driver)
    driver.press("Tomar una")
    assert "El montón te ayudó" in driver.text
    await_turn(driver)
    game, driver = driver.activity.loop.game, launch()
    driver.continue_the_game()
    assert driver.activity.loop.game == game


def test_a_nearly_right_turn_gets_one_correction_that_the_finger_shows(launch):
    driver = launch()
    driver.sit_at(in_play("1-3N", "4R 4A 4N 9V", "1R 1A"))
    for tile in ("4R", "4A", "4N"):
        driver.drag(driver.at(*driver.in_rack(tile)), driver.new_row)
    driver.press("Terminar turno")
    assert "Junta los cuatros en una sola fila." in driver.text
    assert driver.layout.scene.lit == {*driver.on_table("4R 4A 4N")}
    follow_the_finger(driver)
    assert len(driver.layout.scene.rows) == 3


def test_a_missed_chance_is_reviewed_tried_again_and_comes_back_as_an_exercise(sit_at):
    driver = sit_at("3-7N", "5N", rival="1R 1A 1V")
    driver.learn("partir")
    driver.press("Tomar una")
    await_turn(driver)
    driver.press_each("Ver los puntos", "Repasar la partida")
    assert "Podías irte: tu última ficha tenía lugar en la mesa." in driver.text
    driver.press_each("Ver turno por turno", "Intentarlo yo")
    answer_rightly(driver)
    assert is_cheered(driver)
    driver.press("Siguiente")
    assert "Turno por turno" in driver.text
    driver.go_home()
    driver.skip_days(1)
    driver.press_each("Practicar", "Por técnica", "Practicar de todo")
    assert "Esto pasó en una de tus partidas." in driver.text
    assert (driver.table, driver.rack) == ("3N 4N 5N 6N 7N", "5N")
