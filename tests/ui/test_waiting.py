"""The window goes on answering while a search runs."""

from functools import partial

import pytest

from tests.support.family import begin_lesson, make_play
from tests.support.search_guard import SearchOnTheMainThread
from tests.support.tiles import CASES, position
from tutor.activity.actions import Action
from tutor.activity.dialogs import Notice
from tutor.solver.best import best_play

FAULTS = CASES / "faults"


def test_a_search_on_the_main_thread_fails_any_test(launch):
    driver = launch()
    search = Action("Buscar", partial(best_play, position("", "1-3R")))
    driver.stand_on_home(Notice(driver.app.context, "", [search]))
    with pytest.raises(SearchOnTheMainThread):
        driver.press("Buscar")


def test_a_slow_search_says_so_and_stopping_it_is_not_a_no(launch):
    driver = launch()
    begin_lesson(driver, "Tarea")
    make_play(driver, "3-7A", "5A")
    with driver.slow_worker():
        driver.press("Formar una corrida")
        assert "Cancelar" not in driver.buttons
        driver.wait(0.1)
        driver.press("Cancelar")
    assert "No sé si tiene solución" in driver.text and "Cancelar" not in driver.buttons
    driver.press("✓ Formar una corrida")
    assert "✓ Tiene solución" in driver.text


def test_a_long_import_shows_how_far_it_has_got(launch):
    driver = launch()
    with driver.slow_worker():
        driver.drop(FAULTS / "tercia-dura-10.toml")
        (job,) = driver.app.context.worker.unfinished
        job.report(4, 10)
        driver.wait(0.4)
        assert "Estoy revisando el archivo…\n4 de 10" in driver.text
    assert "Estoy revisando" not in driver.text


def test_leaving_a_screen_cancels_its_search_and_opening_the_rules_does_not(launch, course):
    driver, lesson = launch(), course.find("partir")
    driver.open_step(lesson, lesson.steps[2])
    driver.press("Pista")
    with driver.slow_worker():
        driver.press_each("Pista", "Reglas")
    driver.press("Volver")
    assert "Fíjate en" in driver.text
    with driver.slow_worker():
        driver.press_each("Pista", "Volver")
        assert not driver.app.context.worker.unfinished


@pytest.mark.parametrize("name", ["opciones-4x158.toml", "opciones-6x2000.toml"])
@pytest.mark.parametrize("size", [(1024, 600), (800, 1280)], ids=str)
def test_long_options_leave_the_tiles_legible_and_can_all_be_reached(launch, name, size):
    driver = launch()
    driver.use(size, text=150)
    driver.drop(FAULTS / name)
    assert min(rect.width for rect in driver.layout.pieces.values()) >= 36
    for option in driver.activity.attempt.step.options[::-1]:
        driver.press(option.text)
    assert driver.activity.attempt.is_solved
    assert sum(line.startswith("✗") for line in driver.text.split("\n")) >= 3
