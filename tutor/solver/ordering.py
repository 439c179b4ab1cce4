"""Which meld of a new table continues which meld of the old one."""

from tutor.rules.melds import readings
from tutor.rules.tiles import Table, Tiles, contains, shared, without


def successors(before: Table, after: Table) -> dict[int, int]:
    """Maps indexes of `before` to indexes of `after`, one to one.

    As many melds as possible go to one that holds them whole; the others, to the one that
    has most of their tiles.
    """
    homes = [
        sorted(
            (j for j, new in enumerate(after) if contains(new, old)), key=lambda j: len(after[j])
        )
        for old in before
    ]
    tenants: dict[int, int] = {}

    def house(old: int, visited: set[int]) -> bool:
        for new in sorted(homes[old], key=lambda home: home in tenants):
            if new not in visited:
                visited.add(new)
                if new not in tenants or house(tenants[new], visited):
                    tenants[new] = old
                    return True
        return False

    longest_first = sorted(range(len(before)), key=lambda old: -len(before[old]))
    broken = [old for old in longest_first if not house(old, set())]
    overlaps = sorted(
        (-len(shared(before[old], row)), old, new)
        for old in broken
        for new, row in enumerate(after)
        if new not in tenants
    )
    for overlap, old, new in overlaps:
        if overlap and new not in tenants and old not in tenants.values():
            tenants[new] = old
    return {old: new for new, old in tenants.items()}


def melds_left_whole(before: Table, after: Table) -> int:
    """Unchanged, or only added to. Of two that were merged, one counts."""
    return sum(contains(after[new], before[old]) for old, new in successors(before, after).items())


def in_table_order(after: Table, before: Table) -> Table:
    """`after` as a person would leave it: old melds in their places, new ones at the end."""
    following = successors(before, after)
    kept = [_ordered_like(after[new], before[old]) for old, new in sorted(following.items())]
    added = [row for index, row in enumerate(after) if index not in following.values()]
    return (*kept, *added)


def _ordered_like(meld: Tiles, old: Tiles) -> Tiles:
    staying = shared(old, meld)
    as_it_was = staying + without(meld, staying)
    is_valid_order = any(reading.tiles == as_it_was for reading in readings(as_it_was))
    return as_it_was if is_valid_order else meld
