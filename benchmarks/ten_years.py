"""Starting and saving with ten years of daily use stored, beside a profile with one game.

python -m benchmarks.ten_years
"""

import tempfile
import time
from collections import Counter
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.first_screen import medians, ours
from tests.support.games import saved_match
from tutor.bots.roster import BOTS
from tutor.bots.simulation import simulate
from tutor.moves.move import Technique
from tutor.rules.rulesets import REGLAMENTO
from tutor.storage.database import Database
from tutor.storage.exchange import export_profile
from tutor.storage.practice import COMEBACK, RESULTS, Result
from tutor.storage.profiles import Profiles
from tutor.storage.records import Records
from tutor.training import asks
from tutor.training.making import Order, make_exercise

_ATTEMPTS, _GAMES, _COMEBACKS = 50_000, 5_000, 2_000
_SAVES = 500
GAMES = list(simulate([BOTS["avanzado"], BOTS["intermedio"]], 20, 0, REGLAMENTO))
EXERCISE = make_exercise(Order(asks.EMPTY_RACK, 2), Random(0))


def fill(database):
    store = Profiles(database).last_used()
    result = Result(Technique.TAKE, 2, True)
    days = [date(2016, 1, 1) + timedelta(n * 3650 // _ATTEMPTS) for n in range(_ATTEMPTS)]
    with database.changing():
        for day, count in Counter(days).items():
            Records(database, store.profile, RESULTS).put((result,) * count, str(day))
        for number, day in enumerate(days[:_COMEBACKS]):
            Records(database, store.profile, COMEBACK).put(EXERCISE, f"{day} {number:016}")
        # Each match is left after its first game, which makes the longest list of unfinished ones.
        for number in range(_GAMES):
            store.matches.save(saved_match(GAMES[number % len(GAMES)]), days[number])


def saving(folder):
    """Seconds for a move of a game, a move of a lesson and a finished exercise."""
    with closing(Database(folder)) as database:
        store, times = Profiles(database).last_used(), []
        saved = store.matches.latest()
        for save in range(_SAVES):
            start = time.perf_counter()
            saved = store.matches.save(saved, date.today())
            store.lessons.save_place("tercias", "primera", hints=save)
            store.practice.record(EXERCISE, True, date.today() + timedelta(save // 14))
            times.append(time.perf_counter() - start)
    return median(times)


def main():
    with tempfile.TemporaryDirectory() as work:
        new, old = Path(work, "new"), Path(work, "old")
        for folder in (new, old):
            with closing(Database(folder)) as database:
                if folder is old:
                    fill(database)
                store = Profiles(database).last_used()
                store.matches.save(saved_match(GAMES[0].previous), date.today())
                database.back_up()
                size = len(export_profile(database, store.profile))
        print(f"exported profile: {size / 1e6:.0f} MB")
        rounds = [(saving(new), saving(old)) for _round in range(5)]
        for name, (floor, full) in {
            "start": medians(ours(new), ours(old)),
            "save": map(median, zip(*rounds, strict=True)),
        }.items():
            print(f"{name}: {full * 1000:.2f} ms, new {floor * 1000:.2f} ms: {full / floor:.2f}x")


if __name__ == "__main__":
    main()
