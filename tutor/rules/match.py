"""Several games with a rotating starter (R4) and a running score (K7)."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from tutor.rules.dealing import deal
from tutor.rules.game import Game
from tutor.rules.rulesets import RuleSet
from tutor.rules.scoring import champions


@dataclass(frozen=True)
class Match:
    games: tuple[Game, ...]
    agreed_length: int | None = None  # None is one game for each player

    @classmethod
    def start(cls, players: int, starter: int, rules: RuleSet, rng: Random) -> Self:
        return cls((Game.start(deal(players, starter, rng), rules),))

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def length(self) -> int:
        """As agreed, or as many as they have chosen to go on for."""
        return max(self.agreed_length or self.game.players, len(self.games))

    @property
    def totals(self) -> tuple[int, ...]:
        finished = [game.outcome.scores for game in self.games if game.outcome]
        return tuple(sum(scores[seat] for scores in finished) for seat in range(self.game.players))

    @property
    def winners(self) -> tuple[int, ...]:
        """Nobody until the last game has ended."""
        if len(self.games) < self.length or not self.game.outcome:
            return ()
        outcomes = [game.outcome for game in self.games if game.outcome]
        return champions(outcomes, self.game.rules)

    @property
    def next_starter(self) -> int:
        return (self.game.deal.starter + 1) % self.game.players

    def with_game(self, game: Game) -> Self:
        return replace(self, games=(*self.games[:-1], game))

    def next_game(self, rng: Random) -> Self:
        if not self.game.outcome:
            raise ValueError("the game in play has not ended")
        dealt = deal(self.game.players, self.next_starter, rng)
        return replace(self, games=(*self.games, Game.start(dealt, self.game.rules)))
