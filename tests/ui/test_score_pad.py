from tests.support.playing import tap_in_palette
from tests.support.tiles import tiles
from tutor.rules.rulesets import INTERNACIONAL


def note_game(driver, *answers):
    driver.press("Anotar partida")
    for answer in answers:
        driver.press_each(*str(answer))
        driver.press("Guardar" if "Guardar" in driver.buttons else "Siguiente")


def spaced(driver):
    return driver.text.replace("\N{NO-BREAK SPACE}", " ")


def test_a_match_is_kept_through_a_restart_and_a_row_can_be_corrected(launch):
    driver = launch()
    driver.press_each("En familia", "Marcador", "3", "Persona 3", "✎ Persona 1")
    driver.type("Ana")
    note_game(driver, 17, 0, 40)
    note_game(driver, 0, 0)
    assert "Ana ya tiene 0 puntos" in driver.text
    driver.press("Entendido")
    assert "Ana: 0" in driver.text and "\nPersona 2\n" in driver.text
    driver = launch()
    driver.press_each("En familia", "Marcador")
    note_game(driver, 0, 25, 3)
    assert "Ana\n−17\n✎ Persona 2\n−25\n✎ Persona 3\n−43" in driver.text
    assert "Al frente: Ana.\nLa siguiente la empieza Persona 2." in driver.text
    driver.press_last("Corregir")
    driver.press_each("5", "Siguiente", "0", "Siguiente", "Guardar")
    assert "Partida 1\nAna: −5 · Persona 2: 0 · Persona 3: −40" in spaced(driver)
    driver.press_last("Borrar")
    driver.press("Sí, borrar")
    assert "Partida 1\nAna: 0 · Persona 2: −25" in spaced(driver) and "Partida 2" not in driver.text


def test_where_the_winner_collects_a_tie_goes_to_the_fewest_tiles(launch):
    driver = launch()
    driver.app.context.settings.rules = INTERNACIONAL
    driver.press_each("En familia", "Marcador", "3")
    note_game(driver, 8, 8, 20, 3, 2)
    assert "Persona 1: 0 · Persona 2: 12 · Persona 3: −12" in spaced(driver)


def test_six_people_tap_their_leftovers_and_their_evening_is_kept_with_its_champion(launch):
    driver = launch()
    driver.press_each("En familia", "Marcador", "6", "Anotar partida", "Tocar las fichas")
    for left in ("C 12A 3V", "1R", "2R", "3R", "4R"):
        tap_in_palette(driver, tiles(left))
        driver.press("Siguiente")
    driver.press_each("Se fue", "Guardar", "Terminar encuentro", "Sí, terminar")
    assert "¡Persona 6 gana el encuentro!\nPersona 1: −40 · Persona 2: −1" in spaced(driver)
    driver = launch()
    driver.press_each("En familia", "Marcador")
    assert "Partida 1" not in driver.text
    driver.press("Anteriores")
    assert "¡Persona 6 gana el encuentro!" in driver.text


def test_names_are_shared_with_the_tablets_games(launch):
    driver = launch()
    driver.press_each("En familia", "Marcador", "✎ Persona 1")
    driver.type("Ana")
    driver.press_each("Volver", "Jugar", "Otra partida", "2", "✎ Persona 2")
    driver.type("Beto")
    assert "Ana y Beto" in driver.text
    driver.press_each("Volver", "En familia", "Marcador")
    assert {"✎ Ana", "✎ Beto"} <= set(driver.buttons)


def test_the_timer_counts_each_turn_down(launch):
    driver = launch()
    driver.press_each("En familia", "Marcador", "Reloj", "Empezar", "Pausa")
    driver.wait(70)
    assert "1:00" in driver.text
    driver.press("Seguir")
    driver.wait_until(lambda: "¡Se acabó el tiempo, Persona 1!" in driver.text)
    driver.press("Siguiente turno")
    assert "1:00\nLe toca a Persona 2." in driver.text
