"""The day's puzzle: the same on every device, easy on Monday and hard on Sunday."""

from datetime import date
from random import Random

from tutor.solver.task import Checkpoint, carry_on
from tutor.training.exercise import Ask, Exercise
from tutor.training.making import Clutter, Order, make_exercise

_WEEK = (
    Order(Ask.EMPTY_RACK, 1),
    Order(Ask.TILE, 2),
    Order(Ask.MAXIMUM, 2, Clutter.MIDDLING),
    Order(Ask.EMPTY_RACK, 3),
    Order(Ask.TILE, 3, Clutter.FULL),
    Order(Ask.EMPTY_RACK, 4, Clutter.FULL),
    Order(Ask.TILE, 5, Clutter.FULL),
)


def puzzle_of(day: date, checkpoint: Checkpoint = carry_on) -> Exercise:
    return make_exercise(_WEEK[day.weekday()], Random(day.toordinal()), checkpoint)
