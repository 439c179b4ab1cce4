"""What a hand must do to turn one table into another."""

from enum import Enum
from itertools import product
from typing import NamedTuple

from tutor.rules.tiles import Table, Tiles, contains, flatten, shared, without


class Manner(Enum):
    """How a gesture is made. The values are a lesson's `dedo`."""

    DRAG = "arrastrar"
    TAP = "tocar"
    CUT = "cortar"


class Gesture(NamedTuple):
    """Tiles that go together from one place to another. Rows are named by their indexes."""

    tiles: Tiles
    source: int | None  # None is the rack
    onto: int | None  # None is a new row
    goal: Tiles  # what the row that takes them is to become


def gestures(table: Table, target: Table, origins: dict[int, int] | None = None) -> list[Gesture]:
    """Those from the rack come first. `origins` says which old row each new one goes on being."""
    origins = _origins(table, target) if origins is None else origins
    staying = {old: shared(table[old], target[new]) for new, old in origins.items()}
    spare: dict[int | None, Tiles] = {None: without(flatten(target), flatten(table))}
    spare |= {old: without(row, staying.get(old, ())) for old, row in enumerate(table)}
    found = []
    lacking = [
        without(goal, staying[origins[n]]) if n in origins else goal
        for n, goal in enumerate(target)
    ]
    # Of twins, the rack's goes where the rack alone is enough.
    for new in sorted(range(len(target)), key=lambda n: not contains(spare[None], lacking[n])):
        onto, goal, wanted = origins.get(new), target[new], lacking[new]
        while wanted:
            source = max(spare, key=lambda each: len(shared(spare[each], wanted)))
            tiles = shared(spare[source], wanted)
            spare[source], wanted = without(spare[source], tiles), without(wanted, tiles)
            found.append(Gesture(tiles, source, onto, goal))
    return sorted(found, key=lambda gesture: gesture.source is not None)


def effort(table: Table, target: Table) -> tuple[int, int]:
    """The gestures that it takes, and the tiles that they carry."""
    needed = gestures(table, target)
    return len(needed), sum(len(gesture.tiles) for gesture in needed)


def _origins(table: Table, target: Table) -> dict[int, int]:
    """For each row of `target`, the row of `table` that it keeps the most of."""
    pairs = []
    for (old, row), (new, goal) in product(enumerate(table), enumerate(target)):
        if not set(row).isdisjoint(goal):
            kept = len(shared(row, goal))
            changes = len(row) + len(goal) - 2 * kept
            pairs.append((changes > 0, -kept, changes, old, new))
    origins: dict[int, int] = {}
    for *_likeness, old, new in sorted(pairs):
        if new not in origins and old not in origins.values():
            origins[new] = old
    return origins
