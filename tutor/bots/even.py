"""The even rival, in ten strengths. A weaker one overlooks plays, the hard ones first."""

from typing import NamedTuple
from zlib import crc32

from tutor.bots import players
from tutor.judge.sight import Skill
from tutor.moves.move import Technique
from tutor.rules.game import Game, PlayerView
from tutor.rules.notation import format_tiles
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import Table
from tutor.solver.task import Checkpoint


class Strength(NamedTuple):
    """In what share of its turns it sees each kind of play. It always sees its own melds."""

    adding: float = 1
    borrowing: float = 0
    single_techniques: float = 0
    everything: float = 0
    holding_back: float = 0

    @property
    def skill(self) -> Skill:
        # Seeing everything on a few turns is worth most of what seeing it on all is.
        singles = (self.borrowing + self.single_techniques) / 2
        return Skill(singles + self.everything**0.5, self.holding_back / 2)

    def choose(self, view: PlayerView, checkpoint: Checkpoint) -> Table | None:
        dullness = _dullness(view)
        if dullness < self.holding_back:
            return players.hold_back(view, checkpoint)
        if dullness < self.everything:
            return players.lay_the_most(view, checkpoint)
        sights = (
            (self.single_techniques, Technique.JOKER),
            (self.borrowing, Technique.TAKE),
            (self.adding, Technique.ADD),
        )
        hardest = next((each for share, each in sights if dullness < share), Technique.NEW)
        return players.one_move_after_another(view.position, hardest)


def _dullness(view: PlayerView) -> float:
    """From 0 to 1. It looks like chance, but the same view always gets the same play."""
    seen = f"{format_tiles(sorted(view.position.rack))} {view.pool_size} {view.rack_sizes}"
    return crc32(seen.encode()) / 2**32


# Tuned with benchmarks/ladder.py, so that the steps between them are alike.
STRENGTHS = (
    Strength(0.7),
    Strength(1, 0.11),
    Strength(1, 0.25, 0.06),
    Strength(1, 0.55, 0.3, 0.003),
    Strength(1, 0.9, 0.7, 0.03),
    Strength(1, 1, 0.8, 0.1),
    Strength(1, 1, 1, 0.38),
    Strength(1, 1, 1, 1, 0.83),
    Strength(1, 1, 1, 1, 0.96),
    Strength(1, 1, 1, 1, 1),
)


def next_strength(strength: int, game: Game, learner: int, rival: int) -> int:
    """One up if the learner ended ahead of it, and one down if behind: so they win half."""
    own, its = (rack_points(game.racks[seat], game.rules) for seat in (learner, rival))
    return max(1, min(strength + (own < its) - (own > its), len(STRENGTHS)))
