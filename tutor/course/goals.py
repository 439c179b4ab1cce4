"""What a puzzle asks for. Any legal turn that meets its goal passes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from tutor.i18n import _, ngettext
from tutor.moves.finding import melds_and_loose
from tutor.moves.move import Technique
from tutor.moves.plainest import plainest
from tutor.moves.singles import single_moves
from tutor.rules.melds import Kind
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import Table, Tiles, contains, without
from tutor.rules.turn import Position, judge, rows_not_in
from tutor.solver.best import Aim, best_play
from tutor.solver.counting.one_more import count_of, play_with_one_more
from tutor.solver.ordering import in_table_order
from tutor.solver.task import Checkpoint, carry_on
from tutor.text.names import point_count, the_tiles, tile_count, your_tiles

_SIMPLE_MOVES_TO_TRY = 200


@dataclass(frozen=True)
class Goal:
    lay: Tiles = ()
    at_least: int = 0
    new_kind: Kind | None = None
    open: bool = False
    empty_rack: bool = False
    maximum: bool = False
    draw: bool = False
    most_points: bool = False
    keep: Tiles = ()  # these stay in the rack, and the rest of the goal is of the others

    @property
    def is_simple(self) -> bool:
        """It is met as a tile lands: there is no deciding whether the turn is done."""
        return (
            self != Goal()
            and not (self.maximum or self.most_points or self.draw or self.keep)
            and (self.empty_rack or not self.open)
        )

    def also_laying(self, tiles: Tiles) -> "Goal":
        """A tile that it asks for already is not asked for twice."""
        return replace(self, lay=self.lay + without(tiles, self.lay))

    def spent(self, position: Position, after: Table) -> Tiles:
        """Of those that were to be kept."""
        return without(self.keep, without(position.rack, position.laid(after)))

    def within(self, position: Position) -> Position:
        """With only the tiles that may be laid."""
        return replace(position, rack=without(position.rack, self.keep))


def unmet_parts(
    goal: Goal, position: Position, after: Table, checkpoint: Checkpoint = carry_on
) -> list[str]:
    """What a legal turn still lacks, in words. Only the goals of laying the most take a search."""
    laid, found = position.laid(after), []
    if spent := goal.spent(position, after):
        return [_("Pero esta vez guarda {tiles}.").format(tiles=your_tiles(spent))]
    position = goal.within(position)
    if missing := without(goal.lay, laid):
        found.append(_("Todavía te falta bajar {tiles}.").format(tiles=the_tiles(missing)))
    if len(laid) < goal.at_least:
        text = _("Bajaste {laid}, pero puedes bajar al menos {wanted}.")
        found.append(text.format(laid=tile_count(len(laid)), wanted=goal.at_least))
    if goal.new_kind and count_of(goal.new_kind, after) <= count_of(goal.new_kind, position.table):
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
    elif goal.maximum and len(laid) < _most_tiles(position, checkpoint):
        found.append(_("Bajaste {laid}, pero caben más.").format(laid=tile_count(len(laid))))
    points = rack_points(laid, position.rules)
    if goal.most_points and points < _most_points(position, checkpoint):
        found.append(
            _("Bajaste {points}, pero se pueden bajar más.").format(points=point_count(points))
        )
    return found


def find_solution(
    goal: Goal, position: Position, checkpoint: Checkpoint = carry_on
) -> Table | None:
    """A legal turn that meets the goal, a simple one if it can. None only if there is none."""
    if goal.draw:
        return None
    for after in _candidates(replace(goal, keep=()), goal.within(position), checkpoint):
        if is_met(goal, position, after, checkpoint):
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
        if not (other := find_solution(goal.also_laying(laid), position, checkpoint)):
            return None
        solution = other
    # The same tiles, disturbing as little as can be of what the learner has built.
    rest = loose + without(position.laid(solution), laid)
    nearer = best_play(Position(melds, rest), including=rest, checkpoint=checkpoint)
    tries = [table, *([nearer.table] if nearer else [])]
    return next((after for after in tries if is_met(goal, position, after, checkpoint)), solution)


def is_met(goal: Goal, position: Position, after: Table, checkpoint: Checkpoint = carry_on) -> bool:
    return not judge(position, after) and not unmet_parts(goal, position, after, checkpoint)


def _candidates(goal: Goal, position: Position, checkpoint: Checkpoint) -> Iterator[Table]:
    """The simplest first. If any turn meets the goal, one of these does."""
    aim = Aim.POINTS if goal.most_points else Aim.TILES
    solve = partial(best_play, aim=aim, including=goal.lay, checkpoint=checkpoint)
    most = solve(position, tidy=False)
    if most is None or unmet_parts(replace(goal, new_kind=None), position, most.table, checkpoint):
        return  # the most tiles meet every goal but a kind of meld, if anything does
    if goal.lay and (play := solve(replace(position, rack=goal.lay))):
        yield plainest(position, play.table)
    if goal.new_kind is None:
        yield plainest(position, (solve(position) or most).table)
        return
    table, rack = position.table, position.rack
    moves = single_moves(table, rack, Technique.JOKER, table)
    if not goal.maximum:  # for which each would take a search to judge
        yield from (move.table for move in islice(moves, _SIMPLE_MOVES_TO_TRY))
    at_least = len(most.laid) if goal.maximum or goal.empty_rack else goal.at_least
    if after := play_with_one_more(goal.new_kind, position, goal.lay, at_least, checkpoint):
        yield after


def _most_tiles(position: Position, checkpoint: Checkpoint) -> int:
    play = best_play(position, tidy=False, checkpoint=checkpoint)
    return len(play.laid) if play else 0


def _most_points(position: Position, checkpoint: Checkpoint) -> int:
    play = best_play(position, Aim.POINTS, tidy=False, checkpoint=checkpoint)
    return rack_points(play.laid, position.rules) if play else 0
