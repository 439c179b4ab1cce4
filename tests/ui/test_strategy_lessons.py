"""A turn that is legal but unwise always leaves a way on."""

from tests.support.playing import is_cheered, make_play, win_short_game
from tutor.solver.best import best_play


def test_a_tile_that_was_to_be_kept_is_taken_back_by_the_amber_button(at_step):
    driver = at_step("regalos/no-lo-liberes")
    before, step = (driver.table, driver.rack), driver.activity.attempt.step
    make_play(driver, step.position, best_play(step.position).table)
    driver.press("Terminar turno")
    assert "Se vale. Pero" in driver.text and driver.amber == ["Regresar esa ficha"]
    driver.press("Regresar esa ficha")
    assert (driver.table, driver.rack) == before
    driver.press("Tomar una")
    assert is_cheered(driver)


def test_ending_a_turn_that_falls_short_is_not_urged_again(at_step):
    driver = at_step("leer/base-llena")
    driver.carry(*driver.in_rack("13R"), *driver.on_table("12R"))
    driver.press("Terminar turno")
    assert "puedes bajar al menos 3" in driver.text and not driver.amber


def test_a_game_that_is_decided_by_points_says_them(at_step):
    driver = at_step("leer/partida")
    win_short_game(driver)
    assert "Te quedaste con 10 puntos, y Toño, con 12." in driver.text
