"""The score of a match played with real tiles."""

from collections.abc import Sequence
from typing import Any

from tutor.activity.seats import person_name
from tutor.coach.refusals import Refused, checked_name
from tutor.i18n import _
from tutor.rules.dealing import PLAYER_COUNTS
from tutor.rules.rulesets import RuleSet
from tutor.rules.scoring import score_of
from tutor.storage.store import Store

_KEY = "marcador"
_Scores = tuple[int, ...]


class ScorePad:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._names, self.first_starter, self.games = store.parsed(_KEY, _pad_in) or (
            ["", ""],
            0,
            [],
        )

    @property
    def names(self) -> list[str]:
        """In the order of play."""
        return [person_name(name, seat) for seat, name in enumerate(self._names)]

    @property
    def totals(self) -> list[int]:
        return [sum(game[seat] for game in self.games) for seat in range(len(self._names))]

    @property
    def leaders(self) -> list[int]:
        totals = self.totals
        return [seat for seat, total in enumerate(totals) if self.games and total == max(totals)]

    @property
    def next_starter(self) -> int:
        return (self.first_starter + len(self.games)) % len(self._names)

    def seat(self, count: int) -> None:
        """Only before the first game."""
        self._names = (self._names + [""] * count)[:count]
        self.start_with(self.first_starter % count)

    def start_with(self, seat: int) -> None:
        self.first_starter = seat
        self._save()

    def rename(self, seat: int, name: str) -> None:
        self._names[seat] = checked_name(name)
        self._save()

    def add_game(self, points: Sequence[int], tiles: dict[int, int], rules: RuleSet) -> None:
        """From what each rack was left with; `tiles` is for the seats that `tied` names."""
        if points.count(0) > 1:
            raise Refused(_("Solo una persona puede irse, y hay más de una con 0 puntos."))
        standings = [(own, tiles.get(seat, 0)) for seat, own in enumerate(points)]
        self.games.append(score_of(standings, rules).scores)
        self._save()

    def remove_last_game(self) -> None:
        self.games = self.games[:-1]
        self._save()

    def clear(self) -> None:
        self.games = []
        self._save()

    def _save(self) -> None:
        record = {"nombres": self._names, "empieza": self.first_starter, "partidas": self.games}
        self._store.save_setting(_KEY, record)


def tied(points: Sequence[int], rules: RuleSet) -> list[int]:
    """The seats whose count of tiles decides who collects (K6)."""
    lowest = [seat for seat, own in enumerate(points) if own == min(points)]
    return lowest if rules.winner_collects and len(lowest) > 1 and min(points) else []


def _pad_in(record: Any) -> tuple[list[str], int, list[_Scores]]:
    names = [name and checked_name(name) for name in record["nombres"]]
    games = [tuple(map(int, game)) for game in record["partidas"]]
    if len(names) not in PLAYER_COUNTS or any(len(game) != len(names) for game in games):
        raise ValueError("the scores are not of these players")
    return names, int(record["empieza"]) % len(names), games
