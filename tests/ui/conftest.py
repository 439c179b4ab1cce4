import shutil

import pytest

from tests.support.driver import Driver
from tests.support.games import in_play
from tutor.activity.people.choosing import WhoPlays
from tutor.activity.settings import ASK_BEFORE_DRAWING


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Opens the app. A second call is a restart, on the same data."""
    running = []
    monkeypatch.setattr("webbrowser.open", lambda _address: None)

    def open_app(lesson=None, folder="data", kills=False, skips_the_choice=True, **options):
        if kills:  # what is on the disk now is all that is left
            shutil.copytree(tmp_path / folder, tmp_path / "killed")
        while running:
            running.pop().close()
        if kills:
            shutil.rmtree(tmp_path / folder)
            (tmp_path / "killed").rename(tmp_path / folder)
        running.append(Driver.launch(tmp_path / folder, lesson, **options))
        running[0].app.device.files.folder = tmp_path
        navigator = running[0].app.context.navigator
        if skips_the_choice and isinstance(next(reversed(navigator.stack), None), WhoPlays):
            running[0].go_home()
        return running[0]

    yield open_app
    for driver in running:
        driver.close()


@pytest.fixture
def sit_at(launch):
    """Opens the app in the learner's turn of a game."""

    def open_game(on_table, rack, rival="1R 1R 2N", **options):
        driver = launch()
        driver.app.context.settings[ASK_BEFORE_DRAWING] = False
        driver.sit_at(in_play(on_table, rack, rival, **options))
        return driver

    return open_game


@pytest.fixture
def at_step(launch):
    def open_step(name, size=(1280, 800)):
        driver = launch(size=size)
        driver.open_at(name)
        return driver

    return open_step
