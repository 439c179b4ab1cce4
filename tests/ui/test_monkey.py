"""A search races the monkey's gestures, so no test may count on where they lead after one."""

import pytest

from tests.support.faults import copy_of_format
from tests.support.monkey import Monkey
from tests.support.sampling import sampled
from tests.support.tiles import FORMATS
from tests.support.ways_in import WAYS_IN
from tutor.ui.screens.screen import screen_of

# The screen shown during a search: the screen it is asked from, and how.
SEARCHES = {
    "game": ("game", lambda driver: driver.press("Pista")),
    "drills": ("drills", lambda driver: driver.press_each("4", "Reacomodar")),
    "importing": ("learn", lambda driver: driver.drop(FORMATS / "2" / "perfil.rummy")),
}
HOME_BUTTONS = ["La mesa", "Practicar", "En familia", "Jugar", "Mi perfil"]
SEEDS = range(4)


@pytest.fixture
def arrive_at(launch, tmp_path):
    """Each seed has its own data, since the monkey may erase what a way in needs."""

    def arrive(screen, seed):
        copy_of_format(2, tmp_path / f"data-{seed}")
        driver = launch(folder=f"data-{seed}", seed=seed)
        WAYS_IN[screen](driver)
        return driver

    return arrive


@pytest.mark.parametrize("way_in", sampled(HOME_BUTTONS, every=3))
def test_random_use_raises_nothing_and_loses_no_tile(launch, tmp_path, way_in):
    driver = launch()
    driver.press(way_in)
    Monkey(driver, len(way_in), tmp_path).run(250)
    assert not launch().store.database.troubles


def test_the_monkey_gets_about(launch, tmp_path):
    driver = launch()
    monkey = Monkey(driver, 0, tmp_path)
    with driver.slow_worker():
        monkey.run(60)
    assert len(monkey.visits) > 1


@pytest.mark.parametrize("screen", SEARCHES)
def test_random_use_during_a_search(arrive_at, tmp_path, screen):
    start, ask = SEARCHES[screen]
    for seed in SEEDS:
        driver = arrive_at(start, seed)
        monkey = Monkey(driver, f"{screen} {seed}", tmp_path)
        with driver.slow_worker():
            ask(driver)
            assert driver.activity.jobs.is_awaited
            monkey.run(6)
        assert monkey.visits[screen]
        monkey.run(20)


@pytest.mark.long
@pytest.mark.parametrize("screen", WAYS_IN)
def test_random_use_of_each_screen(arrive_at, tmp_path, screen):
    for seed in SEEDS:
        driver = arrive_at(screen, seed)
        assert driver.screen_name == screen
        Monkey(driver, f"{screen} {seed}", tmp_path).run(30)


def test_no_screen_is_left_out_of_random_use():
    screens = {screen.__name__ for kind, screen in screen_of.registry.items() if kind is not object}
    assert {*WAYS_IN, *SEARCHES} == screens
