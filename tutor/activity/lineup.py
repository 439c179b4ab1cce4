"""Who is to play the next match. The choice is remembered."""

from typing import Any

from tutor.activity.seats import person_name
from tutor.bots.roster import BOTS
from tutor.coach.refusals import checked_name
from tutor.rules.dealing import PLAYER_COUNTS
from tutor.storage.matches import Seat
from tutor.storage.store import Store

_KEY = "jugadores"
_MOST = PLAYER_COUNTS[-1]
_WEAKEST = next(iter(BOTS))


class Lineup:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.names, self.bots = store.parsed(_KEY, _lineup_in) or ([""], [_WEAKEST])

    @property
    def seats(self) -> tuple[Seat, ...]:
        people = [Seat(name=self.name_of(index)) for index in range(len(self.names))]
        return (*people, *map(Seat, self.bots))

    def name_of(self, index: int) -> str:
        return person_name(self.names[index], index)

    def seat_people(self, count: int) -> None:
        """Bots leave to make room, and one comes to keep a lone person company."""
        were_alone = len(self.names) == 1
        self.names = (self.names + [""] * count)[:count]
        self.bots = [] if were_alone and count > 1 else self.bots[: _MOST - count]
        if count == 1 and not self.bots:
            self.bots = [_WEAKEST]
        self._save()

    def rename(self, index: int, name: str) -> None:
        self.names[index] = checked_name(name)
        self._save()

    def toggle(self, bot: str) -> None:
        """At a full table, it takes the place of the bot that has sat longest."""
        if bot in self.bots:
            self.bots.remove(bot)
        elif room := _MOST - len(self.names):
            self.bots = [*self.bots, bot][-room:]
        self._save()

    def _save(self) -> None:
        self._store.save_setting(_KEY, {"personas": self.names, "bots": self.bots})


def _lineup_in(record: Any) -> tuple[list[str], list[str]]:
    names = [name and checked_name(name) for name in record["personas"]]
    bots = [bot for bot in record["bots"] if bot in BOTS]
    if not names or len(names) + len(bots) > _MOST:
        raise ValueError("too many players, or nobody")
    return names, bots
