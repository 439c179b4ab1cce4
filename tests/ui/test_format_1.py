"""What the first release stored must open whole in every later one. Never remake these files."""

import shutil

import pytest

from tests.support.fuzzing import PROFILE
from tutor.moves.steps import Technique


def open_the_folder(launch, tmp_path):
    shutil.copytree(PROFILE.parent / "datos", tmp_path / "data")
    return launch()


def import_the_profile(launch, _tmp_path):
    driver = launch()
    driver.drop(PROFILE)
    return driver


@pytest.mark.parametrize("way_in", [open_the_folder, import_the_profile])
def test_the_profile_opens_whole(launch, tmp_path, way_in):
    driver = way_in(launch, tmp_path)

    def after(*buttons):
        driver.app.go_home()
        driver.press_each(*buttons)
        return driver.text

    assert "Toñita ▾" in driver.buttons
    after("Continuar")
    assert driver.screen.run.match.totals == (-41, -57, 98)
    assert driver.table == "10R 11R 12R | C 9A 9V | 5R"
    assert driver.rack == "6R 12R 4A 10A 11A 13A 1N 3N 7N 8N 11N 10V 8A 9V 8R | 1R"
    assert "1. Las fichas\n★★★" in after("El reglamento")
    assert "Toca los tres cuatros" in after("Tercias") and driver.table == "4A"
    after("Ejercicios", "Practicar de todo")
    assert driver.table.endswith("| 2V") and driver.rack == "13N 4V 7A"
    assert driver.store.practice.skills().attempts(Technique.ADD) == 2
    assert driver.store.practice.due(driver.app.context.today().replace(2999, 1, 1))
    assert "Acertaste 23 de 24" in after("Para ganar", "Examen")
    assert "25 de diciembre de 2026" in after("Para ganar", "Examen", "Ver mi diploma")
    assert "Total\n0\n−17" in after("¿Se vale?", "Marcador") and "✎ Ana" in driver.buttons
    assert "✓ Grande" in after("Ajustes") and "De la casa" in driver.text


def test_the_folder_keeps_its_other_profile_and_the_teachers_lesson(launch, tmp_path):
    driver = open_the_folder(launch, tmp_path)
    driver.press_each("Toñita ▾", "Mi perfil")
    assert "Te quedaste en la lección 3" in driver.text
    driver.press_each("Mis lecciones", "Abrir")
    assert (driver.table, driver.rack) == ("3A 4A 5A 6A 7A", "5A")
