"""The end of a game: who wins (R16, K6) and what each player scores (R17, K7)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import Tile, Tiles


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    scores: tuple[int, ...]


def rack_points(tiles: Iterable[Tile], rules: RuleSet) -> int:
    return sum(rules.joker_in_rack if tile.is_joker else tile.number for tile in tiles)


def score(racks: Sequence[Tiles], rules: RuleSet) -> Outcome:
    return score_of([(rack_points(rack, rules), len(rack)) for rack in racks], rules)


def score_of(standings: Sequence[tuple[int, int]], rules: RuleSet) -> Outcome:
    """From each rack's points and count of tiles. Going out needs no case of its own."""
    best = min(standings)
    winners = tuple(seat for seat, standing in enumerate(standings) if standing == best)
    if not rules.winner_collects:
        return Outcome(winners, tuple(-points for points, _count in standings))
    losses = [points - best[0] for points, _count in standings]
    prize = sum(losses) // len(winners)
    return Outcome(
        winners, tuple(prize if seat in winners else -loss for seat, loss in enumerate(losses))
    )


def champions(outcomes: Sequence[Outcome], rules: RuleSet) -> tuple[int, ...]:
    """Of a match with those games (K7)."""
    marks = [
        (
            sum(seat in each.winners for each in outcomes) if rules.match_by_games_won else 0,
            sum(scores),
        )
        for seat, scores in enumerate(zip(*(each.scores for each in outcomes), strict=True))
    ]
    return tuple(seat for seat, mark in enumerate(marks) if mark == max(marks))
