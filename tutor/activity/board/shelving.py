"""Finding spots on the rack's tiers: for a whole hand, for a newcomer, and for a drop."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, pairwise, product
from math import ceil
from typing import NamedTuple

from tutor.activity.board.drops import CELLS_A_TILE, Spot
from tutor.activity.board.pieces import Piece, Pieces

Spots = dict[Piece, Spot]

_TOO_LONG_FOR_A_GROUP = 5  # so many tiles side by side do not look like a set or a pair


class Tiers(NamedTuple):
    lines: int
    cells: int  # in each

    @property
    def tiles_each(self) -> int:
        return self.cells // CELLS_A_TILE

    @property
    def capacity(self) -> int:
        return self.lines * self.tiles_each


def are_apart_within(spots: Iterable[Spot], size: Tiers) -> bool:
    in_order = sorted(spots)
    are_inside = all(s.line < size.lines and s.cell + CELLS_A_TILE <= size.cells for s in in_order)
    return are_inside and all(
        left.line != right.line or left.cell + CELLS_A_TILE <= right.cell
        for left, right in pairwise(in_order)
    )


def with_gaps(clusters: Sequence[Pieces], size: Tiers) -> Spots:
    """Where the gaps have no room, the last clusters close up into one long line."""
    for gap in (CELLS_A_TILE, 1):
        if spots := _flowed(clusters, size, gap):
            return spots
    for kept in reversed(range(1, len(clusters))):
        rest = sum(clusters[kept:], ())
        if len(rest) >= _TOO_LONG_FOR_A_GROUP and (
            spots := _flowed([*clusters[:kept], rest], size)
        ):
            return spots
    return in_a_line(clusters, size)


def in_a_line(clusters: Sequence[Pieces], size: Tiers) -> Spots:
    """With no gap, and on as few tiers as will do: evenly, and where it can between clusters."""
    pieces, ends = sum(clusters, ()), [*accumulate(map(len, clusters))]
    spots: Spots = {}
    tiers = ceil(len(pieces) / size.tiles_each)
    for line in range(tiers):
        first, after = len(spots), tiers - line - 1
        even = first + ceil((len(pieces) - first) / (after + 1))
        least = max(len(pieces) - after * size.tiles_each, first + _TOO_LONG_FOR_A_GROUP)
        most = min(first + size.tiles_each, len(pieces) - after * _TOO_LONG_FOR_A_GROUP)
        seams = (end for end in ends if least <= end <= most and abs(end - even) <= CELLS_A_TILE)
        last = min(seams, key=lambda end: abs(end - even), default=even)
        spots |= _side_by_side(pieces[first:last], Spot(line, 0))
    return _centred(spots, size)


def with_newcomers(spots: Mapping[Piece, Spot], newcomers: Pieces, size: Tiers) -> Spots:
    """Each goes to the last free spot, apart from the others if it can, so as to join no group."""
    result = dict(spots)
    for piece in newcomers:
        taken = {(line, cell + half) for line, cell in result.values() for half in (0, 1)}
        offers = [
            (taken.isdisjoint({(line, cell - 1), (line, cell + 2)}), Spot(line, cell))
            for line, cell in product(range(size.lines), range(size.cells - 1))
            if taken.isdisjoint({(line, cell), (line, cell + 1)})
        ]
        if offers:
            result[piece] = max(offers)[1]
        else:  # only half gaps are left, and one tier must close some
            lines = [spot.line for spot in result.values()]
            emptiest = min(range(size.lines), key=lines.count)
            result = inserted(result, (piece,), Spot(emptiest, size.cells), size)
    return result


def inserted(spots: Mapping[Piece, Spot], pieces: Pieces, spot: Spot, size: Tiers) -> Spots:
    """Those in the way are pushed along their tier. What falls off a full one is left out."""
    line, pieces = min(spot.line, size.lines - 1), pieces[: size.tiles_each]
    tier = sorted((own.cell, piece) for piece, own in spots.items() if own.line == line)
    tier = tier[: size.tiles_each - len(pieces)]
    before = [piece for cell, piece in tier if cell < spot.cell]
    after = [piece for cell, piece in tier if cell >= spot.cell]
    span = CELLS_A_TILE * len(pieces)
    low = spots[before[-1]].cell + CELLS_A_TILE if before else 0
    high = (spots[after[0]].cell if after else size.cells) - span
    # In a gap that holds them nothing is pushed; else those after them give way first.
    start = max(low, min(spot.cell, high))
    start = min(start, size.cells - span - CELLS_A_TILE * len(after))
    result = {piece: own for piece, own in spots.items() if own.line != line}
    result |= _side_by_side(pieces, Spot(line, start))
    edge = start
    for piece in reversed(before):
        edge = min(spots[piece].cell, edge - CELLS_A_TILE)
        result[piece] = Spot(line, edge)
    edge = start + span - CELLS_A_TILE
    for piece in after:
        edge = max(spots[piece].cell, edge + CELLS_A_TILE)
        result[piece] = Spot(line, edge)
    return result


def _flowed(clusters: Sequence[Pieces], size: Tiers, gap: int = 1) -> Spots | None:
    spots: Spots = {}
    line = cell = 0
    for cluster in clusters:
        if cell and cell + CELLS_A_TILE * len(cluster) > size.cells:
            line, cell = line + 1, 0
        spots |= _side_by_side(cluster, Spot(line, cell))
        cell += CELLS_A_TILE * len(cluster) + gap
    return _centred(spots, size) if are_apart_within(spots.values(), size) else None


def _side_by_side(pieces: Pieces, first: Spot) -> Spots:
    return {p: Spot(first.line, first.cell + CELLS_A_TILE * n) for n, p in enumerate(pieces)}


def _centred(spots: Spots, size: Tiers) -> Spots:
    """A lesson's few tiles lie in the middle of their one tier. A game's begin at the left."""
    if size.lines > 1 or not spots:
        return spots
    margin = (size.cells - max(spots.values()).cell - CELLS_A_TILE) // 2
    return {piece: Spot(0, spot.cell + margin) for piece, spot in spots.items()}
