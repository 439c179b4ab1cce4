"""The table in whole games: the size of its tiles, its order, and what moves untouched.

python -m benchmarks.stillness [--size 1280x800] [--games 100] [--exercises 0]

With `--exercises`, it replays every step of the course and so many exercises too.
"""

import argparse
import tempfile
from pathlib import Path
from statistics import median

from tests.support.stillness import Watcher, replay_exercises, replay_games, replay_steps
from tests.support.tour import PHONES, SIZES

BUSY_TABLE = 70  # tiles


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", action="append", type=lambda s: tuple(map(int, s.split("x"))))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--exercises", type=int, default=0)
    options = parser.parse_args()
    for size in options.size or SIZES + PHONES:
        with tempfile.TemporaryDirectory() as folder:
            driver = Watcher.launch(Path(folder), size=size)
            if options.exercises:
                replay_steps(driver)
                replay_exercises(driver, options.exercises)
            replay_games(driver, options.games)
            driver.close()
        print(size, *report(driver), sep="\n  ", flush=True)


def report(driver):
    counts, turns = driver.counts, driver.turns
    widths = [width for _down, width in turns]
    least_when_busy = min(width for down, width in turns if down <= BUSY_TABLE)
    yield (
        f"table tiles: {median(widths):.0f} px at the median, {min(widths):.0f} at least, and "
        f"{least_when_busy:.0f} at least with up to {BUSY_TABLE} down"
    )
    yield f"the least tile anywhere: {driver.least_tile:.0f} px; at most {max(turns)[0]} down"
    yield (
        f"{len(turns)} turns: {counts['out of order']} out of order, "
        f"{counts['scrolling'] / len(turns):.0%} scroll"
    )
    yield (
        f"{counts['gestures']} gestures: {counts['moved'] / counts['gestures']:.2%} moved an "
        f"untouched set, {counts['moved afar']} one that was no neighbour; {counts['resized']} "
        f"resized the tiles, and {counts['rack moved']} moved one in the rack"
    )


if __name__ == "__main__":
    main()
