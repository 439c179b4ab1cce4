"""Resident memory through 20 games played by touch, beside the bare window. Linux only.

python -m benchmarks.memory
"""

import os
import tempfile
from pathlib import Path

from tests.support.driver import Driver
from tests.support.playing import await_turn, play_turn, start_game

_GAMES = 20


def megabytes():
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def main():
    floor, readings = megabytes(), []
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver.launch(Path(folder))
        driver.press_each("Jugar", "Otra partida")
        start_game(driver)
        for _game in range(_GAMES):
            while not driver.activity.loop.is_over:
                play_turn(driver)
                driver.draw()
            driver.press("Ver los puntos")
            driver.press(next(name for name, button in driver.buttons.items() if button.is_primary))
            await_turn(driver)
            readings.append(megabytes())
        driver.close()
    print("MB after each game:", *(f"{reading:.0f}" for reading in readings))
    print(
        f"at the end {readings[-1]:.0f} MB, bare window {floor:.0f} MB: {readings[-1] / floor:.2f}x"
    )


if __name__ == "__main__":
    main()
