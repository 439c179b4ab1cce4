"""Frame times at 1280x800: a drag beside bare rectangles, and a thinking bot beside none.

python -m benchmarks.frames
"""

import tempfile
import threading
import time
from itertools import cycle
from math import cos, sin, tau
from pathlib import Path
from random import Random
from statistics import median, quantiles

from tests.support.driver import Driver, Finger
from tests.support.headless import WINDOW  # isort: split

from kivy.clock import Clock
from kivy.graphics import Color, Rectangle
from kivy.graphics.opengl import glFinish
from kivy.uix.widget import Widget

from tests.support.positions import random_position
from tests.support.tour import crowded_game
from tutor.activity.worker import Jobs
from tutor.solver.best import best_play
from tutor.ui.geometry.atlas import cell_of
from tutor.ui.render import paint

# Short rounds, so that the machine's moods fall on all alike.
_FRAMES = 100
_ROUNDS = 15


def frame_times(move):
    times = []
    for frame in range(_FRAMES):
        start = time.perf_counter()
        angle = tau * frame / _FRAMES
        move((640 + 500 * cos(angle), 450 + 180 * sin(2 * angle)))
        Clock.tick()
        Clock.tick_draw()
        WINDOW.dispatch("on_draw")
        glFinish()
        times.append(1000 * (time.perf_counter() - start))
    return times


def dragging(driver):
    finger = Finger(driver.at(driver.layout.scene.rack.pieces[0]))
    times = frame_times(finger.slide)
    finger.slide((640, 795))
    finger.lift()
    return times


def bare_rectangles(driver):
    """The same tiles in the same places, and nothing else."""
    places, bare = list(driver.layout.pieces.items()), Widget()
    with bare.canvas:
        Color(1, 1, 1)
        for piece, rect in (places * 2)[:106]:
            texture = paint.cell_texture(cell_of(piece.tile), rect.width)
            last = Rectangle(pos=rect.pos, size=rect.size, texture=texture)
    WINDOW.remove_widget(driver.app.root)
    WINDOW.add_widget(bare)
    times = frame_times(lambda point: setattr(last, "pos", point))
    WINDOW.remove_widget(bare)
    WINDOW.add_widget(driver.app.root)
    return times


def dragging_while_thinking(driver):
    """The worker never rests: it goes from one crowded position to the next."""
    rng, enough = Random(1), threading.Event()
    positions = cycle([random_position(rng, 70, 25) for _position in range(50)])

    def think(checkpoint):
        while not enough.is_set():
            best_play(next(positions), checkpoint=checkpoint)

    Jobs(driver.app.context.worker).think(think, lambda _answer: None)
    times = dragging(driver)
    enough.set()
    driver.wait(0)
    return times


def main():
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver.launch(Path(folder))
        driver.sit_at(crowded_game(Random(1), 14))
        bare, drag, thinking = [], [], []
        for _round in range(_ROUNDS):
            bare += bare_rectangles(driver)
            drag += dragging(driver)
            thinking += dragging_while_thinking(driver)
        driver.close()
    ours, floor = median(drag), median(bare)
    print(f"drag frame {ours:.2f} ms, 106 bare rectangles {floor:.2f} ms: {ours / floor:.2f}x")
    busy, idle = (quantiles(times, n=20)[-1] for times in (thinking, drag))
    print(f"95th percentile while thinking {busy:.2f} ms, idle {idle:.2f} ms: {busy / idle:.2f}x")


if __name__ == "__main__":
    main()
