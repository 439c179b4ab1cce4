"""Plays that are proven to break the fewest melds, for an opened position. A puzzle needs that."""

from collections import Counter
from collections.abc import Callable

from tutor.rules.tiles import Table, Tile, Tiles, flatten, without
from tutor.rules.turn import Position
from tutor.solver.ordering import in_table_order
from tutor.solver.task import Checkpoint, Task
from tutor.solver.tidy.search import TidySearch

_BUDGET = 20_000  # steps


class Unproven(Exception):
    """The search ran out of its budget."""


def tidiest_leaving(
    position: Position,
    worth: Callable[[Tile], int],
    left: int,
    checkpoint: Checkpoint,
    including: Tiles = (),
) -> Table | None:
    """Of the plays that leave that much worth in the rack, which is the least that any can."""
    required = Counter(flatten(position.table) + including)
    task = Task(required, Counter(without(position.rack, including)), worth)
    search = TidySearch(task, position.table, left, checkpoint)
    found = search.best(_BUDGET)
    if search.is_out_of_budget:
        raise Unproven
    return in_table_order(found.table, position.table) if found else None


def tidiest_with(tile: Tile, position: Position, checkpoint: Checkpoint) -> Table | None:
    """Of the plays that lay that tile, however many others they lay."""
    return tidiest_leaving(position, lambda _tile: 0, 0, checkpoint, (tile,))
