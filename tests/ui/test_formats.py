"""What each release stored must open whole in every later one. Never remake these files."""

import json
import re
import shutil
from random import Random

import pytest

from tests.support.family import GONE, note_game, open_pad, tap_score
from tests.support.faults import copy_of_format
from tests.support.tiles import CASES, FORMATS
from tutor.moves.move import Technique
from tutor.rules.dealing import deal
from tutor.rules.game import Game
from tutor.rules.house import with_rule
from tutor.rules.record import game_record
from tutor.rules.rulesets import INTERNACIONAL
from tutor.storage.sealed import FORMAT
from tutor.storage.store import PROFILE_TYPES


def open_the_folder(launch, tmp_path, version):
    copy_of_format(version, tmp_path / "data")
    return launch()


def import_the_profile(launch, _tmp_path, version):
    driver = launch()
    driver.drop(FORMATS / str(version) / "perfil.rummy")
    return driver


every_format = pytest.mark.parametrize("version", range(1, FORMAT + 1))
either_way_in = pytest.mark.parametrize("way_in", [open_the_folder, import_the_profile])


@every_format
@either_way_in
def test_the_profile_opens_whole(launch, tmp_path, way_in, version):
    driver = way_in(launch, tmp_path, version)

    def after(*buttons):
        driver.go_home()
        driver.press_each(*buttons)
        return driver.text

    assert "Toñita" in driver.buttons
    after("Jugar", "Mis partidas")
    driver.press_last("Continuar")
    assert driver.activity.ledger.match.totals == (-41, -57, 98)
    assert driver.table == "10R 11R 12R | C 9A 9V | 5R"
    assert driver.rack == "6R 12R 4A 10A 11A 13A 1N 3N 7N 8N 11N 10V 8A 9V 8R | 1R"
    assert "Las fichas\n★★★" in after("Todo el curso")
    assert "Toca los tres cuatros" in after("Todo el curso", "Tercias") and driver.table == "4A"
    after("Practicar", "Empezar")
    assert driver.table.endswith("| 2V") and driver.rack == "13N 4V 7A"
    assert [result.technique for result in driver.store.practice.results()] == [Technique.ADD] * 2
    assert driver.store.practice.rating().attempts == 2
    assert driver.store.practice.due(driver.app.context.today().replace(2999, 1, 1))
    assert "Acertaste 23 de 24" in after("Todo el curso", "Examen")
    assert "25 de diciembre de 2026" in after("Todo el curso", "Examen", "Ver mi diploma")
    assert re.search("Ana\n.*Partida 1\n★ 0\n−17", after("En familia", "Marcador"), re.S)
    assert "✓ Grande" in after("Toñita", "Ajustes") and "De la casa" in driver.text


@either_way_in
def test_what_format_2_added_opens_too(launch, tmp_path, way_in):
    driver = way_in(launch, tmp_path, 2)
    assert "Sigue: tercias" in driver.text
    assert len(driver.store.matches.unfinished()) == 2 and driver.store.matches.latest().is_guided
    assert "tomar" not in driver.store.tips.get()
    driver.press_each("En familia", "¿Se vale?", "¿Qué puedo bajar?")
    assert (driver.table, driver.rack) == ("3A 4A 5A | 9R 9A", "C 2V")
    driver.go_home()
    driver.press_each("En familia", "Mis lecciones", "Continuar")
    assert "¿Dónde cabe el trece?" in driver.text and "✓ Bajar algo" in driver.buttons
    store, practice = driver.store, driver.store.practice
    assert (store.strength.get(), practice.streak.get(), practice.ending.get().seed) == (
        4,
        (7, 2, 5),
        11,
    )
    assert practice.daily.all() == {"2026-12-24": False, "2026-12-25": True}
    assert practice.points(7) and store.matches.note(1, 0).hinted == (3,)
    assert store.evenings.get("1").sheet.games == ((0, -17), (-5, 0))
    assert driver.app.context.settings.rules.opening_minimum == 50


def test_the_latest_format_has_a_fixture_of_every_type_of_record():
    lines = (FORMATS / str(FORMAT) / "perfil.rummy").read_text("utf-8").splitlines()
    assert {json.loads(line)[0] for line in lines[1:-1]} == PROFILE_TYPES.keys()


def test_an_international_match_of_format_1_still_goes_to_the_highest_total(launch, tmp_path):
    first_game = json.dumps(game_record(Game.start(deal(3, 0, Random(1)), INTERNACIONAL)))
    rows = [
        {"aprende-rummy": "perfil", "formato": 1, "nombre": "Ana"},
        ["game", 1, 0, first_game],
        ["match", 1, 1, json.dumps([{"bot": None, "nombre": n} for n in "ABC"]), 0, "[]"],
        {"fin": 2},
    ]
    (tmp_path / "ana.rummy").write_text("\n".join(map(json.dumps, rows)))
    driver = launch()
    driver.drop(tmp_path / "ana.rummy")
    rules = driver.store.matches.latest().match.games[0].rules
    assert rules == with_rule(INTERNACIONAL, "encuentro", False)


@every_format
def test_the_folder_keeps_its_other_profile_and_the_teachers_lesson(launch, tmp_path, version):
    driver = open_the_folder(launch, tmp_path, version)
    driver.press_each("Toñita", "Cambiar de perfil", "Sin nombre")
    assert "Sigue: corridas" in driver.text
    driver.press_each("En familia", "Mis lecciones", "Abrir")
    assert (driver.table, driver.rack) == ("3A 4A 5A 6A 7A", "5A")


def test_a_released_familys_evenings_games_and_lessons_open_whole(launch, tmp_path):
    shutil.copytree(CASES / "released-family", tmp_path / "data")
    driver = launch()

    def grid():
        shown = driver.activity.grid
        scores = [[score.points for score in game] for game in shown.games]
        return scores, {each.name: each.is_leading for each in shown.entrants}

    driver.go("En familia", "Marcador", "Otros días", "Ver el marcador")
    assert grid() == ([[5, -5], [5, -5], [-40, 40]], {"Ana": True, "Beto": False})
    assert "20 de diciembre de 2026" in driver.text and "★ 2\n−30 puntos\nGanó" in driver.text
    open_pad(driver, "Dani")
    note_game(driver, 1, 2, GONE, 3)
    stored = [[20, -5, -15, -15], [-9, 13, -4, -9]]
    assert grid()[0] == [*stored, [-1, -2, 6, -3]] and [*grid()[1]][:3] == ["Ana", "Beto", "Chelo"]
    tap_score(driver, 0, 0)
    assert "solo se guardó el resultado" in driver.text
    driver.press_each("5", "Siguiente", *"10", "Siguiente", *"30", "Guardar")
    assert grid()[0][:2] == [[30, -5, -25, -25], stored[1]]

    driver.continue_the_game()
    assert len(driver.activity.loop.game.turns) == 10 and "Solo Ana puede ver" in driver.text
    driver.go("Jugar", "Mis partidas")
    driver.press_last("Repasar")
    driver.press("Beto")
    driver.wait_until(lambda: driver.activity.found)

    driver.go("En familia", "Mis lecciones", "Editar", "Después", "Volver", "Abrir")
    assert "¿Dónde va tu nueve?" in driver.text
    assert [step.id for step in driver.activity.lesson.steps] == ["ejercicio-2", "ejercicio-1"]
