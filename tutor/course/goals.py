"""What a puzzle asks for. Any legal turn that meets its goal passes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.coach.names import the_tiles, tile_count
from tutor.i18n import _, ngettext
from tutor.moves.finding import melds_and_loose
from tutor.rules.melds import Kind, kinds, possible_melds
from tutor.rules.tiles import Table, Tiles, contains, flatten, without
from tutor.rules.turn import Position, judge, rows_not_in
from tutor.solver.best import best_play
from tutor.solver.ordering import in_table_order
from tutor.solver.task import Checkpoint

_MOST_TABLES_TO_TRY = 50_000


@dataclass(frozen=True)
class Goal:
    lay: Tiles = ()
    at_least: int = 0
    new_kind: Kind | None = None
    open: bool = False
    empty_rack: bool = False
    maximum: bool = False
    draw: bool = False


class TooHardToProve(Exception):
    """No solution was found, but not every table could be tried."""


def shortfalls(goal: Goal, position: Position, after: Table) -> list[str]:
    """What a legal turn still lacks, in words. Being legal, it has opened if it had to."""
    laid, found = position.laid(after), []
    if missing := without(goal.lay, laid):
        found.append(_("Todavía te falta bajar {tiles}.").format(tiles=the_tiles(missing)))
    if len(laid) < goal.at_least:
        text = _("Bajaste {laid}, y aquí hay que bajar al menos {wanted}.")
        found.append(text.format(laid=tile_count(len(laid)), wanted=goal.at_least))
    if goal.new_kind and _count(after, goal.new_kind) <= _count(position.table, goal.new_kind):
        found.append(
            _("Aquí hay que formar una tercia nueva.")
            if goal.new_kind is Kind.GROUP
            else _("Aquí hay que formar una corrida nueva.")
        )
    if goal.empty_rack and (left := len(position.rack) - len(laid)):
        text = ngettext(
            "Todavía te queda una ficha en la base, y también cabe.",
            "Todavía te quedan {count} fichas en la base, y todas caben.",
            left,
        )
        found.append(text.format(count=left))
    elif goal.maximum and len(laid) < _most_tiles(position):
        found.append(_("Bajaste {laid}, pero caben más.").format(laid=tile_count(len(laid))))
    return found


def find_solution(goal: Goal, position: Position) -> Table | None:
    """A legal turn that meets the goal, preferring one that lays nothing extra."""
    if goal.draw:
        return None
    for after in _candidates(goal, position):
        if is_met(goal, position, after):
            return in_table_order(after, position.table)
    return None


def solution_from(
    goal: Goal, solution: Table, position: Position, table: Table, checkpoint: Checkpoint
) -> Table | None:
    """A turn that meets the goal and lays all that the half-made `table` has laid."""
    if not rows_not_in(table, position.table):
        return solution
    laid, (melds, loose) = position.laid(table), melds_and_loose(table)
    if not contains(position.laid(solution), laid):
        wanted = Counter(goal.lay) | Counter(laid)
        if not (other := find_solution(replace(goal, lay=tuple(wanted.elements())), position)):
            return None
        solution = other
    # The same tiles, disturbing as little as can be of what the learner has built.
    rest = loose + without(position.laid(solution), laid)
    nearer = best_play(Position(melds, rest), including=rest, checkpoint=checkpoint)
    tries = [table, *([nearer.table] if nearer else [])]
    return next((after for after in tries if is_met(goal, position, after)), solution)


def is_met(goal: Goal, position: Position, after: Table) -> bool:
    return not judge(position, after) and not shortfalls(goal, position, after)


def _candidates(goal: Goal, position: Position) -> Iterator[Table]:
    if goal.lay and (play := best_play(replace(position, rack=goal.lay), including=goal.lay)):
        yield play.table
    play = best_play(position, including=goal.lay)
    if play is None:
        return
    yield play.table
    # The most tiles meet every other goal if anything does; a kind of meld needs a search.
    if goal.new_kind and not shortfalls(replace(goal, new_kind=None), position, play.table):
        for meld in possible_melds(position.rack):
            if goal.new_kind in kinds(meld):
                rest = Position(position.table, without(position.rack, meld))
                more = best_play(rest, including=without(goal.lay, meld))
                yield (*position.table, meld)
                yield (*(more.table if more else position.table), meld)
        yield from _every_table(flatten(position.table), position.rack)


def _every_table(required: Tiles, optional: Tiles) -> Iterator[Table]:
    melds = possible_melds(required + optional)
    pending: list[tuple[Table, Tiles, Tiles]] = [((), tuple(sorted(required)), optional)]
    for _attempt in range(_MOST_TABLES_TO_TRY):
        if not pending:
            return
        table, to_place, spare = pending.pop()
        if not to_place and not spare:
            yield table
            continue
        tile = (to_place or spare)[0]
        if not to_place:
            pending.append((table, (), spare[1:]))
        pending.extend(
            ((*table, meld), without(to_place, meld), without(spare, without(meld, to_place)))
            for meld in melds
            if tile in meld and contains(to_place + spare, meld)
        )
    raise TooHardToProve


def _count(table: Table, kind: Kind) -> int:
    return sum(kind in kinds(row) for row in table)


def _most_tiles(position: Position) -> int:
    play = best_play(position, tidy=False)
    return len(play.laid) if play else 0
