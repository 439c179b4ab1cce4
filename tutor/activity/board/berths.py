"""Where a turn has left each row on the felt. It is undone and stored with the draft."""

from collections.abc import Mapping
from typing import NamedTuple

from tutor.activity.board.drops import CELLS_A_TILE, Spot
from tutor.activity.board.pieces import Rows, TileRow
from tutor.storage.drafts import SavedBerth, SavedDraft


class Berth(NamedTuple):
    spot: Spot  # of the row's first piece
    is_settled: bool = False  # else it only wishes to lie there, if there is room
    has_grown: bool = False  # where it lay, so that it may nudge a neighbour to stay there


class Berths(NamedTuple):
    cells: int  # in a line of the felt; on a felt of another width they mean nothing
    by_row: Mapping[TileRow, Berth]

    @classmethod
    def restored(cls, saved: SavedDraft, rows: Rows) -> "Berths":
        known = ((row, each) for row, each in zip(rows, saved.berths, strict=False) if each)
        by_row = {row: Berth(Spot(line, cell), *state) for row, (line, cell, *state) in known}
        return cls(saved.felt_cells, by_row)

    def saved(self, rows: Rows) -> tuple[SavedBerth | None, ...]:
        berths = map(self.by_row.get, rows)
        return tuple(each and (*each.spot, each.is_settled, each.has_grown) for each in berths)

    def after(self, rows: Rows) -> "Berths":
        """Each changed row wishes to lie where its pieces need not move."""
        berths = {row: self.by_row.get(row) or self._former(row) for row in rows}
        return Berths(self.cells, {row: berth for row, berth in berths.items() if berth})

    def wishing(self, row: TileRow, spot: Spot) -> "Berths":
        return Berths(self.cells, {**self.by_row, row: Berth(spot)})

    def _former(self, row: TileRow) -> Berth | None:
        own = (old for old in self.by_row if old.id == row.id)
        split_from = (old for old in self.by_row if {*row.pieces} <= {*old.pieces})
        source = next(own, None) or next(split_from, None)
        if source is None:
            return None
        staying = [(n, piece) for n, piece in enumerate(row.pieces) if piece in source.pieces]
        shift = source.pieces.index(staying[0][1]) - staying[0][0] if staying else 0
        line, cell = self.by_row[source].spot
        cell += CELLS_A_TILE * shift
        if cell >= self.cells - 1:  # on the second line of a row that wraps
            line, cell = line + 1, cell - self.cells
        return Berth(Spot(line, cell), has_grown=len(row.pieces) > len(source.pieces))


NO_BERTHS = Berths(0, {})
