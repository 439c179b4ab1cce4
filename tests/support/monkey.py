"""Random taps, drags, resizes and keys over the whole app, checking that no tile is lost.

python -m tests.support.monkey ACTIONS SEED

Searches overlap the gestures, and for stretches of actions they are held back altogether.
"""

import sys
import tempfile
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from random import Random
from unittest.mock import patch

from tests.support.driver import KEYS, Driver, Finger
from tests.support.headless import WINDOW
from tests.support.tour import PHONES, SIZES
from tutor.activity.board.pieces import pieces_in, tiles_of
from tutor.activity.folders import FolderBrowser
from tutor.activity.match.run import MatchRun
from tutor.rules.tiles import BOX, flatten

# Or it would hardly get past the first steps of anything.
_WAYS_ON = {"Pista", "Ver solución", "Ver lo que sigue", "Jugar"}
_STRETCH = 6
_TEXTS = ("Ana ", "[b]**{7R}** ", "ñ" * 70, "'; --")
_WAYS_OUT = {"Menú", "Volver", "Reglas", "Ajustes"}


class Monkey:
    def __init__(self, driver, seed, folder):
        """It keeps to `folder` when it opens and saves files."""
        self._folder = folder
        self._driver, self._rng = driver, Random(seed)
        driver.overlaps = True
        self._fingers, self._tried = [], set()
        self.visits = Counter()
        self.overlaps = 0  # the actions made while a job was pending

    def run(self, actions):
        weights = {
            self._press: 400,
            self._tap: 180,
            self._drag: 180,
            self._meddle: 80,
            self._wait: 100,
            self._key: 40,
            self._resize: 8,
            self._back: 14,
            self._pause: 3,
        }
        chosen = self._rng.choices(list(weights), list(weights.values()), k=actions)
        for start in range(0, actions, _STRETCH):
            with self._driver.slow_worker() if self._rng.random() < 0.3 else nullcontext():
                for action in chosen[start : start + _STRETCH]:
                    self._keep_to_the_folder()
                    self.overlaps += bool(self._driver.app.context.worker.unfinished)
                    self.visits[self._driver.screen_name] += 1
                    action()
                    self._driver.wait(0.05)
                    self._count_tiles()
        for finger in self._fingers:
            finger.lift()
        self._fingers.clear()

    def _keep_to_the_folder(self):
        files, navigator = self._driver.app.device.files, self._driver.app.context.navigator
        if files.folder != self._folder:
            files.folder = self._folder
            for browser in [each for each in navigator.stack if isinstance(each, FolderBrowser)]:
                navigator.leave(browser)

    def _point(self):
        board, rng = self._driver.screen.board, self._rng
        if board and board.layout.pieces and rng.random() < 0.75:
            return rng.choice([*board.layout.pieces.values(), *board.layout.rows.values()]).center
        return rng.uniform(0, WINDOW.width), rng.uniform(0, WINDOW.height)

    def _press(self):
        if self._driver.screen.field and self._rng.random() < 0.7:
            self._driver.type(self._rng.choice(_TEXTS) + str(self._rng.randrange(99)))
            return
        buttons, screen = list(self._driver.buttons.values()), self._driver.screen_name
        weights = [
            self._appeal(button) * (1 if (screen, button.name) in self._tried else 6)
            for button in buttons
        ]
        (button,) = self._rng.choices(buttons, weights)
        self._tried.add((screen, button.name))
        self._driver.tap(self._driver.scroll_to(button).center)

    def _appeal(self, button):
        if button.name in _WAYS_OUT:
            return 0.15
        return 12 if button.is_primary else 5 if button.name in _WAYS_ON else 1

    def _tap(self):
        Finger(self._point()).lift()

    def _drag(self):
        self._driver.drag(self._point(), self._point(), hold=self._rng.choice((0, 0, 1)))

    def _meddle(self):
        """Other fingers come down, move and leave in the middle of everything else."""
        choice = self._rng.random()
        if not self._fingers or choice < 0.2:
            self._fingers.append(Finger(self._point()))
        elif choice < 0.45:
            self._rng.choice(self._fingers).slide(self._point())
        else:
            self._fingers.pop(0).lift()

    def _wait(self):
        for _frame in range(4):
            self._driver.wait(2)

    def _key(self):
        key = self._rng.choice([*(name for name in KEYS if name != "back"), "z", "5", "\b"])
        self._driver.key(key, *self._rng.choice([(), (), ("shift",), ("ctrl",)]))

    def _resize(self):
        odd = self._rng.randint(360, 1500), self._rng.randint(360, 1500)
        self._driver.resize(
            self._rng.choice([*SIZES, *PHONES, odd, odd]), self._rng.choice((1, 1, 2))
        )

    def _back(self):
        self._driver.key("back")

    def _pause(self):
        self._driver.pause()

    def _count_tiles(self):
        screen = self._driver.screen
        if screen.board is None:
            return
        scene = screen.board.layout.scene
        pieces = pieces_in(scene.rows) + (scene.rack.pieces if scene.rack else ())
        assert sorted(pieces) == sorted(screen.board.layout.pieces), "a piece is doubled"
        if hand := screen.board.hand:
            draft = hand.desk.draft
            in_play = flatten(draft.table) + tiles_of(draft.rack.pieces)
            assert sorted(in_play) == sorted(flatten(draft.position.table) + draft.position.rack)
        loop = screen.activity.loop if isinstance(screen.activity, MatchRun) else None
        if loop and not (loop.beat or loop.is_covered):
            game, seat = loop.game, loop.seat
            others = flatten(game.racks[:seat] + game.racks[seat + 1 :])
            assert sorted(tiles_of(pieces) + others + game.pool) == sorted(BOX)


if __name__ == "__main__":
    count, seed = map(int, sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(Driver.launch(Path(folder), seed=seed), seed, Path(folder))
        with patch("webbrowser.open"):
            monkey.run(count)
    print(dict(monkey.visits), f"{monkey.overlaps} actions overlapped a job")
