"""Which question a position can be asked, with its answer proven. Dull ones are turned down."""

from collections.abc import Iterable
from functools import partial
from itertools import combinations
from random import Random

from tutor.moves.finding import simplest_opening
from tutor.moves.parts import parts_of
from tutor.rules.melds import is_meld
from tutor.rules.opening import total_opening_points
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import JOKER, Table, Tile, Tiles, flatten, numbered, without
from tutor.rules.turn import Position, rows_not_in
from tutor.solver.best import Aim, best_play
from tutor.solver.ordering import in_table_order, melds_left_whole
from tutor.solver.proven import Unproven, tidiest_leaving, tidiest_with
from tutor.solver.task import Checkpoint
from tutor.training.exercise import Ask, Exercise

_RICH_OPENING = 8  # points past the least, or past 25; a richer one is too easy to see
_LONGEST_RACK = 14  # a longer one is a chore to search
_MOST_TO_LAY = 7
_MOST_FOR_ANY_PLAY = 4  # with more, something fits wherever one looks
_FEWEST_LURES = 2


def posed(position: Position, ask: Ask, rng: Random, checkpoint: Checkpoint) -> Exercise | None:
    if position.opened == (ask is Ask.OPEN):
        return None
    if ask is Ask.OPEN:
        return _opening(position, checkpoint)
    if len(position.rack) > _LONGEST_RACK:
        return None
    try:
        if ask is Ask.TILE:
            return _one_tile(position, rng, checkpoint)
        return (
            _any_play(position, checkpoint)
            if ask is Ask.ANY
            else _the_most(position, ask, checkpoint)
        )
    except Unproven:
        return None


def without_a_play(position: Position, level: int, checkpoint: Checkpoint) -> Exercise | None:
    """One that looks as if it had one: the table has tiles that would complete the rack's pairs."""
    pairs = list(combinations(set(position.rack), 2))
    lures = {
        t for t in numbered(flatten(position.table)) if any(is_meld((*pair, t)) for pair in pairs)
    }
    if not position.opened or len(lures) < _FEWEST_LURES or len(position.rack) > _LONGEST_RACK:
        return None
    has_a_play = best_play(position, tidy=False, checkpoint=checkpoint)
    return None if has_a_play else Exercise(position, Ask.ANY, (), posing_as=level)


def _opening(position: Position, checkpoint: Checkpoint) -> Exercise | None:
    melds, rules = simplest_opening(position, checkpoint), position.rules
    richest = max(rules.opening_minimum, REGLAMENTO.opening_minimum) + _RICH_OPENING
    if melds is None or total_opening_points(melds, rules) > richest:
        return None
    is_spoiled = len(flatten(melds)) == len(position.rack)
    return None if is_spoiled else Exercise(position, Ask.OPEN, position.table + melds)


def _the_most(position: Position, ask: Ask, checkpoint: Checkpoint) -> Exercise | None:
    def worth(tile: Tile) -> int:
        return rack_points([tile], position.rules) if ask is Ask.POINTS else 1

    aim = Aim.POINTS if ask is Ask.POINTS else Aim.TILES
    play = best_play(position, aim, tidy=False, checkpoint=checkpoint)
    if play is None:
        return None
    left = without(position.rack, play.laid)
    if bool(left) == (ask is Ask.EMPTY_RACK) or (left and not 2 <= len(play.laid) <= _MOST_TO_LAY):
        return None
    if ask is Ask.POINTS and not _has_a_cheaper_rival(position, play.laid, checkpoint):
        return None
    solution = tidiest_leaving(position, worth, sum(map(worth, left)), checkpoint)
    return Exercise(position, ask, solution) if solution else None


def _has_a_cheaper_rival(position: Position, laid: Tiles, checkpoint: Checkpoint) -> bool:
    """Shedding points is a question of its own only where as many tiles could shed fewer."""
    rules, others = position.rules, sorted(set(position.rack) - set(laid))
    plays = (best_play(position, including=(t,), tidy=False, checkpoint=checkpoint) for t in others)
    return any(
        play
        and len(play.laid) >= len(laid)
        and rack_points(play.laid, rules) < rack_points(laid, rules)
        for play in plays
    )


def _one_tile(position: Position, rng: Random, checkpoint: Checkpoint) -> Exercise | None:
    tiles = sorted(set(numbered(position.rack)))
    tile = rng.choice(tiles) if len(tiles) > 1 else None
    if tile is None or not _playable(position, [tile], checkpoint):
        return None
    if any(is_meld((*row, tile)) for row in position.table):
        return None  # it only has to be dropped there
    solution = _sparing(position, tile, checkpoint)
    return Exercise(position, Ask.TILE, solution, tile=tile)


def _any_play(position: Position, checkpoint: Checkpoint) -> Exercise | None:
    most = best_play(position, tidy=False, checkpoint=checkpoint)
    if most is None or len(most.laid) > _MOST_FOR_ANY_PLAY or JOKER in position.rack:
        return None
    plays = [
        _sparing(position, tile, checkpoint)
        for tile in _playable(position, position.rack, checkpoint)
    ]
    solution = max(plays, key=lambda after: melds_left_whole(position.table, after))
    return Exercise(position, Ask.ANY, solution)


def _playable(position: Position, tiles: Iterable[Tile], checkpoint: Checkpoint) -> list[Tile]:
    solve = partial(best_play, position, tidy=False, checkpoint=checkpoint)
    return [tile for tile in sorted(set(tiles)) if solve(including=(tile,))]


def _sparing(position: Position, tile: Tile, checkpoint: Checkpoint) -> Table:
    """The tidiest play with that tile, less the parts that do not need it."""
    after = tidiest_with(tile, position, checkpoint)
    if after is None:
        raise Unproven
    part = next(part for part in parts_of(position.table, after) if tile in part.laid)
    return in_table_order(rows_not_in(position.table, part.old) + part.new, position.table)
