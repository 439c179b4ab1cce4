"""Until a game ends, no screen and no voice tells what is in a rack that may not be seen."""

import pytest

from tests.support.games import dealt
from tests.support.listener import Listener
from tests.support.playing import ask_for_hint, await_turn
from tests.support.tiles import table
from tutor.activity.settings import READ_ALOUD
from tutor.rules.match import Match
from tutor.storage.matches import SavedMatch, Seat, Terms

ANA_AND_BETO = (Seat(name="Ana"), Seat(name="Beto"))
AGAINST_A_BOT = (Seat(), Seat("avanzado"))


def half_played():
    """The first player passes up an opening, and then lays what lets the second go out."""
    game = dealt("10R 11R 12R 1A 5N 1A 3N 3N 7V 7V 12V", "9A 10A 11A 13R 9R", pool="2V 8R 3V")
    return game.draw().draw().play(table("10-12R"))


def review_of(launch, game, seats, has_aids=True):
    driver = launch()
    saved = SavedMatch(seats, Match((game,), 1), terms=Terms(has_aids))
    driver.store.matches.save(saved, driver.app.context.today())
    driver.press_each("Jugar", "Mis partidas", "Repasar")
    if "Ver turno por turno" in driver.buttons:
        driver.press("Ver turno por turno")
    return driver


def ended(game):
    return game.play(table("8-13R | 9-11A"))


@pytest.fixture
def stored_as_dealt(monkeypatch):
    """These games are dealt short, and a stored one is checked against the whole box."""
    games = {}
    monkeypatch.setattr("tutor.storage.matches.Matches.game", lambda *_where: games["last"])
    return lambda game: games.setdefault("last", game)


@pytest.mark.parametrize("is_over", [False, True])
def test_a_review_tells_of_the_rivals_rack_only_once_the_game_is_over(
    launch, stored_as_dealt, is_over
):
    game = stored_as_dealt(ended(half_played()) if is_over else half_played())
    driver = review_of(launch, game, AGAINST_A_BOT)
    offered = [name in driver.buttons for name in ("Bases", "Jugar desde aquí")]
    assert offered == [is_over] * 2


@pytest.mark.parametrize("is_over", [False, True])
def test_where_several_play_a_review_shows_no_rack_until_then(launch, stored_as_dealt, is_over):
    game = stored_as_dealt(ended(half_played()) if is_over else half_played())
    driver = review_of(launch, game, ANA_AND_BETO)
    while "Anterior" in driver.buttons:
        driver.press("Anterior")
        assert bool(driver.layout.scene.rack) == is_over


@pytest.mark.parametrize("is_over", [False, True])
def test_a_game_without_aids_is_coached_only_once_it_is_over(launch, stored_as_dealt, is_over):
    game = stored_as_dealt(ended(half_played()) if is_over else half_played())
    driver = review_of(launch, game, AGAINST_A_BOT, has_aids=False)
    driver.activity.go_to(0)
    coaching = ["Ya podías bajarte" in driver.text, "Intentarlo yo" in driver.buttons]
    assert [*coaching, bool(driver.layout.scene.lit)] == [is_over] * 3


def sit_together(launch, game, seats=ANA_AND_BETO):
    driver = launch()
    driver.app.device.narrator.voice = Listener()
    driver.app.context.settings[READ_ALOUD] = True
    driver.sit_at(game, seats)
    driver.press("Ver mi base")
    return driver


def test_the_voice_names_no_tile_of_a_rack_where_several_play(launch):
    driver = sit_together(launch, dealt("11R 11A 11V 9N", "1R 2N", pool="7R 3A"))
    for _press in range(12):
        driver.key("tab")
    ask_for_hint(driver)
    driver.press("Escuchar")
    assert "Fíjate en el 11 rojo" in driver.text
    driver.press_each("Tomar una", "Escuchar")
    heard = " ".join(driver.app.device.narrator.voice.heard)
    assert "Tomaste el 7 rojo" in driver.text and "Tomaste una ficha" in heard
    assert "Una ficha de tu base" in heard and "mensaje en la pantalla para Ana" in heard
    assert not any(word in heard for word in ("once", "nueve", "siete", "rojo", "11"))


def test_alone_against_a_bot_it_names_the_drawn_tile(launch):
    driver = launch()
    driver.app.device.narrator.voice = Listener()
    driver.app.context.settings[READ_ALOUD] = True
    driver.sit_at(dealt("1R 9N", "1R 2N", pool="7R 3A"))
    driver.press("Tomar una")
    assert "Tomaste el siete rojo" in " ".join(driver.app.device.narrator.voice.heard)


@pytest.mark.parametrize(
    "seats", [ANA_AND_BETO, (Seat(name="Ana"), Seat("avanzado"), Seat(name="Beto"))]
)
def test_the_next_person_is_called_only_once_the_rack_is_covered(launch, seats):
    racks = ("1R 9N", "1A 2N", "5V 8A")[: len(seats)]
    driver = sit_together(launch, dealt(*racks, pool="7R 3A 4V"), seats)
    driver.press("Tomar una")
    await_turn(driver)
    driver.wait(600)
    assert "Tapa tu base" in driver.text and "Le toca a Beto" not in driver.text
    assert not any("Le toca a Beto" in words for words in driver.app.device.narrator.voice.heard)
    driver.press("Tapar mi base")
    assert "Solo Beto puede ver" in driver.text and not driver.layout.scene.rack.pieces


def test_a_tile_that_was_only_tried_is_hidden_with_its_rack(launch):
    driver = sit_together(launch, dealt("1R 9N", "1A 2N"))
    driver.drag(driver.at(*driver.in_rack("9N")), driver.new_row)
    driver = launch()
    driver.continue_the_game()
    assert (driver.table, driver.rack) == ("", "")
    driver.press("Ver mi base")
    assert (driver.table, driver.rack) == ("9N", "1R")
