"""What the search is asked to do, and what it counts as cost."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from tutor.rules.tiles import Table, Tile

# Breaking a table meld costs 12, so that a group's 3 or 4 colours can each bear a share.
BREAK_COST = 12
# A tile left in the rack costs more than breaking all 35 melds that a table can hold.
LEAVE_COST = 36 * BREAK_COST
IMPOSSIBLE = 10**9

# Called now and then during a search. It may yield the processor, or raise to cancel.
Checkpoint = Callable[[], None]


@dataclass(frozen=True)
class Task:
    """Put every required tile, and the most worth in optional ones, into melds."""

    required: Counter[Tile]
    optional: Counter[Tile]
    worth: Callable[[Tile], int]
    keep: Table = ()  # melds to leave whole where that costs no tile

    def cost_of_leaving(self, tile: Tile) -> int:
        return self.worth(tile) * LEAVE_COST
