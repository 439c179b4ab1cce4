"""The four places of home, and the ways from them and back."""

import pytest

from tests.support.faults import copy_of_format
from tests.support.playing import start_game
from tests.support.sampling import sampled
from tests.support.tour import PHONES, PLACES, SIZES
from tests.support.ways_in import WAYS_IN
from tutor.activity.home.home_page import HomePage
from tutor.bots.roster import BOTS
from tutor.storage.matches import Seat


@pytest.fixture
def veteran(launch, tmp_path):
    """With lessons done, a diploma, and games both finished and not."""
    copy_of_format(2, tmp_path / "data")
    return launch()


def things_to_tap(driver):
    """A path, or a row of rivals, counts as one."""
    home = driver.activity
    row = {"learn": lambda: home.next_up[1].waypoints, "play": lambda: home.rivals}
    stops = len(row[driver.screen_name]()) if driver.screen_name in row else 1
    return len(driver.all_buttons) - stops + 1


@pytest.mark.parametrize("is_new", [True, False])
def test_each_place_has_one_amber_button_and_twelve_things_at_most(request, launch, is_new):
    driver = launch() if is_new else request.getfixturevalue("veteran")
    for name, place in PLACES.items():
        driver.go(place)
        assert driver.screen_name == name
        assert sum(button.is_primary for button in driver.all_buttons) == 1
        assert things_to_tap(driver) <= 12


@pytest.mark.parametrize("bot", ["principiante", "intermedio", "avanzado", "experto"])
def test_a_rivals_face_starts_a_game_against_that_rival(launch, bot):
    driver = launch()
    driver.go("Jugar")
    start_game(driver, by=BOTS[bot].name)
    assert driver.activity.ledger.seats == (Seat(), Seat(bot))


def test_an_unfinished_game_is_offered_in_mis_partidas_alone(launch):
    driver = launch()
    driver.go("Jugar")
    start_game(driver, by="Lupita")
    driver.go("Jugar")
    assert "Tienes una sin terminar" in driver.text
    for place in PLACES.values():
        driver.go(place)
        assert "Continuar" not in driver.buttons
    driver.continue_the_game()
    assert driver.screen_name == "game"


# Each is reached from its place, and the rest follow from what is done in these.
FEATURES = {"course", "reference", "exam", "diploma", "step", "daily", "drills"}
FEATURES |= {"starter", "setup", "history", "game", "review", "doubts", "copying", "score_pad"}
FEATURES |= {"evenings", "turn_timer", "house_rules", "shelf", "preferences", "folder"}
FEATURES |= {"group", "sheet_choice", "lesson_editor", "who_plays"}


@pytest.mark.parametrize("name", sorted(FEATURES))
def test_every_feature_is_within_three_taps_of_its_place(veteran, name):
    own_ways = {
        "step": ("Aprender", "Todo el curso", "Las fichas"),
        "game": ("Jugar", "Mis partidas", "Continuar"),
        "review": ("Jugar", "Mis partidas", "Repasar"),
    }
    taps, tap = [], veteran.tap
    veteran.tap = lambda point: (taps.append(veteran.activity), tap(point))
    veteran.go(*own_ways[name]) if name in own_ways else WAYS_IN[name](veteran)
    at_its_place = max(n for n, where in enumerate(taps) if isinstance(where, HomePage))
    assert (veteran.screen_name, len(taps[at_its_place:]) <= 3) == (name, True)


@pytest.mark.parametrize("size", sampled([SIZES[1], *PHONES], every=3), ids=str)
def test_volver_is_in_one_place_and_leaves_nothing_running(veteran, size):
    veteran.use(size)
    corners = {}
    for name, way_in in WAYS_IN.items():
        way_in(veteran)
        left = veteran.activity
        if isinstance(left, HomePage) or name == "notice":
            assert "Volver" not in veteran.buttons
        elif name == "game":  # its corner is the menu's, and the way out is under it
            corners.setdefault(veteran.buttons["Menú"].rect, []).append(name)
            veteran.press("Salir de la partida")
            assert left not in veteran.app.context.navigator.stack
        else:
            corners.setdefault(veteran.buttons["Volver"].rect, []).append(name)
            veteran.press("Volver")
            assert left not in veteran.app.context.navigator.stack, name
        with veteran.slow_worker():
            veteran.go_home()
            assert veteran.app.context.worker.unfinished == set(), name
    assert len({(rect.x, rect.top) for rect in corners}) == 1 and len(corners) <= 2, corners
