import csv
from random import Random

import pytest

from tests.support.family import GONE, begin_lesson, note_game, open_pad, paste_list, sketched_class
from tests.support.playing import answer_rightly
from tutor.storage.exchange import export_profile
from tutor.storage.profiles import Profiles


def open_group(driver):
    driver.go("En familia", "Mi grupo")
    driver.wait_until(lambda: driver.activity.pupils is not None)


def become(driver, name):
    driver.open_profile("Cambiar de perfil", name)


def lay(driver, step, tile, beside):
    driver.open_at(step)
    driver.carry(*driver.in_rack(tile), *driver.on_table(beside), across=0.9)


def answer_the_lock(driver):
    first, second = driver.text.partition("cuánto es ")[2].partition("?")[0].split(" × ")
    driver.press_each(*str(int(first) * int(second)), "Listo")


def test_a_class_goes_from_a_pasted_list_to_a_worksheet(launch, tmp_path, monkeypatch):
    driver = launch()
    listed = "No.\tNombre\n1\tBeto\n2\t=1+1\n3\t[b]**x**\n4\tBeto\n"
    monkeypatch.setattr(type(driver.app.device), "clipboard", listed)
    open_group(driver)
    driver.press_each("Escribir o pegar la lista", "Pegar")
    assert driver.screen.field.text == listed
    driver.press_each("Continuar", "Crear 4 perfiles")
    driver.wait(0)
    assert {"Beto", "Beto 2", "=1+1", "[b]**x**"} <= driver.buttons.keys()
    for name in ("Beto", "[b]**x**"):
        become(driver, name)
        for _time in range(3):
            driver.open_at("corridas/cual-es")
            driver.tap(driver.aim_at(next(b for b in driver.all_buttons if "13" in b.name)))
    open_group(driver)
    assert "[b]**x** y Beto se equivocan en lo mismo: poner el 1 después del 13." in driver.text
    assert driver.text.count("Se atoró") == 2
    driver.press("Hoja de repaso")
    assert "Después del 13 no sigue el 1." in driver.text and "Respuestas" in driver.text
    driver.press_each("Guardar para imprimir", "Guardar aquí", "Entendido", "Volver")
    assert "Nombre:" in (tmp_path / "hoja-repaso-corridas.html").read_text("utf-8")
    driver.wait(0)
    driver.press_each("Guardar", "Guardar aquí")
    (saved,) = tmp_path.glob("mi-grupo-*.csv")
    rows = {row["Nombre"]: row for row in csv.DictReader(saved.read_text("utf-8-sig").splitlines())}
    assert [*rows] == ["'=1+1", "[b]**x**", "Beto", "Beto 2"]
    assert [rows[name]["Corridas"] for name in ("Beto", "Beto 2")] == ["Se atoró", ""]
    assert rows["Beto"]["Errores"] == "poner el 1 después del 13"


def test_a_first_try_at_a_discovery_is_no_misconception_and_a_clean_solve_mends_one(launch):
    driver = launch()

    def mistakes():
        return driver.store.lessons.progress("corridas").mistakes

    lay(driver, "corridas/tope", "1R", "13R")
    assert mistakes() == {"tope": ("",)}
    driver.press("Deshacer")
    driver.carry(*driver.in_rack("1R"), *driver.on_table("13R"), across=0.9)
    assert mistakes() == {"tope": ("", "vuelta")}
    driver.press("Deshacer")
    answer_rightly(driver)
    assert mistakes() == {"tope": ("", "vuelta")}
    driver.open_at("corridas/tope")
    answer_rightly(driver)
    assert mistakes() == {}


def test_the_grid_has_stars_and_days_and_a_pupil_can_be_renamed_or_deleted(launch):
    driver = launch()
    sketched_class(driver)
    profiles = Profiles(driver.store.database)
    profiles.rename(next(each.id for each in profiles.all() if each.name == "Diego"), "Diego Soto")
    open_group(driver)
    assert "Ana\n★★★\n★★★\n★★☆\nA medias\n·\n·\nHoy" in driver.text
    assert "Beto y Diego se equivocan" in driver.text
    assert "Ayer" in driver.text and "Hace 6 días" in driver.text and "Mi perfil" not in driver.text
    driver.press_each("Fer", "Cambiar nombre")
    driver.type("Fernanda")
    driver.press("Volver")
    driver.wait(0)
    driver.press_each("Carmen", "Borrar", "Sí, borrar")
    driver.wait(0)
    assert "Fernanda" in driver.buttons and "Carmen" not in driver.buttons


@pytest.mark.parametrize("is_dropped", [True, False])
def test_several_profiles_come_in_at_once(launch, tmp_path, is_dropped):
    for tablet in ("a", "b"):
        database = launch(folder=tablet).store.database
        content = export_profile(database, Profiles(database).add("Ana"))
        for copy in "12":
            (tmp_path / f"{tablet}{copy}.rummy").write_bytes(content)
    (tmp_path / "c.rummy").write_bytes(content[:-30])
    driver = launch()
    open_group(driver)
    if is_dropped:
        driver.drop(*sorted(tmp_path.glob("*.rummy")))
    else:
        driver.press_each("Traer perfiles de otros aparatos", "Traer los 5 perfiles")
    assert driver.text.count("perfil nuevo") == driver.text.count("ya estaba") == 2
    assert "✗ c.rummy" in driver.text
    driver.press("Entendido")
    assert [pupil.profile.name for pupil in driver.activity.pupils] == ["Ana", "Ana 2"]
    assert len({each.face for each in Profiles(driver.store.database).all()}) == 3


def test_enter_begins_a_line_of_the_list_and_a_bad_list_stays_typed(launch):
    driver = launch()
    open_group(driver)
    driver.press("Escribir o pegar la lista")
    driver.key("enter")
    assert driver.screen_name == "list_typing"
    paste_list(driver, "Ana\n" + "x" * 70)
    assert "renglón" in driver.text
    driver.press("Entendido")
    assert "Ana" in driver.screen.field.text


GUARDED = {
    "group": ("En familia", "Mi grupo"),
    "house_rules": ("En familia", "Reglas de la casa"),
    "by the settings": ("Ana", "Ajustes", "Cambiar las reglas"),
    "by the pad": ("En familia", "Marcador", "Cambiar las reglas"),
    "reopening": ("En familia", "Marcador", "Reabrir el anterior"),
    "by the set-up": ("Jugar", "Otra partida", "Reglas del curso"),
    "renaming": ("Ana", "Cambiar nombre"),
    "a face": ("Ana", "Cambiar dibujo"),
    "a new profile": ("Ana", "Nuevo perfil"),
    "deleting a profile": ("Ana", "Borrar"),
    "deleting a lesson": ("En familia", "Mis lecciones", "Borrar"),
    "changing a lesson": ("En familia", "Mis lecciones", "Editar"),
    "the answers": ("En familia", "Mis lecciones", "Hoja de una lección"),
    "taking it off": ("Ana", "Ajustes", "Quitar el candado"),
}


def test_the_lock_guards_deleting_the_rules_and_the_class(launch):
    driver = launch()
    Profiles(driver.store.database).rename(driver.store.profile, "Ana")
    begin_lesson(driver, "Tarea")
    open_pad(driver, "A", "B")
    note_game(driver, GONE, 5)
    driver.press_each("Terminar", "Sí, terminar")
    driver.go("En familia", "Mi grupo", "Candado")
    assert "no guarda secretos" in driver.text
    driver.press("Poner el candado")
    driver = launch()
    for way in GUARDED.values():
        driver.go(*way)
        assert "Solo para adultos" in driver.text, way
        driver.press_each("7", "Listo")
        assert "No da eso" in driver.text
        answer_the_lock(driver)
        assert "Solo para adultos" not in driver.text
    driver.go(*GUARDED["group"])
    assert driver.screen_name == "group"


def test_tapping_around_does_not_open_the_lock(launch):
    driver, rng = launch(), Random(0)
    driver.go("Mi perfil", "Ajustes", "Poner el candado")
    driver.go("En familia", "Mi grupo")
    question = driver.activity
    for _tap in range(600):
        key = rng.choice([*"0123456789", "backspace", "Listo"])
        (done,) = question.controls.main
        done.run() if key == "Listo" and done.is_enabled else question.press_key(key)
    assert driver.activity is question


def test_the_lock_is_asked_once_within_the_class(launch):
    driver = launch()
    sketched_class(driver)
    driver.go("Mi perfil", "Ajustes", "Poner el candado")
    driver.go("En familia", "Mi grupo")
    answer_the_lock(driver)
    driver.wait(0)
    driver.press_each("Ana", "Borrar")
    assert "Sí, borrar" in driver.buttons
