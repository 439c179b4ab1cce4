"""A match keeps to what was promised of it: its rules, its clock, its credit and its names."""

import pytest

from tests.support.games import dealt, saved_match
from tests.support.playing import await_turn, start_game
from tests.support.tiles import table
from tutor import i18n
from tutor.activity.match.run import MatchRun
from tutor.bots.roster import BOTS
from tutor.bots.simulation import simulate
from tutor.rules.match import Match
from tutor.rules.rulesets import INTERNACIONAL, REGLAMENTO
from tutor.storage.matches import SavedMatch, Seat
from tutor.storage.profiles import Profiles


@pytest.mark.parametrize(
    ("length", "button", "minimum"), [(1, "Revancha", 30), (2, "Siguiente partida", 25)]
)
def test_new_rules_hold_from_the_next_match(launch, length, button, minimum):
    driver, won = launch(), dealt("10-12R", "1A 5N").play(table("10-12R"))
    saved = saved_match(won)._replace(match=Match((won,), length))
    driver.stand_on_home(MatchRun(driver.app.context, saved))
    driver.app.context.settings.rules = INTERNACIONAL
    driver.press_each("Ver los puntos", button)
    await_turn(driver)
    assert f"llevas 0 de {minimum} puntos" in driver.text


@pytest.mark.parametrize("way_out", ["leaving", "being killed"])
def test_the_clock_goes_on_from_where_it_was(launch, way_out):
    driver = launch()
    driver.press_each("Jugar", "Otra partida", "1 min")
    start_game(driver)
    while driver.activity.clock.left > 10:
        driver.wait(1)
    if way_out == "leaving":
        driver.activity.pause()
        driver.key("back")
    else:
        driver = launch(kills=True)
    driver.continue_the_game()
    assert "0:10" in driver.text
    turns = len(driver.activity.loop.game.turns)
    driver.wait_until(lambda: len(driver.activity.loop.game.turns) > turns)
    await_turn(driver)
    driver.key("back")
    driver.continue_the_game()
    assert "1:00" in driver.text


@pytest.mark.parametrize("is_guided", [False, True])
def test_the_guided_game_earns_no_credit_and_is_listed_as_guided(launch, is_guided):
    (game,) = simulate([BOTS["avanzado"], BOTS["principiante"]], 1, 0, REGLAMENTO)
    driver, seats = launch(), (Seat(), Seat("principiante"))
    saved = SavedMatch(seats, Match((game,), 1), is_guided)
    saved = driver.store.matches.save(saved, driver.app.context.today())
    driver.press("Mi perfil")
    assert ("0 de 0\nPartidas ganadas" in driver.text) == is_guided
    driver.key("back")
    driver.press_each("Jugar", "Mis partidas")
    assert ("Guiada, contra Toño" in driver.text) == is_guided
    assert ("Ganaste 1 de 1" in driver.text) != is_guided
    driver.press("Repasar")
    listed, fresh = driver.activity, MatchRun(driver.app.context, saved).review
    fresh.resume()
    driver.wait_until(lambda: listed.found and fresh.found)
    assert ("sin pistas" in driver.text) != is_guided
    assert any("sin pistas" in each.text for each in fresh.findings) != is_guided
    assert listed.found.moments == fresh.found.moments


def test_the_language_of_the_command_line_outlasts_a_change_of_profile(launch):
    Profiles(launch().store.database).add("Beto")
    driver = launch(language="en")
    driver.press_each("My profile", "Change profile", "Beto")
    assert "Beto" in driver.buttons and "Learn" in driver.buttons
    assert "Aprender" in launch().buttons


@pytest.mark.parametrize(
    ("last", "conjunction"),
    [
        *((name, "e") for name in ("Inés", "isabel", "Hilda", "Íñigo", "**Iván**", "Ynés")),
        *((name, "y") for name in ("Yolanda", "Hielo", "Ian", "Ana", "Y")),
    ],
)
def test_y_becomes_e_before_its_own_sound(last, conjunction):
    assert i18n.all_of(["Ana", "Andrés", last]) == f"Ana, Andrés {conjunction} {last}"


def test_o_becomes_u_before_its_own_sound():
    joined = [i18n.one_of(["x", last]) for last in ("Óscar", "«hoja»", "8", "11", "1", "110", "a")]
    assert [text.split()[1] for text in joined] == ["u", "u", "u", "u", "o", "o", "o"]


def test_andres_and_ines_are_named_rightly_wherever_they_sit(launch):
    driver = launch()
    driver.press_each("Jugar", "Otra partida", "2", "Persona 1")
    driver.type("Andrés")
    driver.press("Persona 2")
    driver.type("Inés")
    assert "Andrés e Inés" in driver.text
    start_game(driver)
    driver.go("Jugar", "Mis partidas")
    assert "Andrés e Inés" in driver.text
