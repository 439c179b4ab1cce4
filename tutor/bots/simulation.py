"""Bots playing whole games among themselves."""

from collections.abc import Iterator, Sequence
from random import Random

from tutor.bots.roster import Bot
from tutor.rules.dealing import deal
from tutor.rules.game import Game
from tutor.rules.rulesets import RuleSet
from tutor.solver.task import carry_on


def play_out(game: Game, bots: Sequence[Bot]) -> Game:
    while not game.outcome:
        seat = game.seat_to_play
        game = game.after(bots[seat].choose(game.view(seat), carry_on))
    return game


def simulate(bots: Sequence[Bot], games: int, seed: int, rules: RuleSet) -> Iterator[Game]:
    rng = Random(seed)
    for index in range(games):
        yield play_out(Game.start(deal(len(bots), index % len(bots), rng), rules), bots)
