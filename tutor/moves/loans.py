"""A good set that was made with tiles that another could not spare."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from tutor.moves.mending import as_melds
from tutor.rules.melds import SHORTEST, is_meld, tidy
from tutor.rules.tiles import Table, Tile, Tiles, contains, flatten, shared, without
from tutor.rules.turn import Position, indexes_not_in, rows_not_in


class BadLoan(NamedTuple):
    """Rows are named by their indexes in the table as it lies."""

    lender: Tiles  # as the turn found it
    remains: tuple[int, ...]  # what is left of it
    missed: Tiles  # the fewest of the lent tiles that would make it whole
    takers: tuple[int, ...]  # the good sets that have them

    def left(self, table: Table) -> Tiles:
        return flatten(table[index] for index in self.remains)

    def mended_with(self, tiles: Tiles, table: Table) -> Table | None:
        """The table, once the lender has also those."""
        melds = as_melds(self.left(table) + tiles)
        others = (row for index, row in enumerate(table) if index not in self.remains)
        return melds and (*others, *melds)

    def repaid(self, table: Table, laid: Tiles) -> tuple[Tiles, Table]:
        """The rack's tiles that have no set once the lender has its own again, and the table."""
        rows, owed, own = list(table), self.missed, list[Tile]()
        for index in self.takers:
            rest = without(table[index], owed)
            owed = without(owed, table[index])
            leaving = () if is_meld(rest) else shared(rest, without(laid, own))
            own += leaving
            rows[index] = tidy(without(rest, leaving))
        return tuple(own), tuple(filter(None, self.mended_with(self.missed, tuple(rows)) or ()))


def bad_loan(position: Position, table: Table) -> BadLoan | None:
    """Of several, the one that takes the fewest tiles to put right."""
    laid = position.laid(table)
    changed = indexes_not_in(table, position.table)
    found = (
        loan
        for lender in rows_not_in(position.table, table)
        if not any(contains(table[index], lender) for index in changed)
        for loan in _loans_of(lender, table, changed, laid)
    )

    def cost(loan: BadLoan) -> tuple[int, int]:
        return len(loan.missed), sum(len(shared(table[index], laid)) for index in loan.takers)

    return min(found, key=cost, default=None)


def _loans_of(lender: Tiles, table: Table, changed: list[int], laid: Tiles) -> Iterator[BadLoan]:
    lent, remains = lender, list[int]()
    # A broken row has the first claim to a twin.
    for index in sorted(changed, key=lambda each: (is_meld(table[each]), -len(table[each]))):
        row = table[index]
        kept, added = shared(row, lent), without(row, lent)
        if is_meld(row):
            is_a_piece = len(kept) >= SHORTEST
        else:
            is_a_piece = bool(kept) and contains(laid, added) and is_meld(lender + added)
        if is_a_piece:
            remains.append(index)
            lent = without(lent, kept)
    if all(is_meld(table[index]) for index in remains):
        return
    good = [index for index in changed if index not in remains and is_meld(table[index])]
    left = flatten(table[index] for index in remains)
    for count in range(1, SHORTEST):
        for missed in combinations(lent, count):
            takers = [next((i for i in good if tile in table[i]), None) for tile in missed]
            if None not in takers and as_melds(left + missed):
                distinct = dict.fromkeys(index for index in takers if index is not None)
                yield BadLoan(lender, tuple(remains), missed, tuple(distinct))
