"""The day's puzzle: the same on every device, easy on Monday and hard on Sunday."""

from datetime import date
from random import Random

from tutor.solver.task import Checkpoint, carry_on
from tutor.training import asks
from tutor.training.exercise import Exercise
from tutor.training.making import Clutter, Order, make_exercise

_WEEK = (
    Order(asks.EMPTY_RACK, 1),
    Order(asks.TILE, 2),
    Order(asks.MAXIMUM, 2, Clutter.MIDDLING),
    Order(asks.EMPTY_RACK, 3),
    Order(asks.TILE, 3, Clutter.FULL),
    Order(asks.EMPTY_RACK, 4, Clutter.FULL),
    Order(asks.TILE, 5, Clutter.FULL),
)


def puzzle_of(day: date, checkpoint: Checkpoint = carry_on) -> Exercise:
    return make_exercise(_WEEK[day.weekday()], Random(day.toordinal()), checkpoint)
