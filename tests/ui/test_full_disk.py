"""The system really refuses every write, until there is room again."""

from tests.support.driver import WINDOW
from tests.support.faults import full_disk, posix_only
from tests.support.playing import answer_rightly, enter_position, play_turn, start_game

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
    with full_disk():
        driver.press_each("Ana", "Nuevo perfil")
        driver.type("Beto")
        dismiss(driver, "No pude guardar este cambio")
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
    driver.press_each("En familia", "Mis lecciones", "Crear un ejercicio")
    enter_position(driver, "3-7A", "5A")
    driver.press_each("Elegir la meta", "Guardar en una lección nueva")
    with full_disk():
        driver.type("Tarea")
        dismiss(driver, "No pude guardar este cambio")
        assert "Tarea" in driver.text
        driver.press_each("Exportar", "Guardar aquí")
        dismiss(driver, "leccion-tarea.toml»: el archivo no cabe")
    driver = after_room_and_a_kill(driver, launch)
    driver.press_each("En familia", "Mis lecciones")
    assert "Tarea" in driver.text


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
