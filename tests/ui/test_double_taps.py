"""A double tap gives what one tap gives, on every button of every screen."""

import pytest

from tests.support.driver import KEYS, Finger
from tests.support.family import open_pad
from tests.support.games import in_play, lesson_of
from tests.support.headless import WINDOW
from tests.support.playing import in_palette
from tests.support.tiles import tiles
from tests.support.tour import tour

REPEATING = {
    "Quitar una",
    "★ Comodín",
    "Deshacer",
    "Ordenar",
    "Anterior",
    "Siguiente",
    "⌫",
    *"0123456789",
}


def double_tap(driver, point, between=0.25):
    for _tap in range(2):
        Finger(point).lift()
        driver.wait(between)


@pytest.mark.parametrize(
    "size", [(1280, 800), pytest.param((360, 740), marks=pytest.mark.long)], ids=str
)
def test_every_button_of_every_screen_acts_once(launch, monkeypatch, size):
    """Its action is only counted, so that the tour can go on; the tests below let it happen."""
    driver, repeating, tapped = launch(size=size), set(), 0
    for stop in tour(driver):
        if stop == "game-drag":
            continue  # a finger is down
        for button in [each for each in driver.all_buttons if each.is_enabled]:
            runs, action = [], button.placed.mark
            with monkeypatch.context() as patch:
                patch.setattr(driver.screen, "_do", runs.append)
                double_tap(driver, driver.aim_at(button), between=0.21)
            assert len(runs) == 1 + action.repeats, (stop, button.name)
            repeating |= {button.name} if action.repeats else set()
            tapped += 1
    assert tapped > 500 and repeating == REPEATING


def test_the_second_tap_does_not_reach_what_took_the_buttons_place(launch):
    driver = launch(lesson_of(*['tipo = "explicacion"'] * 3))
    double_tap(driver, driver.aim_at(driver.buttons["Siguiente"]))
    assert "Paso 2 de 3" in driver.text
    driver.go_home()
    driver.press_each("Jugar", "Otra partida", "Empezar")
    driver.tap_pieces(list(driver.layout.pieces)[:1])
    double_tap(driver, driver.aim_at(driver.buttons["Repartir"]))
    assert len(driver.activity.loop.game.racks[0]) == 14


def test_it_skips_neither_the_question_nor_the_score(launch):
    driver = launch()
    driver.sit_at(in_play("10-12N", "13N", "1R 5N"))
    double_tap(driver, driver.aim_at(driver.buttons["Tomar una"]))
    driver.press("Buscar mi jugada")
    driver.tap_pieces(driver.in_rack("13N"))
    double_tap(driver, driver.aim_at(driver.buttons["Bajar"]))
    driver.press("Terminar turno")
    double_tap(driver, driver.aim_at(driver.buttons["Ver los puntos"]))
    assert "¡Tu primera victoria!" in driver.text


def test_quick_taps_on_a_phones_palette_enter_each_neighbour_once(launch):
    driver = launch(size=(360, 740))
    open_pad(driver, "Ana", "Leo")
    driver.press_each(*driver.amber, "Tocar las fichas")
    for tile in tiles("3R 4R 4R 5R 6R"):
        Finger(in_palette(driver, tile)).lift()
        driver.wait(0.25)
    assert driver.activity.tapped == tiles("3R 4R 5R 6R")


def test_a_bouncing_enter_key_presses_once(launch):
    driver = launch(lesson_of(*['tipo = "explicacion"'] * 3))
    for _bounce in range(2):
        WINDOW.dispatch("on_keyboard", KEYS["enter"], 0, None, [])
        driver.wait(0.2)
    assert "Paso 2 de 3" in driver.text
