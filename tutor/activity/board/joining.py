"""How rows take and give pieces: in their right order, and splitting where a person would."""

from functools import lru_cache
from itertools import groupby

from tutor.activity.board.pieces import Piece, Pieces, pick, tiles_of
from tutor.coach.jokers import has_stray_joker
from tutor.rules.faults import Problem, row_faults
from tutor.rules.melds import SHORTEST, Kind, is_meld, possible_melds, read, readings, tidy
from tutor.rules.tiles import (
    JOKER,
    Table,
    Tile,
    Tiles,
    contains,
    flatten,
    numbered,
    shared,
    without,
)

_MOST_FOR_THREE = 12  # tiles; with more, only two melds are looked for


def joined(row: Pieces, added: Pieces, index: int, may_split: bool) -> tuple[Pieces, ...]:
    """The row with pieces put in at `index`; several, if parting it makes each one a meld."""
    as_dropped = row[:index] + added + row[index:]
    tiles = tiles_of(as_dropped)
    if options := readings(tiles):
        # The player's own order first; then one in which no joker of the row changes its meaning.
        best = max(options, key=lambda r: (r.tiles == tiles, _has_stretch(r.tiles, tiles_of(row))))
        return (pick(best.tiles, as_dropped),)
    if may_split and len(added) == 1 and _is_run(row):
        for middle in range(1, len(row) - 1):
            if row[middle].tile == added[0].tile and not added[0].tile.is_joker:
                return row[: middle + 1], added + row[middle + 1 :]
    melds = _melds_in(tuple(sorted(tiles))) if may_split else None
    if melds and not _takes_from(tiles_of(row), tiles_of(added), melds):
        return _shared_out(melds, row, added)
    wraps = any(fault.problem is Problem.WRAPS_AROUND for fault in row_faults(tiles))
    if len({tile.color for tile in tiles}) == 1 and not wraps:
        return (tuple(sorted(as_dropped, key=lambda piece: piece.tile.number)),)
    return (as_dropped,)


def with_joker_where_put(row: Pieces, added: Piece, index: int) -> Pieces | None:
    """The run with its joker out of place, for a lesson that asks where it goes. Else None."""
    as_dropped = (*row[:index], added, *row[index:])
    real = iter(sorted((p for p in as_dropped if not p.tile.is_joker), key=lambda p: p.tile))
    if added.tile.is_joker and has_stray_joker(tiles_of(as_dropped)):
        return tuple(piece if piece.tile.is_joker else next(real) for piece in as_dropped)
    return None


def left_behind(row: Pieces, taken: Pieces) -> tuple[Pieces, ...]:
    """What stays of a row. A hole in a run stays open: the player made it."""
    rest = tuple(piece for piece in row if piece not in taken)
    if len(rest) == len(row):
        return (row,)
    if _is_run(row) and not has_stray_joker(tiles_of(row)):
        stretches = groupby(row, lambda piece: piece in taken)
        return tuple(tuple(stretch) for is_taken, stretch in stretches if not is_taken)
    if reading := read(tiles_of(rest)):
        return (pick(reading.tiles, rest),)
    return (rest,) if rest else ()


def can_take(row: Pieces, added: Pieces) -> bool:
    """Whether the pieces leave melds there, or a pair on its way to being one."""
    parts = [tiles_of(part) for part in joined(row, added, len(row), may_split=True)]
    if len(parts) > 1:
        # A meld dropped on another only lies beside it.
        return all(map(is_meld, parts)) and not is_meld(tiles_of(added))
    return all(fault.problem is Problem.TOO_SHORT for fault in row_faults(parts[0]))


def go_together(pieces: Pieces) -> bool:
    """Whether they are a meld, or could be with one more tile."""
    tiles = tiles_of(pieces)
    return is_meld(tiles) or is_meld((*tiles, JOKER)) or tiles == (JOKER, JOKER)


def are_melds(pieces: Pieces) -> bool:
    """One, or several."""
    return all(is_meld(tiles_of(part)) for part in joined((), pieces, 0, may_split=True))


@lru_cache(maxsize=512)
def _melds_in(tiles: Tiles) -> Table | None:
    """The fewest melds, of two or three, that use them all."""
    if len(tiles) < 2 * SHORTEST or not all(_has_company(tile, tiles) for tile in numbered(tiles)):
        return None
    first = [meld for meld in possible_melds(tiles) if tiles[0] in meld]
    for meld in first:
        if is_meld(rest := without(tiles, meld)):
            return meld, tidy(rest)
    for meld in first if len(tiles) <= _MOST_FOR_THREE else ():
        if others := _melds_in(without(tiles, meld)):
            return meld, *others
    return None


def _takes_from(row: Tiles, added: Tiles, melds: Table) -> bool:
    """Whether they need a whole set to lend, or its joker to move. That is the player's to see."""
    reading = read(row)
    if reading is None or any(sorted(meld) == sorted(row) for meld in melds):
        return False
    if reading.kind is Kind.GROUP:
        return len({tile.number for tile in numbered(row + added)}) > 1
    runs = (run for run in map(read, melds) if run and run.kind is Kind.RUN)
    return not contains(flatten(run.faces for run in runs), reading.faces)


def _has_company(tile: Tile, tiles: Tiles) -> bool:
    others = set(numbered(tiles)) - {tile}
    same_number = sum(other.number == tile.number for other in others)
    near = sum(o.color == tile.color and abs(o.number - tile.number) < SHORTEST for o in others)
    return max(same_number, near) + tiles.count(JOKER) >= SHORTEST - 1


def _shared_out(melds: Table, row: Pieces, added: Pieces) -> tuple[Pieces, ...]:
    """The meld that has most of the row comes first, since it goes on being that row."""
    supply, parts = row + added, []
    for meld in sorted(melds, key=lambda meld: -len(shared(meld, tiles_of(row)))):
        parts.append(pick(meld, supply))
        supply = tuple(piece for piece in supply if piece not in parts[-1])
    return tuple(parts)


def _is_run(pieces: Pieces) -> bool:
    reading = read(tiles_of(pieces))
    return reading is not None and reading.kind is Kind.RUN


def _has_stretch(tiles: Tiles, stretch: Tiles) -> bool:
    return any(tiles[start : start + len(stretch)] == stretch for start in range(len(tiles)))
