import pytest

from tests.support.monkey import Monkey


@pytest.mark.parametrize(
    "way_in", ["Jugar la mesa", "Jugar una partida", "Ejercicios", "¿Se vale?", "Mis lecciones"]
)
def test_random_use_raises_nothing_and_loses_no_tile(launch, tmp_path, way_in):
    driver = launch()
    driver.press(way_in)
    monkey = Monkey(driver, len(way_in), tmp_path)
    monkey.run(250)
    assert len(monkey.visits) > 1
    assert monkey.overlaps or way_in not in ("Jugar una partida", "Ejercicios")
