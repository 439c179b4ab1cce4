"""Scoring a game with real tiles from what each player says was left in their rack."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.rules.rulesets import RuleSet
from tutor.rules.scoring import Outcome, rack_points, score_of
from tutor.rules.tiles import Tiles


class Leftover(NamedTuple):
    """A sum that was typed, or the tiles themselves."""

    typed: int = 0
    counted: int | None = None  # its tiles, which are asked for only to break a tie
    tiles: Tiles = ()

    def points(self, rules: RuleSet) -> int:
        return self.typed + rack_points(self.tiles, rules)

    @property
    def tile_count(self) -> int | None:
        return len(self.tiles) or self.counted


# By seat. None is a game that was missed. A bare number is a score whose rack was not kept.
NotedGame = tuple[Leftover | int | None, ...]


def outcome_of(game: NotedGame, rules: RuleSet) -> Outcome:
    """Whoever missed it gets its worst score, and never wins it."""
    if scores := {seat: each for seat, each in enumerate(game) if isinstance(each, int)}:
        winners = tuple(seat for seat, own in scores.items() if own == max(scores.values()))
    else:
        racks = _racks(game)
        is_counted = all(racks[seat].tile_count is not None for seat in _lowest(game, rules))
        standings = [
            (rack.points(rules), (rack.tile_count or 0) * is_counted) for rack in racks.values()
        ]
        among_them, seats = score_of(standings, rules), list(racks)
        winners = tuple(seats[index] for index in among_them.winners)
        scores = dict(zip(seats, among_them.scores, strict=True))
    worst = min(scores.values())
    return Outcome(winners, tuple(scores.get(seat, worst) for seat in range(len(game))))


def tied(game: Sequence[Leftover | int | None], rules: RuleSet) -> list[int]:
    """The seats whose count of tiles decides who wins (K6), where a win changes anything."""
    lowest = _lowest(game, rules)
    return lowest if lowest[1:] and (rules.winner_collects or rules.match_by_games_won) else []


def _racks(game: Sequence[Leftover | int | None]) -> dict[int, Leftover]:
    return {seat: each for seat, each in enumerate(game) if isinstance(each, Leftover)}


def _lowest(game: Sequence[Leftover | int | None], rules: RuleSet) -> list[int]:
    points = {seat: rack.points(rules) for seat, rack in _racks(game).items()}
    return [seat for seat, own in points.items() if own == min(points.values())]
