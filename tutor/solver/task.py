"""What a search is asked to do, and what it answers."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from tutor.rules.tiles import Table, Tile

IMPOSSIBLE = 10**9

# Called now and then during a search. It may yield the processor, or raise to cancel.
Checkpoint = Callable[[], None]
# Told how many parts of a long task are done, and of how many. It too may raise to cancel.
Progress = Callable[[int, int], None]


def untold(_done: int, _total: int) -> None:
    """The progress of a task that nobody watches."""


def carry_on() -> None:
    """The checkpoint of a search that nothing waits for."""


class Task(NamedTuple):
    """Put every required tile, and the most worth in optional ones, into melds."""

    required: Counter[Tile]
    optional: Counter[Tile]
    worth: Callable[[Tile], int]


class Solution(NamedTuple):
    cost: int  # the worth of the tiles that it leaves out
    table: Table
