"""The guided game: a deal made to teach, a pool that helps, and a rival in no hurry.

The learner draws, opens, adds to the rival's run, borrows from the rival's group of four, and
completes three pairs with tiles from the pool, one of them a joker.
"""

from dataclasses import replace
from random import Random

from tutor.bots.players import make_and_add
from tutor.coach.guidance import easy_way_on
from tutor.moves.finding import simplest_play
from tutor.moves.move import Technique
from tutor.moves.singles import single_moves
from tutor.moves.telling import moves_of
from tutor.rules.dealing import Deal, shuffled_box
from tutor.rules.game import Game, PlayerView
from tutor.rules.melds import is_meld
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.tiles import (
    BOX,
    COLORS,
    JOKER,
    Table,
    Tile,
    Tiles,
    contains,
    flatten,
    numbered,
    without,
)
from tutor.solver.task import Checkpoint, carry_on

LEARNER, RIVAL = 0, 1
TURNS = range(8, 10)  # that a learner takes who does as the guide says
_RIVALS_IDLE_TILES = 7


def teaching_deal(starter: int, rng: Random, checkpoint: Checkpoint = carry_on) -> Game:
    while True:
        checkpoint()
        game = _sketch(starter, rng)
        if game and _teaches(game, checkpoint):
            return game


def rivals_play(view: PlayerView, checkpoint: Checkpoint = carry_on) -> Table | None:
    """One simple move a turn, which a beginner can follow."""
    position = view.position
    if not position.opened:
        return simplest_play(position, checkpoint)
    moves = single_moves(position.table, position.rack, Technique.ADD, position.table)
    return next((move.table for move in moves), None)


def with_help(game: Game, checkpoint: Checkpoint = carry_on) -> Game:
    """With the tile on top of the pool that leaves the learner nearest to going out."""
    view = game.view(LEARNER)
    position = view.position
    is_joker_due = position.opened and JOKER not in position.rack + flatten(position.table)

    def distance(tile: Tile) -> tuple[int, int]:
        checkpoint()
        drawn = replace(position, rack=(*position.rack, tile))
        after = make_and_add(view._replace(position=drawn), checkpoint)
        left = without(drawn.rack, drawn.laid(after or position.table))
        return _draws_needed(left), len(left) - (tile.is_joker and is_joker_due)

    tiles = [tile for tile in dict.fromkeys(game.pool) if is_joker_due or not tile.is_joker]
    return game.with_on_top(min(tiles, key=distance)) if tiles else game


def _draws_needed(tiles: Tiles) -> int:
    """Roughly: one for a pair, and two for a tile alone."""
    if not tiles:
        return 0
    first, *others = tiles
    if partner := next((tile for tile in others if is_meld((first, tile, JOKER))), None):
        return 1 + _draws_needed(without(others, [partner]))
    return 2 + _draws_needed(tuple(others))


def _sketch(starter: int, rng: Random) -> Game | None:
    def run(first: int, size: int) -> Tiles:
        color = rng.choice(COLORS)
        return tuple(Tile(color, number) for number in range(first, first + size))

    def group(number: int, size: int) -> Tiles:
        return tuple(Tile(color, number) for color in rng.sample(COLORS, size))

    lent, high, *others = rng.randint(7, 11), rng.randint(9, 13), *rng.sample(range(1, 9), 2)
    *theirs, added = run(rng.randint(1, 10), 4)
    pairs = (*group(high, 2), *run(lent + 1, 2), *group(others[0], 2), *group(others[1], 2))
    rack = (*pairs, *run(rng.randint(1, 12), 2), *run(rng.randint(1, 4), 3), added)
    rival = (*group(lent, 4), *theirs)
    if len(set(rack)) < len(rack) or not contains(BOX, rack + rival):
        return None
    rest = without(shuffled_box(rng), (*rack, *rival))
    idle = numbered(rest)[:_RIVALS_IDLE_TILES]
    return Game.start(Deal((rack, rival + idle), without(rest, idle), starter), REGLAMENTO)


def _teaches(game: Game, checkpoint: Checkpoint) -> bool:
    """Played as the guide says, it begins with a draw, has a borrowing, and is won in time."""
    if simplest_play(game.view(LEARNER).position, checkpoint):
        return False
    has_borrowed = False
    while not game.outcome and len(game.turns_of(LEARNER)) < TURNS[-1]:
        if game.seat_to_play == RIVAL:
            game = game.after(rivals_play(game.view(RIVAL), checkpoint))
            continue
        position, table = game.view(LEARNER).position, game.table
        while more := easy_way_on(position, table, checkpoint):
            table = more
        if table == game.table:
            game = with_help(game, checkpoint).draw()
        else:
            has_borrowed |= any(move.takings for move in moves_of(position, table))
            game = game.play(table)
    return has_borrowed and not game.racks[LEARNER] and len(game.turns_of(LEARNER)) in TURNS
