"""A class of 40, each with a school year of use: the start, and the frames of "Mi grupo".

python -m benchmarks.classroom
"""

import tempfile
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from tests.support.driver import Driver  # isort: split

from benchmarks.first_screen import medians, ours
from benchmarks.ten_years import EXERCISE, GAMES
from tests.support.games import saved_match
from tutor.course.catalog import built_in_course
from tutor.rules.match import Match
from tutor.storage.backups import FILE_NAME
from tutor.storage.database import Database
from tutor.storage.profiles import Profiles

_PUPILS, _SCHOOL_DAYS, _EXERCISES_A_DAY = 40, 190, 5
_OPENINGS = 15


def fill(database, pupils):
    """Each has taken every lesson, and has played a game and practised on every school day."""
    profiles = Profiles(database)
    for number in range(pupils):
        store = profiles.use(profiles.add(f"Alumna {number} Hernández López"))
        with database.changing():
            for lesson in built_in_course().lessons:
                for step in lesson.steps:
                    store.lessons.save_solved(lesson.id, step.id, unaided=True)
                store.lessons.save_mistakes(lesson.id, lesson.steps[0].id, ("vuelta",))
                store.lessons.save_stars(lesson.id, 1 + number % 3)
                store.lessons.save_place(lesson.id, None)
            for days in range(_SCHOOL_DAYS):
                day, game = date(2026, 9, 1) + timedelta(days), GAMES[days % len(GAMES)]
                store.matches.save(saved_match(game)._replace(match=Match((game,), 1)), day)
                for count in range(_EXERCISES_A_DAY):
                    store.practice.record(EXERCISE, count > 0, day)


def longest_frame(driver, way, button, is_done):
    """Seconds of Python's, from the tap until the page is whole."""
    driver.go(*way)
    driver.draw()
    finger, frames = driver.finger(driver.aim_at(driver.buttons[button])), []
    while not (frames and is_done()):
        start = time.perf_counter()
        finger = finger and finger.lift()
        driver.wait(1 / 60)
        frames.append(time.perf_counter() - start)
    return max(frames), sum(frames)


def opening(folder):
    driver = Driver.launch(folder)
    pages = {
        "Mi grupo": ("En familia", "Mi grupo", lambda: driver.activity.pupils),
        "Todo el curso": ("Aprender", "Todo el curso", lambda: True),
    }
    for name, (place, *rest) in pages.items():
        longest, whole = zip(
            *(longest_frame(driver, [place], *rest) for _n in range(_OPENINGS)), strict=True
        )
        print(
            f"{name}: longest frame {median(longest) * 1000:.0f} ms ({longest[0] * 1000:.0f} the "
            f"first time), whole after {median(whole) * 1000:.0f} ms of work"
        )
    driver.close()


def main():
    with tempfile.TemporaryDirectory() as work:
        one, forty = Path(work, "one"), Path(work, "forty")
        for folder, pupils in ((one, 1), (forty, _PUPILS)):
            with closing(Database(folder)) as database:
                fill(database, pupils)
                database.back_up()
        print(f"database: {(forty / FILE_NAME).stat().st_size / 1e6:.0f} MB")
        floor, full = medians(ours(one), ours(forty))
        print(f"start: {full * 1000:.0f} ms, with one {floor * 1000:.0f} ms: {full / floor:.2f}x")
        opening(forty)


if __name__ == "__main__":
    main()
