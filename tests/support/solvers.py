"""Simulated learners that really solve a position, with few techniques and a limited search."""

from itertools import islice
from typing import NamedTuple

from tutor.moves.move import Technique
from tutor.moves.singles import single_moves
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import JOKER, without
from tutor.rules.turn import Position
from tutor.solver.best import Aim, best_play
from tutor.training import asks
from tutor.training.making import make_exercise
from tutor.training.rating import ORDERS, Rating, order_of


class Solver(NamedTuple):
    hardest: Technique
    span: int  # how many of the table's melds it can hold in mind
    glances: int  # in one try
    tries: int

    def solves(self, exercise, rng):
        if not exercise.solution:
            return True  # it makes no illegal play, so it finds none and draws
        return any(self._try(exercise, rng) for _try in range(self.tries))

    def _try(self, exercise, rng):
        start, table = exercise.position, exercise.position.table
        for _glance in range(self.glances):
            rack = without(start.rack, start.laid(table))
            focus = exercise.tile or rng.choice(rack)
            # It looks mostly at melds of the numbers near one of its tiles.
            near = sorted(table, key=lambda row: _distance(row, focus) + rng.uniform(0, 5))
            seen, rest = tuple(near[: self.span]), tuple(near[self.span :])
            if after := self._play(Position(seen, rack), rng):
                table = after + rest
                if _is_enough(exercise, table):
                    return True
        return False

    def _play(self, seen, rng):
        if self.hardest is Technique.REBUILD:
            play = best_play(seen, rng.choice(list(Aim)), tidy=False)
            return play and play.table
        moves = list(islice(single_moves(seen.table, seen.rack, self.hardest, seen.table), 12))
        return rng.choice(moves).table if moves else None


def _distance(row, tile):
    return 0 if JOKER in (tile, *row) else min(abs(each.number - tile.number) for each in row)


def _is_enough(exercise, table):
    start = exercise.position
    laid, best = start.laid(table), start.laid(exercise.solution)
    if exercise.ask is asks.POINTS:
        return rack_points(laid, start.rules) >= rack_points(best, start.rules)
    if exercise.ask is asks.TILE:
        return exercise.tile in laid
    return exercise.ask is asks.ANY or len(laid) >= len(best)


SOLVERS = {
    "weak": Solver(Technique.TAKE, span=3, glances=8, tries=2),
    "middling": Solver(Technique.JOKER, span=4, glances=10, tries=4),
    "strong": Solver(Technique.REBUILD, span=5, glances=10, tries=4),
}


def practise(solver, count, rng):
    """As in the app, the next is picked before this one is answered."""
    rating, history = Rating(), []
    ahead = rating.pick(ORDERS, [], rng)
    for _exercise in range(count):
        order = ahead
        ahead = rating.pick(ORDERS, [*(o.ask for o, _solved in history), order.ask], rng)
        exercise = make_exercise(order, rng)
        is_solved = solver.solves(exercise, rng)
        rating = rating.after(order_of(exercise), is_solved)
        history.append((order, is_solved))
    return history
