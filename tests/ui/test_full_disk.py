"""The system really refuses every write, until there is room again."""

from tests.support.driver import WINDOW
from tests.support.family import begin_lesson, make_play
from tests.support.faults import full_disk, posix_only
from tests.support.playing import answer_rightly, play_turn, start_game

pytestmark = posix_only


def dismiss(driver, words):
    driver.wait(0)
    assert words in driver.text
    driver.press("Entendido")


def after_room_and_a_kill(driver, launch):
    driver.wait(6)
    return launch(kills=True)


def test_a_new_profile_is_the_one_that_opens(launch):
    driver = launch()
    driver.press_each("Mi perfil", "Nuevo perfil")
    driver.type("Ana")
    driver.press("Volver")
    with full_disk():
        driver.press_each("Ana", "Nuevo perfil")
        driver.type("Beto")
        dismiss(driver, "No pude guardar este cambio")
        driver.press("Volver")
        assert "Beto" in driver.buttons and "Hay avance sin guardar" in driver.text
    driver.wait(6)
    assert "sin guardar" not in driver.text
    assert "Beto" in launch(kills=True).buttons


def test_a_perfect_exam_has_its_result_and_its_diploma(launch):
    driver = launch()
    driver.press_each("Todo el curso", "Examen", "Empezar el examen")
    run = driver.activity
    with full_disk():
        answer_rightly(driver)
        dismiss(driver, "No pude guardar tu avance")
        driver.press("Siguiente")
        while not run.is_finished:
            answer_rightly(driver)
            driver.press("Siguiente")
        assert "Acertaste 41 de 41" in driver.text and "Ver mi diploma" in driver.buttons
    assert after_room_and_a_kill(driver, launch).store.diploma.get().right == 41


def test_a_saved_exercise_is_listed_and_its_failure_told(launch):
    driver = launch()
    begin_lesson(driver, "Tarea")
    make_play(driver, "3-7A", "5A")
    with full_disk():
        driver.press("Guardar el paso")
        dismiss(driver, "No pude guardar este cambio")
        driver.press("Volver")
        assert "Tarea\n1 paso" in driver.text
        driver.press_each("Exportar", "Guardar aquí")
        dismiss(driver, "leccion-tarea.toml»: el archivo no cabe")
    driver = after_room_and_a_kill(driver, launch)
    driver.press_each("En familia", "Mis lecciones")
    assert "Tarea\n1 paso" in driver.text


def test_a_game_that_was_left_goes_on(launch):
    driver = launch()
    driver.press_each("Jugar", "Otra partida")
    start_game(driver)
    with full_disk():
        driver.press("Ordenar")
        dismiss(driver, "No pude guardar tu avance")
        play_turn(driver)
        left = driver.table, driver.rack
        driver.press_each("Salir de la partida", "Mis partidas", "Continuar")
        assert (driver.table, driver.rack) == left
    driver = after_room_and_a_kill(driver, launch)
    driver.continue_the_game()
    assert (driver.table, driver.rack) == left


def test_closing_with_unsaved_work_asks_first(launch):
    driver = launch()
    with full_disk():
        driver.press("Tercias")
        dismiss(driver, "No pude guardar tu avance")
        assert WINDOW.dispatch("on_request_close")
        assert "se perderá si cierras" in driver.text
        driver.press("No, conservar")
    assert not WINDOW.dispatch("on_request_close")
