"""A position copied from a real table, by tiles and by whole melds."""

from collections.abc import Callable

from tutor.activity.board.pieces import (
    Piece,
    Pieces,
    TileRow,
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
from tutor.rules.melds import SHORTEST, is_meld, tidy
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import BOX, COPIES, HIGHEST, Color, Table, Tile, Tiles, flatten
from tutor.rules.turn import Position
from tutor.rules.validation import ImpossiblePosition, checked_position
from tutor.storage.entries import SavedEntry
from tutor.text.names import mention
from tutor.text.refusals import Refused

_MOST_IN_A_ROW = HIGHEST + 1  # so that one too long can be asked about


class Entry:
    _most_in_the_rack = 55

    def __init__(
        self, context: Context, name: str, ends_rows: bool = True, first: SavedEntry | None = None
    ) -> None:
        """It is saved under that name at every change. Where a row in doubt may be a meld with a
        tile too many, it must not end rows by itself.
        """
        self.on_change: Callable[[], None] = lambda: None
        self._ends_rows = ends_rows
        self._records, self._name = context.store.entries, name
        saved = self._records.get(name) or first or SavedEntry()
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
            banner=_("Toca una ficha, o desliza el dedo por varias")
            if is_empty
            else _("Para quitar una ficha, tócala"),
        )

    def can_add(self, tile: Tile) -> bool:
        has_room = not self.fills_rack or len(self.rack) < self._most_in_the_rack
        return has_room and (flatten(self.table) + self.rack).count(tile) < COPIES

    def add(self, tiles: Tiles) -> None:
        """Raises `Refused`, and adds none, if the box has no more of one."""
        if spent := [
            tile for tile in tiles if (flatten(self.table) + self.rack).count(tile) >= COPIES
        ]:
            raise Refused(
                _("La caja solo trae dos de cada ficha, y ya pusiste las dos del {tile}.").format(
                    tile=mention(spent[0])
                )
            )
        if self.fills_rack and len(self.rack + tiles) > self._most_in_the_rack:
            raise Refused(_("No caben tantas fichas en una base."))
        if self.fills_rack:
            self._rack = self._rack.holding(self.rack + tiles)
        elif (row := self._row) and self._continues(row.tiles, tiles):
            pieces = row.pieces + new_pieces(tiles)
            self._replace(row, pick(tidy(tiles_of(pieces)), pieces))
        else:
            self._rows += (new_row(new_pieces(tiles)),)
            self._open_row = self._rows[-1].id
        self._save()

    def _continues(self, row: Tiles, tiles: Tiles) -> bool:
        """A meld ends by itself at the first tile that it cannot take, or at another whole meld."""
        if len(row + tiles) > _MOST_IN_A_ROW:
            return False
        if len(tiles) >= SHORTEST:
            return not is_meld(row) and is_meld(row + tiles)
        return not (self._ends_rows and is_meld(row)) or is_meld(row + tiles)

    def remove(self, piece: Piece) -> None:
        """What is added next goes where it was."""
        row = next((row for row in self._rows if piece in row.pieces), None)
        self.fills_rack = row is None
        self._rack = self._rack.without([piece])
        if row:
            self._open_row = row.id
            self._replace(row, tuple(each for each in row.pieces if each != piece))
        self._save()

    def send(self, piece: Piece | None, to_rack: bool) -> None:
        """The piece, if any, and what is added next."""
        if piece:
            self.remove(piece)
        self.fills_rack = to_rack
        if piece:
            self.add((piece.tile,))

    def begin_row(self) -> None:
        self._open_row, self.fills_rack = None, False
        self._save()

    def toggle_opened(self) -> None:
        self.opened = not self.opened
        self._save()

    def clear(self, table: bool, rack: bool) -> None:
        self._rows, self._rack = () if table else self._rows, Rack() if rack else self._rack
        self.fills_rack = not table
        self._save()

    def _save(self) -> None:
        open_row = self._rows.index(self._row) if self._row else None
        self._records.put(SavedEntry(self.table, self.rack, self.opened, open_row), self._name)
        self.on_change()

    @property
    def _row(self) -> TileRow | None:
        return next((row for row in self._rows if row.id == self._open_row), None)

    def _replace(self, old: TileRow, pieces: Pieces) -> None:
        rows = (TileRow(row.id, pieces) if row is old else row for row in self._rows)
        self._rows = tuple(row for row in rows if row.pieces)


class LooseTiles(Entry):
    """They are kept as a rack, but there may be a boxful: so they lie on the table, by colour."""

    _most_in_the_rack = len(BOX)

    def scene(self, shows_table: bool, shows_rack: bool) -> Scene:
        scene = super().scene(shows_table, shows_rack)
        pieces = sorted(self._rack.pieces, key=lambda piece: piece.tile)
        firsts = pick(dict.fromkeys(tiles_of(pieces)), pieces)
        copies = firsts, [piece for piece in pieces if piece not in firsts]
        rows = (
            tuple(p for p in each if p.tile.color is color) for color in Color for each in copies
        )
        return Scene(tuple(map(new_row, filter(None, rows))), banner=scene.banner)
