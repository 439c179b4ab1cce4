"""The day's puzzle: the same on every device. The hard form grows from Monday to Sunday."""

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
_EASY_WEEK = (*[Order(asks.EMPTY_RACK, 1)] * 3, *[Order(asks.EMPTY_RACK, 2)] * 4)


def easy_puzzle_of(day: date, checkpoint: Checkpoint = carry_on) -> Exercise:
    """It has few melds, and one of them at most is broken."""
    return make_exercise(_EASY_WEEK[day.weekday()], Random(f"easy {day}"), checkpoint)


def puzzle_of(day: date, checkpoint: Checkpoint = carry_on) -> Exercise:
    return make_exercise(_WEEK[day.weekday()], Random(day.toordinal()), checkpoint)
