"""From a position to the tasks that a search can solve. An opening turn may take several."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from tutor.rules.opening import openings
from tutor.rules.tiles import Table, Tile, Tiles, contains, flatten, without
from tutor.rules.turn import Position
from tutor.solver.task import Checkpoint, Task


class Plan(NamedTuple):
    """A task, and melds that are set aside from it as they are."""

    task: Task
    fixed: Table = ()


class Planner(NamedTuple):
    position: Position
    including: Tiles
    worth: Callable[[Tile], int]
    checkpoint: Checkpoint

    @property
    def may_use_table(self) -> bool:
        return self.position.opened or self.position.rules.table_in_opening_turn

    def as_if_opened(self) -> Plan:
        """No legal turn does better than its best, which most of the time holds an opening."""
        return self.laying(()) if self.may_use_table else self._beside(())

    def with_each_opening(
        self, trait: Callable[[Table], Hashable] = lambda _melds: 0
    ) -> Iterator[Plan]:
        """Of openings of the same tiles one is enough, unless they differ in `trait`."""
        distinct: dict[tuple[Tiles, Hashable], Table] = {}
        for opening in openings(self.position.rack, self.position.rules):
            self.checkpoint()
            distinct.setdefault((tuple(sorted(flatten(opening))), trait(opening)), opening)
        tried: list[Tiles] = []
        for opening in sorted(distinct.values(), key=lambda melds: len(flatten(melds))):
            self.checkpoint()
            tiles = flatten(opening)
            if not self.may_use_table:
                yield self._beside(opening)
            # Requiring more tiles than an opening already tried cannot do better.
            elif not any(contains(tiles, smaller) for smaller in tried):
                tried.append(tiles)
                yield self.laying(tiles)

    def laying(self, opening: Tiles) -> Plan:
        """The opening's tiles must be laid, but may end up anywhere on the table."""
        committed = Counter(opening) | Counter(self.including)
        required = Counter(flatten(self.position.table)) + committed
        return Plan(Task(required, Counter(self.position.rack) - committed, self.worth))

    def _beside(self, opening: Table) -> Plan:
        """The table and the opening's melds stay as they are."""
        required = Counter(without(self.including, flatten(opening)))
        optional = Counter(without(self.position.rack, flatten(opening))) - required
        return Plan(Task(required, optional, self.worth), self.position.table + opening)
