"""Starts main.pyc in the current folder, and plays by touch. For scripts/check-android."""

import platform
import runpy
import sys
from pathlib import Path

from tests.support.driver import Driver  # isort: split

import kivy

from tests.support.playing import finish_lesson, play_to_the_end, start_game
from tutor import resources
from tutor.ui.app import RummyApp


def expect(condition, failure):
    """-OO strips asserts."""
    if not condition:
        sys.exit(failure)


def play(app):
    expect(resources.LESSONS.parent == Path.cwd().resolve(), "these are not the staged files")
    driver = Driver(app)
    driver.press("Empezar")
    finish_lesson(driver)
    driver.draw()
    expect("¡Lección terminada!" in driver.text, driver.text)
    driver.key("back")
    driver.press("Jugar una partida")
    start_game(driver)
    app.on_pause()
    app.on_resume()
    play_to_the_end(driver)
    driver.press("Ver los puntos")
    driver.draw()
    expect("Total" in driver.text, driver.text)
    app.on_stop()
    print(
        f"Played a lesson and a game: Python {platform.python_version()}, Kivy {kivy.__version__}."
    )


if __name__ == "__main__":
    RummyApp.run = play
    runpy.run_path("main.pyc", run_name="__main__")
