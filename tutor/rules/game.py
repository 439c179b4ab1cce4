"""One game, from the deal to its outcome. Each turn returns a new game."""

from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple, Self

from tutor.rules.dealing import Deal
from tutor.rules.faults import Fault
from tutor.rules.melds import tidy
from tutor.rules.rulesets import RuleSet
from tutor.rules.scoring import Outcome, score
from tutor.rules.tiles import Table, Tile, Tiles, without
from tutor.rules.turn import Position, judge

NEARLY_OUT = 3  # tiles in a rack


class NoPlay(Enum):
    DRAW = "tomar"
    PASS = "pasar"


Turn = Table | NoPlay


class IllegalTurn(ValueError):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults)
        self.faults = faults


class GameOver(ValueError):
    """A turn was tried after the end of the game."""


class PlayerView(NamedTuple):
    """All that a player may know: never another rack, nor the order of the pool."""

    seat: int
    position: Position
    rack_sizes: tuple[int, ...]
    opened: tuple[bool, ...]
    pool_size: int


@dataclass(frozen=True)
class Game:
    rules: RuleSet
    deal: Deal
    racks: tuple[Tiles, ...]
    pool: Tiles
    opened: tuple[bool, ...]
    table: Table = ()
    turns: tuple[Turn, ...] = ()
    previous: "Game | None" = field(default=None, compare=False, repr=False)

    @classmethod
    def start(cls, deal: Deal, rules: RuleSet) -> Self:
        return cls(rules, deal, deal.racks, deal.pool, opened=(False,) * len(deal.racks))

    @property
    def players(self) -> int:
        return len(self.racks)

    @property
    def seat_to_play(self) -> int:
        return (self.deal.starter + len(self.turns)) % self.players

    @property
    def is_blocked(self) -> bool:
        return self.turns[-self.players :] == (NoPlay.PASS,) * self.players

    @property
    def outcome(self) -> Outcome | None:
        is_over = not all(self.racks) or self.is_blocked
        return score(self.racks, self.rules) if is_over else None

    def view(self, seat: int) -> PlayerView:
        position = Position(self.table, self.racks[seat], self.opened[seat], self.rules)
        return PlayerView(seat, position, tuple(map(len, self.racks)), self.opened, len(self.pool))

    @property
    def history(self) -> list["Game"]:
        """From the deal to this one."""
        games = [self]
        while earlier := games[-1].previous:
            games.append(earlier)
        return games[::-1]

    def turns_of(self, seat: int) -> list[tuple["Game", Turn]]:
        """Each turn that the seat has taken, with the game just before it."""
        taken, game = [], self
        while game.previous:
            if game.previous.seat_to_play == seat:
                taken.append((game.previous, game.turns[-1]))
            game = game.previous
        return taken[::-1]

    def play(self, after: Table) -> Self:
        seat = self.seat_to_play
        position = self.view(seat).position
        if faults := judge(position, after):
            raise IllegalTurn(faults)
        table = tuple(map(tidy, after))
        game = self._with_turn(table, without(position.rack, position.laid(after)))
        opened = (*self.opened[:seat], True, *self.opened[seat + 1 :])
        return replace(game, table=table, opened=opened)

    def draw(self) -> Self:
        """Takes a tile (R14), or passes when there is none (K6). Either ends the turn (R15)."""
        turn = NoPlay.DRAW if self.pool else NoPlay.PASS
        game = self._with_turn(turn, self.racks[self.seat_to_play] + self.pool[:1])
        return replace(game, pool=self.pool[1:])

    def after(self, play: Table | None) -> Self:
        return self.draw() if play is None else self.play(play)

    def with_on_top(self, tile: Tile) -> Self:
        """As if that tile of the pool had been dealt to be drawn next, so its record replays."""
        pool = (tile, *without(self.pool, [tile]))
        deal = replace(self.deal, pool=self.deal.pool[: -len(pool)] + pool)
        return replace(self, deal=deal, pool=pool)

    def _with_turn(self, turn: Turn, rack: Tiles) -> Self:
        if self.outcome:
            raise GameOver
        seat = self.seat_to_play
        racks = (*self.racks[:seat], rack, *self.racks[seat + 1 :])
        return replace(self, racks=racks, turns=(*self.turns, turn), previous=self)
