"""Tiles with an identity. The rules cannot tell twins apart; a finger and an animation must."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from operator import attrgetter
from typing import NamedTuple

from tutor.moves.excerpts import rows_laid_in
from tutor.rules.melds import Kind, kinds
from tutor.rules.tiles import Table, Tile, Tiles
from tutor.rules.turn import Position
from tutor.solver.ordering import successors

_ids = count(1)
_tile_of = attrgetter("tile")


class Piece(NamedTuple):
    id: int
    tile: Tile


Pieces = tuple[Piece, ...]


class TileRow(NamedTuple):
    id: int
    pieces: Pieces

    @property
    def tiles(self) -> Tiles:
        return tiles_of(self.pieces)


Rows = tuple[TileRow, ...]


def new_pieces(tiles: Iterable[Tile]) -> Pieces:
    return tuple(Piece(next(_ids), tile) for tile in tiles)


def new_row(pieces: Pieces) -> TileRow:
    return TileRow(next(_ids), pieces)


def new_rows(table: Table) -> Rows:
    return tuple(new_row(new_pieces(row)) for row in table)


def tiles_of(pieces: Iterable[Piece]) -> Tiles:
    return tuple(map(_tile_of, pieces))


def table_of(rows: Iterable[TileRow]) -> Table:
    return tuple(row.tiles for row in rows)


def pieces_in(rows: Iterable[TileRow]) -> Pieces:
    return tuple(piece for row in rows for piece in row.pieces)


def pick(tiles: Iterable[Tile], pieces: Iterable[Piece]) -> Pieces:
    """A different piece for each tile, in the tiles' order, as far as there are any."""
    supply = list(pieces)
    return tuple(piece for tile in tiles if (piece := _take(tile, supply)))


def rows_becoming(rows: Rows, table: Table, spare: Pieces = ()) -> Rows:
    """`table`, made with as little movement as can be of `rows`, then `spare`, then new pieces."""
    continued = {new: rows[old] for old, new in successors(table_of(rows), table).items()}
    staying = {new: pick(table[new], row.pieces) for new, row in continued.items()}
    settled = {piece for pieces in staying.values() for piece in pieces}
    supply = [piece for piece in pieces_in(rows) if piece not in settled] + list(spare)
    result = []
    for index, tiles in enumerate(table):
        own = list(staying.get(index, ()))
        pieces = tuple(_take(t, own) or _take(t, supply) or new_pieces([t])[0] for t in tiles)
        result.append(
            TileRow(continued[index].id, pieces) if index in continued else new_row(pieces)
        )
    return tuple(result)


def laid_since(before: Table, rows: Rows) -> frozenset[Piece]:
    """The pieces that `rows` have more than that table had. Of twins, the one that came."""
    laid: set[Piece] = set()
    for marked in rows_laid_in(before, table_of(rows)):
        # Of two equal rows, the later is the new one.
        alike = (row for row in reversed(rows) if row.tiles == marked.tiles)
        laid.update(pick(marked.laid, (p for p in pieces_in(alike) if p not in laid)))
    return frozenset(laid)


def in_color_order(table: Table) -> Table:
    """Each group with its colours in one order, and its joker last. Runs stay as they are."""
    return tuple(tuple(sorted(row)) if kinds(row) == {Kind.GROUP} else row for row in table)


def with_colors_in_order(position: Position) -> Position:
    return replace(position, table=in_color_order(position.table))


def _take(tile: Tile, supply: list[Piece]) -> Piece | None:
    for index, piece in enumerate(supply):
        if piece.tile == tile:
            return supply.pop(index)
    return None
