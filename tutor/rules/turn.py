"""A player's position, and the judgement of the table that they leave."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tutor.rules.faults import Fault, Problem, row_faults
from tutor.rules.opening import points_toward_opening, total_opening_points
from tutor.rules.rulesets import REGLAMENTO, RuleSet
from tutor.rules.tiles import Table, Tiles, flatten, shared, without


@dataclass(frozen=True)
class Position:
    table: Table
    rack: Tiles
    opened: bool = True
    rules: RuleSet = REGLAMENTO

    def laid(self, after: Table) -> Tiles:
        return without(flatten(after), flatten(self.table))


def rows_not_in(table: Table, other: Table) -> Table:
    """The rows of `table` that `other` lacks, whatever the order of their tiles."""
    return tuple(table[index] for index in indexes_not_in(table, other))


def indexes_not_in(table: Table, other: Table) -> list[int]:
    unmatched = Counter(tuple(sorted(row)) for row in other)
    different = []
    for index, row in enumerate(table):
        key = tuple(sorted(row))
        if unmatched[key]:
            unmatched[key] -= 1
        else:
            different.append(index)
    return different


def judge(position: Position, after: Table) -> list[Fault]:
    """Every fault of the turn that leaves the table as `after`; none if it is legal."""
    faults = [fault for row in after for fault in row_faults(row)]
    laid = position.laid(after)
    if taken := without(flatten(position.table), flatten(after)):
        faults.append(Fault("K4", Problem.TAKEN_FROM_TABLE, taken))
    if foreign := without(laid, position.rack):
        faults.append(Fault("K3", Problem.NOT_IN_RACK, foreign))
    if not laid:
        faults.append(Fault("K3", Problem.NOTHING_LAID))
    if not position.opened:
        faults.extend(_opening_faults(position, after))
    return faults


def opening_so_far(position: Position, after: Table) -> int:
    """The points that count toward the opening in the turn that leaves `after`."""
    rules = position.rules
    own = shared(position.laid(after), position.rack)
    if not rows_not_in(position.table, after):
        as_they_lie = total_opening_points(rows_not_in(after, position.table), rules)
        if as_they_lie >= rules.points_to_open or not rules.table_in_opening_turn:
            return as_they_lie
    # The opening's melds may have been rearranged since they were laid (R12, R13).
    return points_toward_opening(own, rules)


def _opening_faults(position: Position, after: Table) -> Iterator[Fault]:
    rules, laid = position.rules, position.laid(after)
    touched = rows_not_in(position.table, after)
    points = opening_so_far(position, after)
    is_short = points < rules.points_to_open
    if is_short and laid:
        yield Fault("R9", Problem.OPENING_TOO_SMALL, laid, points=points)
        changed = [row for row in rows_not_in(after, position.table) if shared(row, laid)]
        borrowed = without(flatten(changed), laid)
        if borrowed and total_opening_points(changed, rules) >= rules.points_to_open:
            yield Fault("R10", Problem.OPENING_BORROWS, borrowed)
    if touched and (is_short or not rules.table_in_opening_turn):
        yield Fault("R12", Problem.TABLE_BEFORE_OPENING, flatten(touched), touched[0])
