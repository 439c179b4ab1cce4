"""How rows take and give pieces: in their right order, and splitting where a person would."""

from tutor.activity.board.pieces import Pieces, pick, tiles_of
from tutor.rules.faults import Problem, row_faults
from tutor.rules.melds import Kind, is_meld, read, readings
from tutor.rules.tiles import Tiles


def joined(row: Pieces, added: Pieces, index: int, may_split: bool) -> tuple[Pieces, ...]:
    """The row with pieces put in at `index`; two rows, if a twin splits it."""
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
    wraps = any(fault.problem is Problem.WRAPS_AROUND for fault in row_faults(tiles))
    if len({tile.color for tile in tiles}) == 1 and not wraps:
        return (tuple(sorted(as_dropped, key=lambda piece: piece.tile.number)),)
    return (as_dropped,)


def left_behind(row: Pieces, taken: Pieces, may_split: bool) -> tuple[Pieces, ...]:
    """What stays of a row; two rows, if a hole leaves a run on each side."""
    rest = tuple(piece for piece in row if piece not in taken)
    if len(rest) == len(row):
        return (row,)
    if reading := read(tiles_of(rest)):
        return (pick(reading.tiles, rest),)
    hole = next(index for index, piece in enumerate(row) if piece in taken)
    if may_split and _is_run(rest[:hole]) and _is_run(rest[hole:]):
        return rest[:hole], rest[hole:]
    return (rest,) if rest else ()


def can_take(row: Pieces, added: Pieces) -> bool:
    """Whether the pieces leave melds there, or a pair on its way to being one."""
    parts = [tiles_of(part) for part in joined(row, added, len(row), may_split=True)]
    if len(parts) > 1:
        return all(map(is_meld, parts))
    return all(fault.problem is Problem.TOO_SHORT for fault in row_faults(parts[0]))


def _is_run(pieces: Pieces) -> bool:
    reading = read(tiles_of(pieces))
    return reading is not None and reading.kind is Kind.RUN


def _has_stretch(tiles: Tiles, stretch: Tiles) -> bool:
    return any(tiles[start : start + len(stretch)] == stretch for start in range(len(tiles)))
