"""A turn in the making. It may be invalid: only a judged turn changes the game."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, Self

from tutor.activity.board import joining
from tutor.activity.board.berths import NO_BERTHS, Berths
from tutor.activity.board.drops import InRack, NewRow, OnRow, Place
from tutor.activity.board.pieces import (
    Piece,
    Pieces,
    Rows,
    TileRow,
    new_row,
    pick,
    pieces_in,
    rows_becoming,
    table_of,
    tiles_of,
)
from tutor.activity.board.rack import Rack
from tutor.activity.board.trail import Trail
from tutor.rules.melds import highest_reading, is_meld
from tutor.rules.opening import total_opening_points
from tutor.rules.tiles import HIGHEST, Table, Tiles, contains, flatten, without
from tutor.rules.turn import Position, judge, opening_so_far, rows_not_in
from tutor.storage.drafts import SavedDraft

# One more than any meld, so that the mistake can be made and explained.
_LONGEST_ROW = HIGHEST + 1


class Refusal(Enum):
    TABLE_LOCKED = auto()
    STAYS_ON_TABLE = auto()
    ROW_TOO_LONG = auto()
    NOT_YOUR_TURN = auto()


@dataclass
class _Facts:
    """Of the rows as they lie. Each is asked for many times between two moves."""

    position: Position
    rows: Rows
    first_rows: Rows

    @cached_property
    def table(self) -> Table:
        return table_of(self.rows)

    @cached_property
    def is_changed(self) -> bool:
        return bool(rows_not_in(self.table, table_of(self.first_rows)))

    @cached_property
    def is_legal(self) -> bool:
        return all(map(is_meld, self.table)) and not judge(self.position, self.table)


class _State(NamedTuple):
    rows: Rows
    whole_rack: Rack
    berths: Berths


class Draft:
    leaves_jokers = False  # where they are put, although a run needs them elsewhere

    def __init__(self, position: Position, rows: Rows, rack: Rack, aids: bool = True) -> None:
        """`rows` and `rack` are what was on show before; their pieces are used again."""
        self.position = position
        self.aids = aids
        self.rows = self.start_rows = rows_becoming(rows, position.table)
        # Laid pieces keep their place here, so that undoing never disturbs the arrangement.
        self.whole_rack = rack.holding(position.rack)
        self.berths = NO_BERTHS
        self._trail = Trail[_State]()
        self._as_restored: SavedDraft | None = None
        self.first_rows = self.rows  # with those that a lesson lays for the learner
        self._known = _Facts(position, self.rows, self.rows)
        self._opening: Tiles = ()  # the tiles that were last seen to make one

    @classmethod
    def restored(cls, position: Position, saved: SavedDraft | None, aids: bool = True) -> Self:
        """A saved table that no longer fits the position, as after editing a lesson, is dropped."""
        if saved is None:
            return cls(position, (), Rack(), aids)
        draft = cls(position, (), Rack.of(saved.rack, saved.rack_spots), aids)
        keeps_table = contains(flatten(saved.table), flatten(position.table))
        if keeps_table and contains(position.rack, position.laid(saved.table)):
            draft.become(saved.table)
            draft.berths = Berths.restored(saved, draft.rows)
            draft._as_restored = saved
        return draft

    def begin_with(self, rows: Table) -> None:
        """Those tiles of the rack are laid already, and restarting leaves them laid."""
        table = self.position.table + rows
        self.begin_as(rows_becoming(self.start_rows, table, self.whole_rack.pieces))

    def begin_as(self, rows: Rows) -> None:
        """The same tiles in other rows, or in another order, are where the turn begins."""
        if not self.is_changed:
            known = zip(rows, map(self.berths.by_row.get, self.rows), strict=False)
            self.berths = self.berths._replace(by_row={row: each for row, each in known if each})
            self.rows = rows
        self.first_rows = rows

    @property
    def saved(self) -> SavedDraft:
        """Merely showing it, in whatever window, changes nothing that is stored."""
        if self._as_restored:
            return self._as_restored
        rack = self.rack
        saved = SavedDraft(self.table, rack.arrangement, (), tuple(sorted(rack.spots.values())))
        if self.is_as_found:
            return saved
        return saved._replace(berths=self.berths.saved(self.rows), felt_cells=self.berths.cells)

    @property
    def table(self) -> Table:
        return self._facts.table

    @property
    def is_legal(self) -> bool:
        """Whether the turn could end as the table lies."""
        return self._facts.is_legal

    @property
    def rack(self) -> Rack:
        return self.whole_rack.without(set(pieces_in(self.rows)))

    @property
    def laid(self) -> frozenset[Piece]:
        return frozenset(pieces_in(self.rows)) & frozenset(self.whole_rack.pieces)

    @property
    def is_changed(self) -> bool:
        return self._facts.is_changed

    @property
    def _facts(self) -> _Facts:
        if self._known.rows is not self.rows or self._known.first_rows is not self.first_rows:
            self._known = _Facts(self.position, self.rows, self.first_rows)
        return self._known

    @property
    def is_as_found(self) -> bool:
        """No gesture has been made in this turn, so its rows have no berths of their own."""
        return self._trail.is_empty and not (self._as_restored and self._as_restored.berths)

    @property
    def can_undo(self) -> bool:
        return bool(self._trail.past)

    @property
    def can_redo(self) -> bool:
        return bool(self._trail.future)

    @property
    def own_melds(self) -> Rows:
        """The good sets of this turn that need nothing from the table."""
        own = self.laid - frozenset(pieces_in(self.first_rows))
        return tuple(row for row in self.rows if own.issuperset(row.pieces) and is_meld(row.tiles))

    @property
    def has_more_than_own_melds(self) -> bool:
        return bool(rows_not_in(self.table, table_of(self.first_rows + self.own_melds)))

    @property
    def opening_points(self) -> int:
        if self._has_unlocked_table:
            return opening_so_far(self.position, self.table)
        new_melds = rows_not_in(self.table, self.position.table)
        return total_opening_points(new_melds, self.position.rules)

    @property
    def locked_rows(self) -> frozenset[int]:
        rules = self.position.rules
        if self.position.opened:
            return frozenset()
        if rules.table_in_opening_turn and (
            self._has_unlocked_table or self.opening_points >= rules.points_to_open
        ):
            return frozenset()
        return frozenset(row.id for row in self.start_rows)

    def refusal(self, pieces: Pieces, place: Place | None = None) -> Refusal | None:
        """Why the pieces cannot go there; with no place, why they cannot be lifted."""
        target = self._row(place.row) if isinstance(place, OnRow) else None
        involved = {row.id for row in self.rows if row is target or set(pieces) & set(row.pieces)}
        if isinstance(place, OnRow) and place.next_row:
            involved.add(place.next_row)
        if involved & self.locked_rows:
            return Refusal.TABLE_LOCKED
        if isinstance(place, InRack):
            from_table = tiles_of(set(pieces) & set(pieces_in(self.rows)))
            return None if contains(tiles_of(self.laid), from_table) else Refusal.STAYS_ON_TABLE
        staying = tuple(piece for piece in (target.pieces if target else ()) if piece not in pieces)
        if place is None or len(staying + pieces) <= _LONGEST_ROW:
            return None
        is_split = len(joining.joined(staying, pieces, 0, self.aids)) > 1
        return None if is_split else Refusal.ROW_TOO_LONG

    def move(self, pieces: Pieces, place: Place) -> None:
        if isinstance(place, InRack):
            rows, own = self._trading_twins(pieces)
            rack = self.whole_rack.moved(own, place.spot, away=pieces_in(rows))
            self._change(self._rows_after(rows, own, place), rack)
            return
        rows = self.preview(pieces, place)
        berths = self.berths.after(rows)
        if isinstance(place, NewRow) and place.spot:
            row = next(row for row in rows if pieces[0] in row.pieces)
            berths = berths.wishing(row, place.spot)
        self._change(rows, berths=berths)

    def take_back(self, pieces: Pieces, leaving: Table | None) -> None:
        """The rack's go back to it. The other pieces then make that table, in the same step."""
        if leaving is None:
            self.move(pieces, InRack())
            return
        if sorted(map(sorted, leaving)) == sorted(map(sorted, table_of(self.first_rows))):
            self.restart()  # so that each row lies as it did, whatever order `leaving` gives it
            return
        own = pick(without(flatten(self.table), flatten(leaving)), (*pieces, *self.laid))
        rows, own = self._trading_twins(own)
        self._change(rows_becoming(self._rows_after(rows, own, InRack()), leaving))

    def preview(self, pieces: Pieces, place: Place) -> Rows:
        return self._rows_after(self.rows, pieces, place)

    def landing(self, pieces: Pieces, place: OnRow) -> int:
        """How many of the row's other pieces would lie before them."""
        others = next(set(row.pieces) for row in self.rows if row.id == place.row)
        after = [piece for row in self.preview(pieces, place) for piece in row.pieces]
        first = min(map(after.index, pieces))
        return len(others & set(after[:first]))

    def cut(self, piece: Piece) -> None:
        """Splits the piece's row just before it."""
        rows: list[TileRow] = []
        for row in self.rows:
            at = row.pieces.index(piece) if piece in row.pieces else 0
            rows += _as_rows(row, (row.pieces[:at], row.pieces[at:])) if at else [row]
        self._change(tuple(rows))

    def become(self, table: Table) -> None:
        # From the end, where `restored` finds the laid tiles.
        self._change(rows_becoming(self.rows, table, self.rack.pieces[::-1]))

    def arrange(self, whole_rack: Rack) -> None:
        self._change(self.rows, whole_rack)

    def undo(self) -> None:
        if self.can_undo:
            self._take_up(self._trail.back_from(self._state))

    def redo(self) -> None:
        if self.can_redo:
            self._take_up(self._trail.on_from(self._state))

    def restart(self, keeping: Rows = ()) -> None:
        """Can itself be undone. Every other row goes back to where the turn found it."""
        kept = {row: berth for row, berth in self.berths.by_row.items() if row in keeping}
        self._change(self.first_rows + keeping, berths=self.berths._replace(by_row=kept))

    @property
    def _state(self) -> _State:
        return _State(self.rows, self.whole_rack, self.berths)

    def _take_up(self, state: _State) -> None:
        self.rows, self.whole_rack, self.berths = state
        self._as_restored = None

    @property
    def _has_unlocked_table(self) -> bool:
        """Once made, the opening's melds may be broken and rebuilt like any others (R12)."""
        if self._opening and contains(tiles_of(self.laid), self._opening):
            return self.position.rules.table_in_opening_turn
        return bool(rows_not_in(self.position.table, self.table))

    def _row(self, row_id: int) -> TileRow:
        return next(row for row in self.rows if row.id == row_id)

    def _change(self, rows: Rows, rack: Rack | None = None, berths: Berths | None = None) -> None:
        state = _State(rows, rack or self.whole_rack, berths or self.berths.after(rows))
        if state == self._state:
            return
        self._trail.leave(self._state)
        self._take_up(state)
        if not self.position.opened and not self._has_unlocked_table:
            is_enough = self.opening_points >= self.position.rules.points_to_open
            melds = filter(is_meld, rows_not_in(self.table, self.position.table))
            self._opening = flatten(melds) if is_enough else ()

    def _rows_after(self, rows: Rows, pieces: Pieces, place: Place) -> Rows:
        is_new_row = not isinstance(place, OnRow | InRack)
        if is_new_row and any(set(row.pieces) == set(pieces) for row in rows):
            return rows
        result: list[TileRow] = []
        for row in rows:
            if not isinstance(place, OnRow) or row.id not in (place.row, place.next_row):
                result += _as_rows(row, joining.left_behind(row.pieces, pieces))
            elif row.id == place.row:
                result += _as_rows(row, self._joined(row, pieces, place))
        if is_new_row:
            result += map(new_row, joining.joined((), pieces, 0, self.aids))
        return tuple(map(self._as_it_counts, result))

    def _joined(self, row: TileRow, pieces: Pieces, place: OnRow) -> tuple[Pieces, ...]:
        both = row.pieces + (self._row(place.next_row).pieces if place.next_row else ())
        rest = tuple(piece for piece in both if piece not in pieces)
        may_stay = self.leaves_jokers and len(pieces) == 1
        if may_stay and (as_put := joining.with_joker_where_put(rest, pieces[0], place.index)):
            return (as_put,)
        return joining.joined(rest, pieces, place.index, self.aids)

    def _as_it_counts(self, row: TileRow) -> TileRow:
        """Where a joker is worth its number, an opening meld lies in its highest reading."""
        if self.position.opened or self.position.rules.joker_in_opening is not None:
            return row
        reading = highest_reading(row.tiles)
        if reading is None or row in self.start_rows:
            return row
        return TileRow(row.id, pick(reading.tiles, row.pieces))

    def _trading_twins(self, pieces: Pieces) -> tuple[Rows, Pieces]:
        """A table piece may go back in place of its twin that was laid: they trade places."""
        strangers = [piece for piece in pieces if piece not in self.whole_rack.pieces]
        twins = pick(tiles_of(strangers), self.laid - set(pieces))
        trade = dict(zip([*strangers, *twins], [*twins, *strangers], strict=True))
        rows = tuple(
            TileRow(row.id, tuple(trade.get(p, p) for p in row.pieces)) for row in self.rows
        )
        return rows, tuple(trade.get(piece, piece) for piece in pieces)


def _as_rows(row: TileRow, parts: tuple[Pieces, ...]) -> list[TileRow]:
    """The first part goes on being that row."""
    return [new_row(part) if index else TileRow(row.id, part) for index, part in enumerate(parts)]
