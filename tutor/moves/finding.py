"""The simplest play, and the simplest way to finish a turn that is half made."""

from dataclasses import replace
from itertools import combinations

from tutor.moves.move import Technique
from tutor.moves.singles import single_moves
from tutor.rules.melds import is_meld, tidy
from tutor.rules.opening import openings
from tutor.rules.tiles import HIGHEST, JOKER, Table, Tiles, flatten, without
from tutor.rules.turn import Position, judge
from tutor.solver.best import best_play
from tutor.solver.ordering import melds_left_whole
from tutor.solver.task import Checkpoint, carry_on

_MOST_TO_COMPARE = 6
_MOST_EXTRA_TILES = 2  # past so many, it settles for the play that lays the most


def simplest_play(position: Position, checkpoint: Checkpoint = carry_on) -> Table | None:
    """The table after it. None only if there is no play at all."""
    table, rack = position.table, position.rack
    if not position.opened:
        opening = simplest_opening(position, checkpoint)
        return table + opening if opening else None
    if move := next(single_moves(table, rack, Technique.JOKER, table), None):
        return move.table
    return _least_rebuilding(table, rack, (), checkpoint)


def simplest_opening(position: Position, checkpoint: Checkpoint = carry_on) -> Table | None:
    """The fewest melds, then the fewest jokers, then the most tiles."""

    def effort(melds: Table) -> tuple[int, int]:
        checkpoint()
        return flatten(melds).count(JOKER), -len(flatten(melds))

    rack, rules = position.rack, position.rules
    known = next(openings(rack, rules), ())
    for count in range(1, len(known) + 1):
        if simplest := min(openings(rack, rules, HIGHEST, count), key=effort, default=None):
            return simplest
    return None


def way_on(position: Position, table: Table, checkpoint: Checkpoint = carry_on) -> Table | None:
    """A legal turn that lays all that `table` has laid, and more if `table` is legal as it is.

    A legal `table` to which nothing can be added is its own answer.
    """
    laid = position.laid(table)
    if not laid and not position.opened:
        return simplest_play(position, checkpoint)
    melds, loose = melds_and_loose(table)
    rack = without(position.rack, laid)
    if loose:
        after = _least_rebuilding(melds, rack, loose, checkpoint, may_lay_nothing=bool(laid))
    else:
        after = simplest_play(Position(melds, rack), checkpoint)
    if after and judge(position, after):
        # The opening is what it lacks, or it touches a table that is still locked.
        play = best_play(position, including=laid, checkpoint=checkpoint)
        after = play.table if play else None
    adds_nothing = after is None or len(position.laid(after)) == len(laid)
    return table if adds_nothing and not judge(position, table) else after


def melds_and_loose(table: Table) -> tuple[Table, Tiles]:
    melds = tuple(tidy(row) for row in table if is_meld(row))
    return melds, flatten(row for row in table if not is_meld(row))


def solvable_with(position: Position, hardest: Technique) -> bool:
    """Whether moves of that technique and simpler ones, one after another, can empty the rack."""
    pending, seen = [(position.table, position.rack)], set()
    while pending:
        table, rack = pending.pop()
        for move in single_moves(table, rack, hardest, position.table):
            if len(move.laid) == len(rack):
                return True
            key = tuple(sorted(tuple(sorted(row)) for row in move.table))
            if key not in seen:
                seen.add(key)
                pending.append((move.table, without(rack, move.laid)))
    return False


def _least_rebuilding(
    melds: Table, rack: Tiles, loose: Tiles, checkpoint: Checkpoint, may_lay_nothing: bool = False
) -> Table | None:
    """Places the loose tiles with as few of the rack's as it can."""

    def solve(extra: Tiles, including: Tiles, tidy: bool) -> Table | None:
        start = replace(whole, rack=loose + extra)
        play = best_play(start, including=including, tidy=tidy, checkpoint=checkpoint)
        return play.table if play else None

    whole = Position(melds, loose + rack)
    if solve(rack, loose, tidy=False) is None:
        return None
    found: list[Table] = []
    for count in range(0 if may_lay_nothing else 1, _MOST_EXTRA_TILES + 1):
        for extra in dict.fromkeys(combinations(sorted(rack), count)):
            if len(found) < _MOST_TO_COMPARE and solve(extra, loose + extra, tidy=False):
                found += filter(None, [solve(extra, loose + extra, tidy=True)])
        tidiest = max(found, key=lambda after: melds_left_whole(melds, after), default=None)
        if tidiest and (count or melds_left_whole(melds, tidiest) == len(melds)):
            return tidiest
    return found[0] if found else solve(rack, loose, tidy=True)
