"""Kills a process that is making moves as fast as it can save them, and checks what is left."""

import os
import shutil
import signal
import time
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

from tests.support.windows import context_in
from tutor.activity.board.drops import InRack, NewRow, Spot
from tutor.activity.board.shelving import Tiers
from tutor.activity.learn.lesson import LessonRun
from tutor.activity.match.run import MatchRun
from tutor.rules.match import Match
from tutor.rules.rulesets import REGLAMENTO
from tutor.storage.database import Database
from tutor.storage.matches import SavedMatch, Seat

_TWO_PEOPLE = (Seat(name="Uno"), Seat(name="Dos"))


def _resume(database, is_lesson):
    """The activity as the app would open it, and its desk."""
    context = context_in(database)
    store = context.store
    if is_lesson:
        if store.lessons.progress("turno").step is None:
            store.lessons.save_place("turno", "catorce")
        run = LessonRun(context, context.course.find("turno"))
        return run, run.attempt.desk
    new = SavedMatch(_TWO_PEOPLE, Match.start(2, 0, REGLAMENTO, Random(0)))
    run = MatchRun(context, store.matches.latest() or new)
    run.loop.uncover()
    return run, run.loop.desk


def _state(run, desk):
    return len(run.loop.game.turns) if isinstance(run, MatchRun) else 0, desk.draft.saved


def _move(run, desk, rng):
    pieces = desk.draft.rack.pieces
    if len(pieces) < 8:
        desk.restart()
    elif isinstance(run, MatchRun) and len(run.loop.game.pool) > 2 and rng.random() < 0.03:
        run.loop.draw()
        run.loop.hand_over()
        run.loop.uncover()
    else:
        desk.draft.whole_rack = desk.draft.whole_rack.fitted(Tiers(2, 32))
        spot = Spot(rng.randrange(2), rng.randrange(30))
        desk.move((rng.choice(pieces),), rng.choice([NewRow(), InRack(spot)]))


def _victim(folder, is_lesson, seed, pipe):
    database, rng = Database(folder), Random(seed)
    run, desk = _resume(database, is_lesson)
    for number in count():
        os.write(pipe, b".")
        _move(run, desk, rng)
        if number % 10 == 9:
            database.back_up()


def _finished_moves(folder, is_lesson, seed, seconds):
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            _victim(folder, is_lesson, seed, writing)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb", buffering=0) as pipe:
        pipe.read(1)
        time.sleep(seconds)
        os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL, "it died by itself"
        return len(pipe.read())


def main(folder, kills):
    """An unkilled twin makes the same moves, and says what the victim should have left."""
    rng = Random(1)
    for kill in range(kills):
        is_lesson, own, twin = kill % 2, Path(folder, "victim"), Path(folder, f"twin-{kill}")
        if own.exists():
            shutil.copytree(own, twin)
        done = _finished_moves(own, is_lesson, kill, rng.uniform(0, 0.03))
        with closing(Database(twin)) as database:
            (run, desk), moves = _resume(database, is_lesson), Random(kill)
            states = [_state(run, desk)]
            for _move_number in range(done + 1):
                _move(run, desk, moves)
                states.append(_state(run, desk))
        with closing(Database(own)) as database:
            assert not database.troubles
            # The move that was being made may have been saved too.
            assert _state(*_resume(database, is_lesson)) in states[-2:], kill
    print(f"{kills} kills, nothing lost")
