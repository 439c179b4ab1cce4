"""A position copied from a real table, a tile at a time."""

from tutor.activity.board.pieces import (
    Piece,
    Pieces,
    Row,
    new_pieces,
    new_row,
    new_rows,
    pick,
    table_of,
    tiles_of,
)
from tutor.activity.board.rack import Rack
from tutor.activity.board.scene import Scene
from tutor.activity.context import Context
from tutor.coach.faults import explain_fault, what_it_lacks
from tutor.i18n import _
from tutor.rules.melds import tidy
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import COPIES, HIGHEST, Table, Tile, Tiles, flatten
from tutor.rules.turn import Position
from tutor.rules.validation import ImpossiblePosition, checked_position
from tutor.storage.entries import SavedEntry
from tutor.text.refusals import Refused

_MOST_IN_A_ROW = HIGHEST + 1  # so that one too long can be asked about
_MOST_IN_THE_RACK = 55


class Entry:
    def __init__(self, context: Context, name: str) -> None:
        """It is saved under that name at every change."""
        self._records, self._name = context.store.entries, name
        saved = self._records.get(name) or SavedEntry()
        self.opened = saved.opened
        self.fills_rack = False
        self._rows = new_rows(saved.table)
        self._rack = Rack.of([saved.rack])
        self._open_row = None if saved.open_row is None else self._rows[saved.open_row].id

    @property
    def table(self) -> Table:
        return table_of(self._rows)

    @property
    def rack(self) -> Tiles:
        return tiles_of(self._rack.pieces)

    @property
    def is_in_a_row(self) -> bool:
        return not self.fills_rack and self._row is not None

    def position(self, rules: RuleSet) -> Position:
        if not self.rack:
            raise Refused(_("Faltan las fichas de la base. Toca **Base** y agrégalas."))
        try:
            return checked_position(self.table, self.rack, self.opened, rules)
        except ImpossiblePosition as error:
            reason = explain_fault(error.faults[0], rules)
            text = _("La mesa debe empezar con puros juegos. {reason}")
            raise Refused(text.format(reason=reason)) from error

    def scene(self, shows_table: bool, shows_rack: bool) -> Scene:
        rows = self._rows if shows_table else ()
        finished = [row for row in rows if row.id != self._open_row or self.fills_rack]
        is_empty = not rows and not (shows_rack and self.rack)
        return Scene(
            rows=rows,
            rack=self._rack if shows_rack else None,
            faults={row.id: fault for row in finished if (fault := what_it_lacks(row.tiles))},
            pointed=frozenset(row.id for row in rows if row not in finished),
            banner=_("Elige el color y toca el número")
            if is_empty
            else _("Para quitar una ficha, tócala"),
        )

    def can_add(self, tile: Tile) -> bool:
        if self.fills_rack:
            has_room = len(self.rack) < _MOST_IN_THE_RACK
        else:
            has_room = self._row is None or len(self._row.pieces) < _MOST_IN_A_ROW
        return has_room and (flatten(self.table) + self.rack).count(tile) < COPIES

    def add(self, tile: Tile) -> None:
        if not self.can_add(tile):
            return
        if self.fills_rack:
            self._rack = self._rack.holding((*self.rack, tile))
        elif row := self._row:
            pieces = row.pieces + new_pieces([tile])
            self._replace(row, pick(tidy(tiles_of(pieces)), pieces))
        else:
            self._rows += (new_row(new_pieces([tile])),)
            self._open_row = self._rows[-1].id
        self._save()

    def remove(self, piece: Piece) -> None:
        """What is added next goes where it was."""
        row = next((row for row in self._rows if piece in row.pieces), None)
        self.fills_rack = row is None
        self._rack = self._rack.without([piece])
        if row:
            self._open_row = row.id
            self._replace(row, tuple(each for each in row.pieces if each != piece))
        self._save()

    def begin_row(self) -> None:
        self._open_row, self.fills_rack = None, False
        self._save()

    def toggle_opened(self) -> None:
        self.opened = not self.opened
        self._save()

    def clear(self, table: bool, rack: bool) -> None:
        self._rows, self._rack = () if table else self._rows, Rack() if rack else self._rack
        self._save()

    def _save(self) -> None:
        open_row = self._rows.index(self._row) if self._row else None
        self._records.put(SavedEntry(self.table, self.rack, self.opened, open_row), self._name)

    @property
    def _row(self) -> Row | None:
        return next((row for row in self._rows if row.id == self._open_row), None)

    def _replace(self, old: Row, pieces: Pieces) -> None:
        rows = (Row(row.id, pieces) if row is old else row for row in self._rows)
        self._rows = tuple(row for row in rows if row.pieces)
