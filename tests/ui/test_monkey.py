import pytest

from tests.support.monkey import Monkey, roam
from tutor.ui.screens.screen import Screen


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


def kinds_of_screen(kind=Screen):
    for each in kind.__subclasses__():
        yield each.__name__
        yield from kinds_of_screen(each)


@pytest.mark.long
def test_random_use_reaches_every_screen(tmp_path, monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda _address: None)
    # The first is only a base, and the second is shown only when something has failed.
    wanted = set(kinds_of_screen()) - {"CardScreen", "ErrorScreen"}
    assert set(roam(tmp_path, wanted)) == wanted
