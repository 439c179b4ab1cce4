"""The one gate through which tiles that someone typed become a position."""

from collections import Counter
from collections.abc import Iterable

from tutor.rules.faults import Fault, row_faults
from tutor.rules.melds import tidy
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import COPIES, Table, Tile, Tiles, flatten
from tutor.rules.turn import Position


class ImpossiblePosition(ValueError):
    def __init__(self, too_many: Tiles, faults: list[Fault]) -> None:
        super().__init__(too_many, faults)
        self.too_many = too_many
        self.faults = faults


def beyond_the_box(tiles: Iterable[Tile]) -> Tiles:
    """The tiles of which there are more than a box holds (R1)."""
    return tuple(tile for tile, count in Counter(tiles).items() if count > COPIES)


def checked_position(table: Table, rack: Tiles, opened: bool, rules: RuleSet) -> Position:
    too_many = beyond_the_box(flatten(table) + rack)
    faults = [fault for row in table for fault in row_faults(row)]
    if too_many or faults:
        raise ImpossiblePosition(too_many, faults)
    return Position(tuple(map(tidy, table)), rack, opened, rules)
