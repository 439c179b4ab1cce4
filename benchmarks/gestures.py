"""Gestures for each tile that must move, in the plays of puzzles from games. The floor is one.

python -m benchmarks.gestures [--size 1280x800] [--puzzles 200]
"""

import argparse
import tempfile
from pathlib import Path
from statistics import mean, median

from tests.support.economy import Tallier, by_drags, by_taps, gestures_a_tile, puzzles_from_games


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", action="append", type=lambda s: tuple(map(int, s.split("x"))))
    parser.add_argument("--puzzles", type=int, default=200)
    options = parser.parse_args()
    puzzles = puzzles_from_games(options.puzzles)
    for size in options.size or [(1280, 800), (360, 740)]:
        with tempfile.TemporaryDirectory() as folder:
            driver = Tallier.launch(Path(folder), size=size)
            for make in (by_drags, by_taps):
                ratios = [gestures_a_tile(driver, puzzle, make) for puzzle in puzzles]
                print(
                    f"{size} {make.__name__}: {median(ratios):.2f} at the median, "
                    f"{mean(ratios):.2f} on average, {max(ratios):.2f} at most",
                    flush=True,
                )
            driver.close()


if __name__ == "__main__":
    main()
