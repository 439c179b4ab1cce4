"""A play as its separate parts: rows that pass tiles to one another belong to one."""

from typing import NamedTuple

from tutor.moves.gestures import Gesture, gestures
from tutor.rules.tiles import Table, Tile, Tiles, contains, flatten, numbered, shared, without
from tutor.rules.turn import rows_not_in
from tutor.solver.ordering import in_table_order, successors


class Part(NamedTuple):
    old: Table  # the rows that it changes
    new: Table
    flows: tuple["TileFlow", ...]

    @property
    def laid(self) -> Tiles:
        return flatten(flow.tiles for flow in self.flows if not flow.source)

    @property
    def broken(self) -> Table:
        """The old rows that give tiles away."""
        return tuple(dict.fromkeys(flow.source for flow in self.flows if flow.source))


class TileFlow(NamedTuple):
    """Tiles that end in the row `goal`. An empty `source` is the rack; an empty `onto`, no row."""

    tiles: Tiles
    source: Tiles
    onto: Tiles
    goal: Tiles


def only_the_part_with(tile: Tile, table: Table, after: Table) -> Table:
    """The play, less the parts that do not lay that tile."""
    part = next(part for part in parts_of(table, after) if tile in part.laid)
    return in_table_order(rows_not_in(table, part.old) + part.new, table)


def _origins(old: Table, new: Table) -> dict[int, int]:
    """A broken row goes on as the one that has most of its numbers, whoever gets its joker."""
    origins = {later: earlier for earlier, later in successors(old, new).items()}
    for later, earlier in list(origins.items()):
        kept = [len(shared(numbered(old[earlier]), row)) for row in new]
        free = (index for index in range(len(new)) if index not in origins)
        likest = max((later, *free), key=kept.__getitem__)
        if not contains(new[later], old[earlier]):
            origins[likest] = origins.pop(later)
    return origins


def parts_of(table: Table, after: Table) -> list[Part]:
    """The one that breaks the most rows comes first."""
    old, new = rows_not_in(table, after), rows_not_in(after, table)
    groups: list[tuple[set[int], list[Gesture]]] = []
    for gesture in gestures(old, new, _origins(old, new)):
        # Old rows go by their indexes, and new ones by negative numbers.
        goal = next(~index for index, row in enumerate(new) if row is gesture.goal)
        rows = {goal, *(index for index in (gesture.source, gesture.onto) if index is not None)}
        linked = [group for group in groups if group[0] & rows]
        groups = [group for group in groups if group not in linked]
        groups.append(
            (rows.union(*(g[0] for g in linked)), [*(x for g in linked for x in g[1]), gesture])
        )

    def row(index: int | None) -> Tiles:
        return () if index is None else old[index]

    parts = []
    for rows, made in groups:
        before = tuple(old[index] for index in sorted(rows) if index >= 0)
        # A row that only gives tiles is the goal of no gesture.
        left = (
            without(row(i), flatten(g.tiles for g in made if g.source == i))
            for i in rows
            if i >= 0 and all(g.onto != i for g in made)
        )
        goals = (*(new[~index] for index in sorted(rows) if index < 0), *filter(None, left))
        flows = tuple(TileFlow(g.tiles, row(g.source), row(g.onto), g.goal) for g in made)
        parts.append(Part(before, goals, flows))
    return sorted(parts, key=lambda part: (-len(part.broken), -len(part.laid)))
