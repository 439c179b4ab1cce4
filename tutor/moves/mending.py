"""What an illegal turn was meant to be: the nearest legal table, or the tiles that have no place.

Whether there is such a table is the exact solver's word. Nearness is in gestures. It is sought
among the ways to regroup the broken rows with at most two sound ones, and else left to the solver,
which breaks the fewest melds.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, islice

from tutor.moves.finding import melds_and_loose
from tutor.moves.gestures import effort
from tutor.rules.melds import is_meld, possible_melds
from tutor.rules.tiles import Table, Tiles, contains, flatten, shared, without
from tutor.rules.turn import Position, judge
from tutor.solver.best import Play, best_play
from tutor.solver.ordering import in_table_order
from tutor.solver.task import Checkpoint, carry_on

_MOST_SOUND_ROWS = 2
_MOST_TO_REGROUP = 20  # tiles
_MOST_WAYS = 40  # of regrouping the same tiles


def nearest_table(
    position: Position, table: Table, checkpoint: Checkpoint = carry_on
) -> Table | None:
    """A legal turn with exactly the tiles of `table`. None only if there is none."""
    laid = position.laid(table)
    if not contains(flatten(table), flatten(position.table)) or not contains(position.rack, laid):
        return None
    if (surely := _laying(position, laid, checkpoint)) is None:
        return None

    trouble = partial(effort, table)
    melds, loose = melds_and_loose(table)
    found: list[Table] = []
    for count in range(_MOST_SOUND_ROWS + 1):
        regrouped = _regroupings(melds, loose, count, checkpoint)
        found += [after for after in regrouped if not judge(position, after)]
        # To involve one more row would take as many gestures.
        if found and min(map(trouble, found))[0] <= count + 1:
            break
    else:
        tidiest = best_play(Position(melds, loose), including=loose, checkpoint=checkpoint)
        found += [play.table for play in (tidiest, surely) if play]
    nearest = min((after for after in found if not judge(position, after)), key=trouble)
    return in_table_order(nearest, table)


def misfits(position: Position, table: Table, checkpoint: Checkpoint = carry_on) -> Tiles:
    """The fewest laid tiles that must go back for all the others to lie in melds."""
    position, laid = replace(position, opened=True), position.laid(table)
    most = best_play(replace(position, rack=laid), tidy=False, checkpoint=checkpoint)
    left = without(laid, most.laid if most else ())
    if len(left) == 1 < len(laid):
        # Any of several may be the one too many. It is best to blame one that spoils its row.
        spoilers = (tile for row in table for tile in shared(row, laid) if _spoils((tile,), row))
        for tile in spoilers:
            if _laying(position, without(laid, [tile]), checkpoint):
                return (tile,)
    return left


def taken_back(
    own: Tiles, rows: tuple[int, ...], position: Position, table: Table, checkpoint: Checkpoint
) -> Table | None:
    """The table once the rack's tiles leave those rows, and what they borrowed is in melds again.

    None if that cannot be, as when the turn has another mistake.
    """
    left = []
    for index, row in enumerate(table):
        leaving = shared(row, own) if index in rows else ()
        own = without(own, leaving)
        left.append(without(row, leaving))
    rest = tuple(filter(None, left))
    if not position.laid(rest):
        return position.table
    return nearest_table(replace(position, opened=True), rest, checkpoint)


def as_melds(tiles: Tiles) -> Table | None:
    """All of a few tiles, in the fewest melds."""
    ways = _ways_to_group(tuple(sorted(tiles)), possible_melds(tiles))
    return min(islice(ways, _MOST_WAYS), key=len, default=None)


def _spoils(tiles: Tiles, row: Tiles) -> bool:
    rest = without(row, tiles)
    return not is_meld(row) and (is_meld(rest) or not rest)


def _laying(position: Position, laid: Tiles, checkpoint: Checkpoint) -> Play | None:
    only_those = replace(position, rack=laid)
    return best_play(only_those, including=laid, tidy=False, checkpoint=checkpoint)


def _regroupings(melds: Table, loose: Tiles, count: int, checkpoint: Checkpoint) -> Iterator[Table]:
    """The tables in which the loose tiles and `count` of the melds make other melds."""
    for involved in combinations(range(len(melds)), count):
        checkpoint()
        tiles = tuple(sorted(loose + flatten(melds[index] for index in involved)))
        others = tuple(meld for index, meld in enumerate(melds) if index not in involved)
        if len(tiles) <= _MOST_TO_REGROUP:
            ways = _ways_to_group(tiles, possible_melds(tiles))
            yield from (others + way for way in islice(ways, _MOST_WAYS))


def _ways_to_group(tiles: Tiles, melds: list[Tiles]) -> Iterator[Table]:
    if not tiles:
        yield ()
    melds = [meld for meld in melds if contains(tiles, meld)]
    if tiles and set(tiles) <= set(flatten(melds)):
        for meld in (meld for meld in melds if tiles[0] in meld):
            yield from ((meld, *rest) for rest in _ways_to_group(without(tiles, meld), melds))
