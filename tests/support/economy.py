"""How many gestures a play takes, with drags alone and with taps alone."""

from functools import cache, partial
from itertools import cycle, islice
from random import Random

from tests.support.driver import Driver
from tutor.activity.board.joining import joined
from tutor.activity.board.pieces import pick, table_of
from tutor.activity.steps.run import StepRun
from tutor.moves.gestures import gestures
from tutor.training.making import make_exercise
from tutor.training.rating import ORDERS


class Tallier(Driver):
    """It counts every touch on the board. Scrolling, and ending the turn, are not counted."""

    touches = 0

    def tap(self, point):
        self.touches += 1
        super().tap(point)

    def drag(self, start, end, hold=0):
        self.touches += 1
        super().drag(start, end, hold)


@cache
def puzzles_from_games(count):
    """Of every kind that the app takes from a game, in turn. Those with no play are left out."""
    orders = cycle(order for order in ORDERS if order.clutter)
    made = (make_exercise(order, Random(seed)) for seed, order in enumerate(orders))
    return list(islice((exercise for exercise in made if exercise.solution), count))


def gestures_a_tile(driver, exercise, make):
    """A tile must move if it is laid, or leaves the set that keeps the most of its own."""
    position, solution = exercise.position, exercise.solution
    driver.stand_on_home(StepRun(driver.app.context, "", exercise.as_step()))
    driver.touches = 0
    make(driver, solution)
    touches = driver.touches
    if not driver.activity.attempt.is_solved:
        driver.press("Terminar turno")
    assert driver.activity.attempt.is_solved, driver.text
    return touches / sum(len(gesture.tiles) for gesture in gestures(position.table, solution))


def by_drags(driver, after):
    """A tile at a time: holding one, to drag its whole set, is not used."""
    for pieces, row in _moves(driver, after):
        # Not yet a tile that would make two melds of the row.
        piece = min(pieces, key=lambda p: len(joined(row.pieces if row else (), (p,), 0, True)))
        driver.carry(piece, row and row.pieces[-1], across=0.9)


def by_taps(driver, after):
    """It picks as many of a set's tiles as a tap will pick, and taps where they go."""
    for pieces, row in _moves(driver, after):
        desk = driver.screen.board.hand.desk
        while pickable := [p for p in pieces if p not in desk.picked and desk.joins_the_picked(p)]:
            driver.tap_pieces([min(pickable, key=lambda piece: piece in driver.layout.on_felt)])
        if row is None:
            driver.tap(driver.new_row)
        else:
            ends = [piece for piece in row.pieces if not desk.joins_the_picked(piece)]
            driver.tap(driver.at(ends[-1]) if ends else driver.at(row.pieces[-1], across=1.25))


def _moves(driver, after):
    """What the next set lacks, and the row that is to become it. It looks again after each."""
    for _gesture in range(100):
        scene = driver.layout.scene
        needed = gestures(table_of(scene.rows), after)
        if not needed or not driver.screen.board.hand:  # a simple goal may be met on the way
            return
        first = min(needed, key=partial(_is_premature, needed, scene))
        pieces = ()
        for each in (each for each in needed if (each.onto, each.goal) == (first.onto, first.goal)):
            source = scene.rack if each.source is None else scene.rows[each.source]
            pieces += pick(each.tiles, (piece for piece in source.pieces if piece not in pieces))
        yield pieces, None if first.onto is None else scene.rows[first.onto]
    raise AssertionError(f"{after} could not be made of {driver.table}")


def _is_premature(needed, scene, gesture):
    """A row gives before it takes; and a locked table waits for the opening."""
    gives = any(each.source == gesture.onto is not None for each in needed)
    rows = (scene.rows[index].id for index in (gesture.source, gesture.onto) if index is not None)
    return not scene.locked.isdisjoint(rows), gives
