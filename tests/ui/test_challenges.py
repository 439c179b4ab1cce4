import re
from datetime import date

from tests.support.playing import answer_rightly, ask_for_hint
from tests.support.tiles import position, table
from tutor.storage.exchange import export_profile
from tutor.storage.practice import InHand
from tutor.training import asks
from tutor.training.exercise import Exercise

TUESDAY = date(2027, 3, 2)


def on_tuesday(driver):
    driver.app.context.today = lambda: TUESDAY
    driver.app.stage.show()
    return driver


def test_the_days_puzzle_is_marked_on_the_home_screen_and_past_days_stay_open(launch):
    driver = on_tuesday(launch())
    driver.press_each("Practicar", "El reto de hoy", "Difícil")
    first = driver.table, driver.rack
    answer_rightly(driver)
    driver.press("Siguiente")
    assert driver.text.rstrip().count("\n✓") == 1 and "Lo intentaste" not in driver.text
    driver.press_last("Difícil")
    ask_for_hint(driver)
    driver.key("back")
    assert "Lo intentaste con pistas" in driver.text and "✓ Resolviste el difícil" in driver.text
    assert "Miércoles" not in driver.text
    driver.key("back")
    assert "El reto de hoy\n✓ Resolviste el difícil" in driver.text
    other = on_tuesday(launch(folder="other", seed=5))
    other.press_each("Practicar", "El reto de hoy", "Difícil")
    assert (other.table, other.rack) == first


def test_a_beginner_is_led_to_the_easy_form_and_then_to_the_hard_one(launch, tmp_path):
    driver = on_tuesday(launch())
    driver.press_each("Practicar", "El reto de hoy")
    for form in ("Fácil", "Difícil"):
        assert driver.amber == [form]
        driver.press(form)
        answer_rightly(driver)
        driver.press("Siguiente")
    assert "✓ Resolviste los dos" in driver.text and driver.amber == []
    exported = tmp_path / "perfil.rummy"
    exported.write_bytes(export_profile(driver.store.database, driver.store.profile))
    other = launch(folder="other")
    other.drop(exported)
    assert len(other.store.practice.daily.all()) == 2


def test_a_streak_ends_at_the_first_miss_keeps_its_best_and_survives_a_restart(launch):
    driver = launch()
    driver.press_each("Practicar", "Racha")
    for _puzzle in range(3):
        assert "Pista" not in driver.buttons
        answer_rightly(driver)
        driver.press("Siguiente")
    fourth = driver.table
    driver = launch(seed=3)
    driver.press_each("Practicar", "Racha")
    assert driver.table == fourth and "Racha: 3" in driver.text
    driver.press("Me rindo")
    assert "Se acabó la racha, en 3." in driver.text and "Me rindo" not in driver.buttons
    driver.key("back")
    assert "Uno es de los que se te pasaron" in driver.text
    driver.press("Racha")
    assert "Racha: 0" in driver.text


def test_someone_who_knows_the_game_is_placed_in_six_exercises(launch):
    driver = launch()
    driver.press("Ya sé jugar")
    for _exercise in range(6):
        answer_rightly(driver)
        assert re.search(r"Tu puntaje: \d+ \(\+\d+\)", driver.text)
        driver.press("Siguiente")
    points = driver.store.practice.rating().points
    assert f"Tu puntaje es {points}." in driver.text
    driver.press("Siguiente")
    assert points > 1100
    assert "Yo te enseño a jugar" not in driver.text and "Sigue: el reto de hoy" in driver.text
    driver.press("Practicar")
    assert f"Tu puntaje: {points}" in driver.text
    driver.press("Mi perfil")
    assert f"{points}\nPuntaje" in driver.text and "0 de 29\nLecciones" in driver.text


def take_up(launch, exercise):
    driver = launch()
    driver.store.practice.in_hand.put(InHand(exercise))
    driver.press_each("Practicar", "Empezar")
    return driver


def test_a_wrong_guess_costs_points_and_comes_back_the_next_day(launch):
    driver = take_up(launch, Exercise(position("4-6R", "7R 1A"), asks.ANY, table("4-7R")))
    driver.press("Tomar una")
    answer_rightly(driver)
    assert re.search(r"Tu puntaje: \d+ \(−\d+\)", driver.text)
    driver.key("back")
    driver.skip_days(1)
    driver.go("La práctica de hoy")
    assert (driver.table, driver.rack) == ("4R 5R 6R", "7R 1A")


def test_no_button_tells_whether_there_is_a_play(launch):
    with_one = Exercise(position("4-6R", "7R 1A"), asks.ANY, table("4-7R"))
    without_one = Exercise(position("4-6R", "8R 1A"), asks.ANY, ())
    first, second = (take_up(launch, each).text for each in (with_one, without_one))
    assert first == second


def test_a_roundabout_solve_is_named_and_the_shorter_way_is_shown(launch):
    start = position("4-9R | 1A 1N 1V", "10R")
    driver = take_up(launch, Exercise(start, asks.EMPTY_RACK, table("4-10R | 1A 1N 1V")))
    driver.tap_pieces(driver.on_table("7R"))
    driver.press("✂ Partir aquí")
    driver.drag(driver.at(*driver.in_rack("10R")), driver.at(*driver.on_table("9R")))
    assert "se llama «la que sobra»" in driver.text and "moviendo menos juegos" in driver.text
    driver.press_each("Ver cómo", "Ver lo que sigue")
    assert driver.table.startswith("4R 5R 6R 7R 8R 9R 10R") and "Siguiente" in driver.buttons


def test_the_days_puzzle_and_the_next_ending_are_made_before_they_are_asked_for(launch):
    driver = on_tuesday(launch())
    driver.press_each("Practicar", "El reto de hoy")
    with driver.slow_worker():
        driver.press("Difícil")
        assert driver.screen_name == "step"
    driver.go("Practicar", "Finales")
    first = driver.table
    driver.wait(0)
    with driver.slow_worker():
        driver.press("Otro")
        assert driver.table != first
