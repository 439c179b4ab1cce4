"""What a player of some sight could do in a turn: a play, a part of it, or drawing."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from tutor.judge.sight import BEGINNER, Sight
from tutor.moves.chains import chain
from tutor.moves.move import Technique
from tutor.moves.plainest import plainest
from tutor.rules.game import PlayerView
from tutor.rules.opening import openings
from tutor.rules.tiles import JOKER, Table, Tiles, contains, numbered, without
from tutor.rules.turn import Position
from tutor.solver.best import Aim, best_play
from tutor.solver.task import Checkpoint, carry_on


class Decision(NamedTuple):
    table: Table | None  # after the turn; None is to draw
    laid: Tiles
    waiting: Tiles  # of the tiles that are kept, those that have no place without a joker
    stuck: Tiles  # and those that have none even so
    is_rough: bool = False  # the solver's table, which may move more melds than it needs to


def choices(
    view: PlayerView, sight: Sight, begun: Table | None = None, checkpoint: Checkpoint = carry_on
) -> list[Decision]:
    """No two lay the same tiles. The first lays no more: it draws, or ends the turn as `begun`."""
    if Technique.REBUILD in sight:
        found = _of_a_solver(view, begun, checkpoint)
    else:
        found = _of_a_person(view.position, sight, begun, checkpoint)
    distinct: dict[Tiles, Decision] = {}
    for choice in found:
        distinct.setdefault(tuple(sorted(choice.laid)), choice)
    return list(distinct.values())


def table_of(
    choice: Decision, position: Position, checkpoint: Checkpoint = carry_on
) -> Table | None:
    """Fit to be shown: it breaks as few melds as it can."""
    if not choice.is_rough:
        return choice.table
    only_those = replace(position, rack=choice.laid)
    play = best_play(only_those, including=choice.laid, checkpoint=checkpoint)
    return plainest(position, play.table) if play else choice.table


def _of_a_person(
    position: Position, sight: Sight, begun: Table | None, checkpoint: Checkpoint
) -> Iterator[Decision]:
    def going_on(table: Table | None, keeping: Tiles = ()) -> list[Table]:
        return list(chain(position, sight, table, keeping, checkpoint))

    def left_by(table: Table | None) -> Tiles:
        return without(position.rack, _laid(position, table))

    jokers = (JOKER,) * left_by(begun).count(JOKER)
    thrifty = going_on(begun, jokers)
    eager = going_on(begun) if jokers else []
    if eager and not thrifty and not position.opened and begun is None:  # it takes a joker to open
        thrifty = [eager[0], *going_on(eager[0], jokers)]
    last = [begun, *thrifty][-1]
    with_jokers = going_on(last) if jokers and (last or position.opened) else []
    waiting = numbered(left_by(last))
    stuck = numbered(left_by([last, *with_jokers][-1]))
    for table in (begun, *thrifty):
        yield Decision(table, _laid(position, table), waiting, stuck)
    for table in with_jokers:
        yield Decision(table, _laid(position, table), numbered(left_by(table)), stuck)
    for table in eager[-1:]:
        left = numbered(left_by(table))
        yield Decision(table, position.laid(table), left, left)


def _of_a_solver(
    view: PlayerView, begun: Table | None, checkpoint: Checkpoint
) -> Iterator[Decision]:
    position = view.position
    already = _laid(position, begun)

    def laying_most(rack: Tiles, aim: Aim = Aim.TILES) -> Decision | None:
        start = replace(position, rack=rack)
        play = best_play(start, aim, including=already, tidy=False, checkpoint=checkpoint)
        if play is None:
            return None
        left = numbered(without(position.rack, play.laid))
        return Decision(play.table, play.laid, left, left, is_rough=True)

    rack = without(position.rack, already)
    most = thrifty = laying_most(position.rack)
    if most and JOKER in without(most.laid, already):
        thrifty = laying_most(already + numbered(rack))
    waiting = thrifty.waiting if thrifty else numbered(rack)
    stuck = most.stuck if most else waiting
    yield Decision(begun, already, waiting, stuck)
    if most is None:
        return
    if thrifty:
        for table in _small_parts(position, begun, checkpoint):
            if contains(thrifty.laid, position.laid(table)):
                yield Decision(table, position.laid(table), waiting, stuck)
        yield thrifty._replace(stuck=stuck)
    yield most
    # If nobody goes out, the fewest points win (K6).
    if view.pool_size <= len(view.rack_sizes) and most.stuck:
        yield from filter(None, [laying_most(position.rack, Aim.POINTS)])


def _small_parts(position: Position, begun: Table | None, checkpoint: Checkpoint) -> list[Table]:
    """The least that spares a draw, with no joker."""
    if begun is not None:
        return []
    if not position.opened:
        first = islice(openings(numbered(position.rack), position.rules), 1)
        return [position.table + opening for opening in first]
    jokers = (JOKER,) * position.rack.count(JOKER)
    sights = (BEGINNER - {Technique.NEW}, BEGINNER)
    firsts = (next(chain(position, each, None, jokers, checkpoint), None) for each in sights)
    return list(filter(None, firsts))


def _laid(position: Position, table: Table | None) -> Tiles:
    return () if table is None else position.laid(table)
