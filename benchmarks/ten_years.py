"""Starting and saving with ten years of daily use stored, beside a profile with one game.

python -m benchmarks.ten_years
"""

import json
import tempfile
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.first_screen import medians, ours
from tests.support.games import saved_match
from tutor.bots.roster import BOTS
from tutor.bots.simulation import simulate
from tutor.moves.steps import Technique
from tutor.rules.record import game_record
from tutor.rules.rulesets import REGLAMENTO
from tutor.storage.database import Database
from tutor.storage.exchange import export_profile
from tutor.storage.profiles import Profiles
from tutor.training.exercise import exercise_record
from tutor.training.making import make_exercise

_ATTEMPTS, _GAMES, _COMEBACKS = 50_000, 5_000, 2_000
_SAVES = 500
GAMES = list(simulate([BOTS["avanzado"], BOTS["intermedio"]], 20, 0, REGLAMENTO))
EXERCISE = make_exercise(Technique.TAKE, 2, Random(0))


def fill(database):
    records = [json.dumps(game_record(game)) for game in GAMES]
    days = [str(date(2020, 1, 1) + timedelta(n * 3650 // _ATTEMPTS)) for n in range(_ATTEMPTS)]
    comebacks = (json.dumps({**exercise_record(EXERCISE), "n": n}) for n in range(_COMEBACKS))
    with database.transaction() as connection:
        for statement, rows in {
            "attempt VALUES (1, ?, 'quitar', 2, 1)": zip(days, strict=True),
            "match VALUES (1, ?, 1, '[]', 0, '[]')": zip(range(1, _GAMES + 1), strict=True),
            "game VALUES (1, ?, 0, ?)": enumerate(records * (_GAMES // len(records)), 1),
            "comeback VALUES (1, ?, ?)": zip(comebacks, days, strict=False),
        }.items():
            connection.executemany(f"INSERT INTO {statement}", rows)


def saving(folder):
    """Seconds for a move of a game, a move of a lesson and a finished exercise."""
    with closing(Database(folder)) as database:
        store, times = Profiles(database).last_used(), []
        saved = store.matches.latest()
        for _save in range(_SAVES):
            start = time.perf_counter()
            saved = store.matches.save(saved)
            store.save_place("tercias", "primera")
            store.practice.record(EXERCISE, True, date.today())
            times.append(time.perf_counter() - start)
    return median(times)


def main():
    with tempfile.TemporaryDirectory() as work:
        new, old = Path(work, "new"), Path(work, "old")
        for folder in (new, old):
            with closing(Database(folder)) as database:
                if folder is old:
                    fill(database)
                    print(f"exported profile: {len(export_profile(database, 1)) / 1e6:.0f} MB")
                Profiles(database).last_used().matches.save(saved_match(GAMES[0].previous))
        rounds = [(saving(new), saving(old)) for _round in range(5)]
        for name, (floor, full) in {
            "start": medians(ours(new), ours(old)),
            "save": map(median, zip(*rounds, strict=True)),
        }.items():
            print(f"{name}: {full * 1000:.2f} ms, new {floor * 1000:.2f} ms: {full / floor:.2f}x")


if __name__ == "__main__":
    main()
