from tests.support.driver import WINDOW
from tests.support.family import begin_lesson, make_play
from tests.support.playing import await_turn, enter_position, play_turn, start_game, tap_in_palette
from tests.support.tiles import CASES, tiles
from tutor.activity.board.pieces import pieces_in


def press_nth(driver, name, index):
    button = [each for each in driver.all_buttons if each.name == name][index]
    driver.tap(button.rect.center)


def test_each_unfinished_match_can_be_continued_or_given_up(launch):
    driver = launch()
    driver.press_each("Jugar", "Otra partida")
    start_game(driver)
    play_turn(driver)
    first = driver.table, driver.rack
    driver.press_each("Salir de la partida", "Partida guiada")
    driver.tap_pieces(pieces_in(driver.layout.scene.rows)[:1])
    driver.press("Repartir")
    await_turn(driver)
    guided = driver.table, driver.rack

    driver = launch(kills=True)
    driver.press_each("Jugar", "Mis partidas")
    assert driver.text.index("Guiada, contra Toño") < driver.text.index("Contra Rita")
    for expected in (first, guided):  # the one played last moves to the top
        press_nth(driver, "Continuar", 1)
        assert (driver.table, driver.rack) == expected
        driver.press("Salir de la partida")
    press_nth(driver, "Borrar", 0)
    assert "Guiada, contra Toño" in driver.text
    driver.press_each("Sí, borrar", "Continuar")
    assert (driver.table, driver.rack) == first
    assert len(driver.store.matches.turn_counts()) == 2


def test_a_position_in_the_referee_survives_back_and_a_kill(launch):
    driver = launch()
    driver.press_each("En familia", "¿Se vale?", "¿Qué puedo bajar?")
    enter_position(driver, "3-5A | 9R 9A")
    driver.press_each(
        "✓ Ya me bajé", "Volver", "Volver", "En familia", "¿Se vale?", "¿Qué puedo bajar?"
    )
    assert driver.table == "3A 4A 5A | 9R 9A"
    driver = launch(kills=True)
    driver.press_each("En familia", "¿Se vale?", "¿Qué puedo bajar?")
    tap_in_palette(driver, tiles("9R"))
    assert driver.table == "3A 4A 5A | 9R 9A 9R" and "Ya me bajé" in driver.buttons
    driver.press_each("Volver", "¿Puedo bajarme?", "Borrar todo", "Sí, borrar", "Volver")
    driver.press("¿Qué puedo bajar?")
    assert driver.table == "3A 4A 5A | 9R 9A 9R", "a table that was not on show was cleared"


def test_a_puzzle_and_its_half_typed_prompt_survive_back_and_a_kill(launch):
    driver = launch()
    begin_lesson(driver, "Tarea")
    make_play(driver, "3-7A", "5A")
    driver.press_each("Bajar algo", "Cambiar el texto")
    driver.screen.field.select_all()
    WINDOW.dispatch("on_textinput", "Haz lugar para")
    driver.key("back")
    assert "Haz lugar para" in driver.text
    driver = launch(kills=True)
    driver.press_each("En familia", "Mis lecciones", "Editar", "Continuar", "Cambiar las fichas")
    assert (driver.table, driver.rack) == ("3A 4A 5A 6A 7A", "5A")
    driver.press("Listo")
    assert "Haz lugar para" in driver.text and "✓ Bajar algo" in driver.buttons


def test_a_profile_that_holds_half_a_character_is_refused_with_its_cause(launch):
    driver = launch()
    driver.drop(CASES / "faults" / "perfil-surrogate.rummy")
    assert "caracteres que no son texto en la línea 13" in driver.text
    assert "Mi perfil" in launch().buttons
