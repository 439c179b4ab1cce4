"""From a finger's lift to the drawn frame, at 1280x800, beside a frame of 106 bare rectangles.

python -m benchmarks.response
"""

import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

from benchmarks.frames import bare_rectangles  # isort: split

from kivy.clock import Clock
from kivy.graphics.opengl import glFinish

from tests.support.driver import Driver, Finger
from tests.support.games import in_play
from tests.support.headless import WINDOW
from tests.support.positions import random_position
from tutor.rules.notation import format_table, format_tiles
from tutor.ui.widgets.boxes import window_rect

_SETS = 22
_ROUNDS = 8
_WALK = [
    *("Ajustes", "Cambiar las reglas", "Volver", "Volver", "Reglas", "Volver"),
    *("Tercias", "Lecciones", "Ejercicios", "Volver", "Jugar una partida", "Volver"),
    *("¿Se vale?", "¿Qué puedo bajar?", "Volver", "Volver", "Marcador", "Volver"),
    *("Mis lecciones", "Volver", "Mi perfil", "Volver"),
]


def answer_time(driver, finger):
    """The frame before it is drawn first, so that nothing left over is counted."""
    driver.draw()
    glFinish()
    start = time.perf_counter()
    finger.lift()
    Clock.tick()
    Clock.tick_draw()
    WINDOW.dispatch("on_draw")
    glFinish()
    elapsed = 1000 * (time.perf_counter() - start)
    for _frame in range(3):
        driver.wait(1)
    return elapsed


def openings(driver):
    driver.app.go_home()
    for name in _WALK:
        driver.scroll_to(driver.buttons[name])
        finger = Finger(window_rect(driver.buttons[name]).center)
        driver.wait(0.2)  # a ScrollView passes a touch on a moment later
        yield answer_time(driver, finger)


def moves(driver, rng):
    for _move in range(12):
        layout = driver.layout
        finger = Finger(driver.at(rng.choice(layout.scene.rack.pieces)))
        finger.slide(layout.rows[rng.choice(layout.scene.rows).id].center)
        yield answer_time(driver, finger)
        assert driver.layout.scene.rows != layout.scene.rows or "trece" in driver.text


def full_table(rng):
    while len((position := random_position(rng, 78, 14)).table) != _SETS:
        pass
    return in_play(format_table(position.table), format_tiles(position.rack), "1R 2A")


def main():
    rng, bare, moving, opening = Random(1), [], [], []
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver.launch(Path(folder))
        for _round in range(_ROUNDS):
            opening += openings(driver)
            driver.sit_at(full_table(rng))
            moving += moves(driver, rng)
            bare += bare_rectangles(driver)
        driver.close()
    floor, first = median(bare), opening[: len(_WALK)]
    print(f"106 bare rectangles: {floor:.2f} ms")
    for name, times in {"a move": moving, "a screen": opening, "first openings": first}.items():
        middle, high = median(times), quantiles(times, n=20, method="inclusive")[-1]
        print(f"{name}: median {middle / floor:.1f}x, 95th percentile {high / floor:.1f}x")


if __name__ == "__main__":
    main()
