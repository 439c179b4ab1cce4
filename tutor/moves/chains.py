"""A turn as a person builds it: the simplest move, and then another, until none is left."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from tutor.moves.finding import simplest_opening
from tutor.moves.move import Technique
from tutor.moves.singles import single_moves
from tutor.rules.tiles import Table, Tiles, without
from tutor.rules.turn import Position, judge, rows_not_in
from tutor.solver.task import Checkpoint, carry_on


def chain(
    position: Position,
    known: Collection[Technique],
    begun: Table | None = None,
    keeping: Tiles = (),
    checkpoint: Checkpoint = carry_on,
) -> Iterator[Table]:
    """The table after each move, from the turn's start or from a legal turn that is `begun`.

    Each is a legal turn. A move borrows from one meld at most, and lays nothing of `keeping`.
    """
    table = position.table if begun is None else begun
    rack = without(position.rack, position.laid(table) + keeping)
    if begun is None and not position.opened:
        opening = simplest_opening(replace(position, rack=rack), checkpoint)
        if opening is None:
            return
        table += opening
        rack = without(rack, position.laid(table))
        yield table
    locked: Table = ()
    hardest = max(known, key=lambda technique: technique.rank)
    if not position.opened and not position.rules.table_in_opening_turn:
        locked, table = position.table, rows_not_in(table, position.table)
        hardest = min(hardest, Technique.ADD, key=lambda technique: technique.rank)
    while True:
        checkpoint()
        moves = single_moves(table, rack, hardest, position.table, most_sources=1)
        moves = (each for each in moves if each.technique in known)
        if not position.opened:  # one more tile can make a joker worth less
            moves = (each for each in moves if not judge(position, locked + each.table))
        move = next(moves, None)
        if move is None:
            return
        table = move.table
        rack = without(rack, move.laid)
        yield locked + table
