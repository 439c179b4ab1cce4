from tests.support.games import FULL_TABLE, in_play, lesson_of
from tests.support.playing import answer_rightly, is_cheered
from tutor.activity.board.drops import InRack, NewRow, Spot


def tab_to(driver, key):
    for _stop in range(120):
        driver.key("tab")
        if driver.app.stage.keyboard.stop.key == key:
            return
    raise AssertionError(f"Tab never reaches {key}")


def choose(driver, key, *modifiers):
    tab_to(driver, key)
    driver.key("enter", *modifiers)


def test_a_turn_is_played_with_the_keyboard_alone(sit_at):
    driver = sit_at("1-7N", "8N 2A 9V")
    choose(driver, *driver.on_table("5N"), "shift")
    choose(driver, NewRow())
    choose(driver, *driver.in_rack("8N"))
    choose(driver, *driver.on_table("7N"))
    choose(driver, *driver.in_rack("2A"))
    choose(driver, NewRow())
    driver.key("z", "ctrl")
    choose(driver, "Terminar turno")
    assert driver.table == "1N 2N 3N 4N | 5N 6N 7N 8N"
    assert driver.activity.loop.game.turns


def test_the_keyboard_reaches_all_of_a_table_that_scrolls_and_arranges_the_rack(launch):
    driver = launch(size=(360, 740))
    driver.sit_at(in_play(FULL_TABLE, "13V 1A 5R", "1R"))
    choose(driver, *driver.in_rack("13V"))
    (thirteen,) = driver.on_table("13N")
    tab_to(driver, *driver.on_table("1R"))
    assert not driver.sees(thirteen)
    tab_to(driver, thirteen)
    assert driver.sees(thirteen)
    driver.key("enter")
    assert (driver.rack, driver.layout.scene.faults) == ("5R 1A", {})
    choose(driver, *driver.in_rack("5R"))
    choose(driver, InRack(Spot(1, 19)))
    assert driver.rack == "1A | 5R"
    for key, rack in ((("z", "ctrl"), "5R 1A"), (("y", "ctrl"), "1A | 5R"), (("o",), "5R 1A")):
        driver.key(*key)
        assert driver.rack == rack


def test_arrows_go_along_the_rack_and_up_to_the_table(sit_at):
    driver = sit_at("4-6R", "7R 2A")
    tab_to(driver, *driver.in_rack("7R"))
    driver.key("right")
    assert (driver.app.stage.keyboard.stop.key,) == driver.in_rack("2A")
    driver.key("up")
    assert driver.layout.felt.holds(driver.app.stage.keyboard.stop.rect.center)


def test_enter_presses_the_amber_button_and_digits_are_typed(launch):
    driver = launch(lesson_of('tipo = "explicacion"', 'tipo = "numero"\nrespuesta = 28'))
    for key in ("enter", "2", "9", "\b", "8", "enter"):
        driver.key(key)
    assert is_cheered(driver)


def test_back_goes_one_screen_back_and_never_quits(launch):
    driver = launch()
    driver.press("Empezar")
    answer_rightly(driver)
    driver.press("Siguiente")
    driver.press("Reglas")
    driver.press("Glosario")
    assert "Montón" in driver.text
    driver.key("back")
    assert "Paso 2 de" in driver.text
    for _press in range(3):
        driver.key("back")
    assert "Continuar" in driver.buttons


def test_tab_scrolls_to_what_is_below_the_window(launch):
    driver = launch(size=(1024, 600))
    for name in ("Mi perfil", "Ajustes", "Muy grande"):
        choose(driver, name)
    assert driver.buttons["Despacio"].rect.top < 0
    tab_to(driver, "Despacio")
    assert driver.buttons["Despacio"].rect.y >= 0
