"""Times the app in the current folder, for response.py. It must also work on the release."""

import json
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random

from tests.support.driver import Driver, Finger  # isort: split

from kivy.clock import Clock
from kivy.graphics.opengl import glFinish

from tests.support.games import in_play
from tests.support.headless import WINDOW
from tests.support.positions import random_position
from tutor.rules.notation import format_table, format_tiles

_SETS = 22
_PASSES = 3  # the first opens each screen for the first time
_IS_THE_RELEASE = not hasattr(Driver, "go")
# The same screens, by the way to each today and in the release. The last tap is timed.
_WAYS = [
    (["Mi perfil", "Ajustes"], ["Ajustes"]),
    (["En familia", "Reglas de la casa"], ["Ajustes", "Cambiar las reglas"]),
    (["Reglas"], ["Reglas"]),
    (["Reglas", "Volver"], ["Reglas", "Volver"]),
    (["Tercias"], ["Tercias"]),
    (["Tercias", "Volver"], ["Tercias", "Lecciones"]),
    (["Practicar", "Por técnica"], ["Ejercicios"]),
    (["Jugar", "Otra partida"], ["Jugar una partida"]),
    (["En familia", "¿Se vale?"], ["¿Se vale?"]),
    (["En familia", "¿Se vale?", "¿Qué puedo bajar?"], ["¿Se vale?", "¿Qué puedo bajar?"]),
    (["En familia", "Marcador"], ["Marcador"]),
    (["En familia", "Mis lecciones"], ["Mis lecciones"]),
    (["Mi perfil"], ["Mi perfil"]),
]


def time_the_answer(driver, finger, times, name):
    """The frame before it is drawn first, so that nothing left over is counted."""
    driver.draw()
    glFinish()
    start = time.perf_counter()
    finger.lift()
    Clock.tick()
    Clock.tick_draw()
    ready = time.perf_counter()
    WINDOW.dispatch("on_draw")
    glFinish()
    times[f"{name}, until ready to draw"].append(1000 * (ready - start))
    times[f"{name}, until drawn"].append(1000 * (time.perf_counter() - start))
    for _frame in range(3):
        driver.wait(1)


def open_screens(driver, times):
    for ways in _WAYS:
        *before, last = ways[_IS_THE_RELEASE]
        (driver.app if _IS_THE_RELEASE else driver).go_home()
        driver.press_each(*before)
        finger = Finger(driver.aim_at(driver.buttons[last]))
        driver.wait(0.2)  # the release's ScrollView passes a touch on a moment later
        time_the_answer(driver, finger, times, "a screen")


def make_moves(driver, rng, times):
    while len((position := random_position(rng, 78, 14)).table) != _SETS:
        pass
    driver.sit_at(in_play(format_table(position.table), format_tiles(position.rack), "1R 2A"))
    for _move in range(12):
        layout = driver.layout
        finger = Finger(driver.at(rng.choice(layout.scene.rack.pieces)))
        finger.slide(layout.rows[rng.choice(layout.scene.rows).id].center)
        time_the_answer(driver, finger, times, "a move")
        assert driver.layout.scene.rows != layout.scene.rows or "trece" in driver.text


if __name__ == "__main__":
    rng, times = Random(int(sys.argv[1])), defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver.launch(Path(folder))
        for _pass in range(_PASSES):
            open_screens(driver, times)
            make_moves(driver, rng, times)
        driver.close()
    print(json.dumps(times))
