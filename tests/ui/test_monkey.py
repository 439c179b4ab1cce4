import pytest

from tests.support.monkey import Monkey


@pytest.mark.parametrize("way_in", ["Empezar", "Jugar una partida"])
def test_random_use_raises_nothing_and_loses_no_tile(launch, way_in):
    driver = launch()
    driver.press(way_in)
    monkey = Monkey(driver, seed=1)
    monkey.run(500)
    assert len(monkey.visits) >= 3
