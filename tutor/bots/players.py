"""How each bot chooses. The weaker ones know fewer techniques; none blunders at random."""

from tutor.judge.sight import up_to
from tutor.moves.chains import chain
from tutor.moves.finding import simplest_play
from tutor.moves.move import Technique
from tutor.moves.singles import single_moves
from tutor.rules.game import PlayerView
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import Table, numbered
from tutor.rules.turn import Position
from tutor.solver.best import Aim, best_play
from tutor.solver.task import Checkpoint

_FULL_RACK = 20  # with so many tiles, the expert plays if it can, to keep the game alive
_RIVAL_NEARLY_OUT = 1
_LAST_ROUNDS = 2


def make_and_add(view: PlayerView, _checkpoint: Checkpoint) -> Table | None:
    return one_move_after_another(view.position, Technique.ADD)


def use_single_techniques(view: PlayerView, _checkpoint: Checkpoint) -> Table | None:
    return one_move_after_another(view.position, Technique.JOKER)


def lay_the_most(view: PlayerView, checkpoint: Checkpoint) -> Table | None:
    play = best_play(view.position, checkpoint=checkpoint)
    return play.table if play else None


def hold_back(view: PlayerView, checkpoint: Checkpoint) -> Table | None:
    """Tiles on the table help everyone; in the rack, only their owner."""
    position = view.position
    most = best_play(position, tidy=False, checkpoint=checkpoint)
    if most is None:
        return None
    if len(most.laid) == len(position.rack):
        return lay_the_most(view, checkpoint)
    if _may_be_caught(view):
        play = best_play(position, Aim.POINTS, checkpoint=checkpoint)
        return play.table if play else None
    # Where the opening turn locks the table, it must have opened before it can go out.
    must_open = not position.opened and not position.rules.table_in_opening_turn
    if must_open or len(position.rack) >= _FULL_RACK:
        return _small_play(position) or simplest_play(position, checkpoint)
    return None


def _small_play(position: Position) -> Table | None:
    """The fewest tiles, the dearest first, and no joker."""
    table, rack = position.table, numbered(position.rack)
    moves = single_moves(table, rack, Technique.TAKE, table) if position.opened else ()
    best = min(
        moves, key=lambda m: (len(m.laid), -rack_points(m.laid, position.rules)), default=None
    )
    return best.table if best else None


def _may_be_caught(view: PlayerView) -> bool:
    rivals = [size for seat, size in enumerate(view.rack_sizes) if seat != view.seat]
    is_pool_ending = view.pool_size <= _LAST_ROUNDS * len(view.rack_sizes)
    return is_pool_ending or min(rivals) <= _RIVAL_NEARLY_OUT


def one_move_after_another(position: Position, hardest: Technique) -> Table | None:
    return [None, *chain(position, up_to(hardest))][-1]
