import pytest

from tests.support.driver import Driver
from tests.support.games import in_play


@pytest.fixture
def launch(tmp_path, course):
    """Opens the app. A second call is a restart, on the same data."""
    running = []

    def open_app(lesson=None, **options):
        while running:
            running.pop().close()
        lesson = course.find(lesson) if isinstance(lesson, str) else lesson
        running.append(Driver.launch(tmp_path, lesson, course=course, **options))
        return running[0]

    yield open_app
    for driver in running:
        driver.close()


@pytest.fixture
def sit_at(launch):
    """Opens the app in the learner's turn of a game."""

    def open_game(on_table, rack, rival="1R 1R 2N", **options):
        driver = launch()
        driver.sit_at(in_play(on_table, rack, rival, **options))
        return driver

    return open_game
