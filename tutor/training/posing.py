"""The searches by which a question proves its answer."""

from collections.abc import Iterable
from functools import partial
from itertools import combinations

from tutor.moves.parts import only_the_part_with
from tutor.rules.melds import is_meld
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import Table, Tile, Tiles, flatten, numbered, without
from tutor.rules.turn import Position
from tutor.solver.best import Aim, Play, best_play
from tutor.solver.proven import Unproven, tidiest_leaving, tidiest_with
from tutor.solver.task import Checkpoint

_FEWEST_LURES = 2


def only_seems_to_have_a_play(position: Position, checkpoint: Checkpoint) -> bool:
    """The table has tiles that would complete the rack's pairs, and yet there is no play."""
    pairs = list(combinations(set(position.rack), 2))
    lures = {
        t for t in numbered(flatten(position.table)) if any(is_meld((*pair, t)) for pair in pairs)
    }
    return len(lures) >= _FEWEST_LURES and not best_play(
        position, tidy=False, checkpoint=checkpoint
    )


def tidiest_like(play: Play, position: Position, aim: Aim, checkpoint: Checkpoint) -> Table:
    """Of the plays that are as good, the one that breaks the fewest melds."""

    def worth(tile: Tile) -> int:
        return rack_points([tile], position.rules) if aim is Aim.POINTS else 1

    left = sum(map(worth, without(position.rack, play.laid)))
    if solution := tidiest_leaving(position, worth, left, checkpoint):
        return solution
    raise Unproven


def has_a_cheaper_rival(position: Position, laid: Tiles, checkpoint: Checkpoint) -> bool:
    """Shedding points is a question of its own only where as many tiles could shed fewer."""
    rules, others = position.rules, sorted(set(position.rack) - set(laid))
    plays = (best_play(position, including=(t,), tidy=False, checkpoint=checkpoint) for t in others)
    return any(
        play
        and len(play.laid) >= len(laid)
        and rack_points(play.laid, rules) < rack_points(laid, rules)
        for play in plays
    )


def playable(position: Position, tiles: Iterable[Tile], checkpoint: Checkpoint) -> list[Tile]:
    solve = partial(best_play, position, tidy=False, checkpoint=checkpoint)
    return [tile for tile in sorted(set(tiles)) if solve(including=(tile,))]


def sparing(position: Position, tile: Tile, checkpoint: Checkpoint) -> Table:
    """The tidiest play with that tile, less the parts that do not need it."""
    after = tidiest_with(tile, position, checkpoint)
    if after is None:
        raise Unproven
    return only_the_part_with(tile, position.table, after)
