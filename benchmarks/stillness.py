"""How often a set moves without being touched, and whether tiles change size within a turn.

python -m benchmarks.stillness [--size 1280x800] [--exercises 200] [--games 100]
"""

import argparse
import tempfile
from pathlib import Path
from statistics import median

from tests.support.stillness import Watcher, replay_exercises, replay_games, replay_steps
from tests.support.tour import PHONES, SIZES


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", action="append", type=lambda s: tuple(map(int, s.split("x"))))
    parser.add_argument("--exercises", type=int, default=200)
    parser.add_argument("--games", type=int, default=100)
    options = parser.parse_args()
    for size in options.size or SIZES + PHONES:
        with tempfile.TemporaryDirectory() as folder:
            driver = Watcher.launch(Path(folder), size=size)
            replay_steps(driver)
            replay_exercises(driver, options.exercises)
            replay_games(driver, options.games)
            driver.close()
        counts, widths = driver.counts, driver.tile_widths
        print(
            size, dict(counts), f"{counts['moved'] / counts['gestures']:.2%} moved a set;", end=" "
        )
        print(
            f"tiles {median(widths):.0f} px at the median, {min(widths):.0f} at least", flush=True
        )


if __name__ == "__main__":
    main()
