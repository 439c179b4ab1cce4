"""Starts main.pyc in the current folder, and plays by touch. For scripts/check-android."""

import platform
import runpy
import sys
from datetime import date
from pathlib import Path

from tests.support.driver import Driver  # isort: split

import kivy

from tests.support.playing import finish_lesson, play_to_the_end, start_game
from tutor import i18n, resources
from tutor.ui.app import RummyApp


def expect(condition, failure):
    """-OO strips asserts."""
    if not condition:
        sys.exit(failure)


def play(app):
    expect(resources.LESSONS.parent == Path.cwd().resolve(), "these are not the staged files")
    driver = Driver(app)
    driver.press("Empezar")
    driver.pause()
    finish_lesson(driver)
    driver.draw()
    expect("¡Lección terminada!" in driver.text, driver.text)
    driver.key("back")
    driver.press("Jugar una partida")
    start_game(driver)
    driver.pause(loses_context=True)
    play_to_the_end(driver)
    driver.press("Ver los puntos")
    driver.draw()
    expect("Revancha" in driver.text, driver.text)
    for language in i18n.languages():  # the APK has Babel's data for these alone
        i18n.use_language(language)
        expect(i18n.all_of([i18n.language_name(language), i18n.long_date(date.today())]), language)
    app.on_stop()
    expect((app.context.store.database.folder / "respaldo.sqlite3").exists(), "there is no backup")
    versions = f"Python {platform.python_version()}, Kivy {kivy.__version__}"
    print(f"Played a lesson and a game, each with a pause: {versions}.")


if __name__ == "__main__":
    RummyApp.run = play
    runpy.run_path("main.pyc", run_name="__main__")
