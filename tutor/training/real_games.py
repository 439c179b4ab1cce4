"""Positions from games between bots."""

from collections.abc import Iterator
from itertools import takewhile
from random import Random

from tutor.bots.roster import ADVISED_BOTS, BOTS
from tutor.rules.dealing import deal
from tutor.rules.game import Game
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.turn import Position
from tutor.solver.task import Checkpoint

# A bot that overlooks plays leaves some to find, and one that does not keeps the game natural.
_TABLES = (("principiante", "avanzado"), ("intermedio", "avanzado"), ("intermedio",) * 3)


def positions_of_a_game(melds: range, rng: Random, checkpoint: Checkpoint) -> list[Position]:
    """As each turn began, while there was a pool and the table had so many melds. Shuffled."""
    games = turns_of_a_game(rng.choice(_TABLES), rng, checkpoint)
    early = takewhile(lambda g: g.pool and not g.outcome and len(g.table) <= melds[-1], games)
    positions = [
        game.view(game.seat_to_play).position for game in early if len(game.table) in melds
    ]
    return rng.sample(positions, len(positions))


def turns_of_a_game(bots: tuple[str, ...], rng: Random, checkpoint: Checkpoint) -> Iterator[Game]:
    game, roster = Game.start(deal(len(bots), 0, rng), REGLAMENTO), BOTS | ADVISED_BOTS
    while not game.outcome:
        checkpoint()
        seat = game.seat_to_play
        yield (game := game.after(roster[bots[seat]].choose(game.view(seat), checkpoint)))
