from tests.support.headless import WINDOW
from tests.support.playing import answer_rightly, go_on, start_game
from tutor.storage.profiles import Profiles


def add_profile(driver, name):
    driver.open_profile()
    driver.press("Nuevo perfil")
    driver.type(name)
    if driver.screen_name == "face_choice":
        driver.press("Volver")


def begin_a_lesson(driver):
    driver.go("Tercias")
    for _step in range(2):
        answer_rightly(driver)
        go_on(driver)
    driver.key("back")


def test_two_profiles_do_not_mix(launch):
    driver = launch()
    driver.press_each("Jugar", "Otra partida")
    start_game(driver)
    driver.key("back")
    begin_a_lesson(driver)
    driver.press_each("Mi perfil", "Ajustes", "Muy grande")
    add_profile(driver, "Beto")
    assert "Yo te enseño a jugar" in driver.text
    driver.press("Jugar")
    assert "sin terminar" not in driver.text
    driver = launch()
    assert "Beto" in driver.buttons
    driver.open_profile("Ajustes")
    assert "✓ Muy grande" not in driver.buttons
    driver.open_profile("Cambiar de perfil", "Sin nombre")
    assert "Paso 3 de 5" in driver.text
    driver.press("Jugar")
    assert "Tienes una sin terminar" in driver.text
    driver.press_each("Mi perfil", "Ajustes")
    assert "✓ Muy grande" in driver.buttons


def test_a_profile_goes_to_another_device(launch):
    driver = launch()
    add_profile(driver, "../Ñico [b]")
    begin_a_lesson(driver)
    driver.open_profile()
    driver.press_each("Exportar", "Guardar aquí")
    driver = launch(folder="other device")
    driver.open_profile()
    driver.press_each("Importar", "rummy-nico-b.rummy")
    assert "../Ñico" in driver.buttons and "Paso 3 de 5" in driver.text


def test_a_name_that_is_taken_is_refused_and_stays_typed(launch):
    driver = launch()
    add_profile(driver, "Ana")
    add_profile(driver, "ANA")
    assert "Ya hay un perfil con ese nombre" in driver.text
    assert driver.screen.field.text == "ANA"


def test_a_profile_is_deleted_only_after_confirming(launch):
    driver = launch()
    begin_a_lesson(driver)
    driver.open_profile()
    driver.press_each("Borrar", "No, conservar", "Aprender")
    assert "Paso 3 de 5" in driver.text
    driver.open_profile()
    driver.press_each("Borrar", "Sí, borrar")
    assert "Yo te enseño a jugar" in driver.text


def test_the_language_is_switched_in_the_settings_and_belongs_to_the_profile(launch):
    driver = launch()
    driver.press_each("Mi perfil", "Ajustes", "English", "Back", "Learn", "Groups")
    assert "have something in common" in driver.text
    driver = launch()
    driver.press_each("My profile", "New profile")
    driver.screen.field.text = "Ana"
    driver.key("enter")
    driver.press("Dibujo 4")
    assert "Yo te enseño a jugar" in driver.text


def test_with_several_profiles_it_asks_who_plays_and_each_has_their_own_face(launch):
    driver = launch(skips_the_choice=False)
    assert driver.screen_name == "learn"
    profiles = Profiles(driver.store.database)
    profiles.enrol([f"Alumno {number}" for number in range(38)])
    driver.open_profile("Nuevo perfil")
    driver.type("Zoe")
    assert len({profile.face for profile in profiles.all()}) == 40
    driver.press("Dibujo 4")
    driver = launch(skips_the_choice=False)
    assert driver.buttons["Zoe"].placed.mark.icon == "cat"
    driver.press("Alumno 7")
    assert driver.activity.own_name == "Alumno 7"
    assert launch("tercias", skips_the_choice=False).screen_name == "step"


def test_a_new_name_is_typed_over_the_old(launch):
    driver = launch()
    add_profile(driver, "Leo")
    driver.open_profile("Cambiar nombre")
    WINDOW.dispatch("on_textinput", "Leonardo")
    assert driver.screen.field.text == "Leonardo"
