"""One profile's matches. The latest is the one in play."""

import json
from typing import NamedTuple

from tutor.bots.roster import BOTS
from tutor.rules.match import Match
from tutor.rules.record import game_record, replay
from tutor.storage.database import Database
from tutor.storage.drafts import UNREADABLE, SavedDraft, draft_in, draft_record


class Seat(NamedTuple):
    bot: str | None = None  # None for a person
    name: str = ""  # of a person, where several play


class SavedMatch(NamedTuple):
    seats: tuple[Seat, ...]
    match: Match
    is_guided: bool = False
    drafts: tuple[SavedDraft | None, ...] = ()  # by seat
    number: int = 0  # 0 until it is first saved
    revision: int = 0


class Matches:
    def __init__(self, database: Database, profile: int) -> None:
        self._database = database
        self._profile = profile

    def latest(self) -> SavedMatch | None:
        """None also when it cannot be read; its rows are then left as they are."""
        query = (
            "SELECT match.number, revision, seats, guided, drafts, record FROM match "
            "JOIN game ON game.profile = match.profile AND game.match = match.number "
            "WHERE match.profile = ? "
            "AND match.number = (SELECT max(number) FROM match WHERE profile = ?) "
            "ORDER BY game.number"
        )
        rows = self._database.read(query, self._profile, self._profile)
        try:
            number, revision, written_seats, guided, drafts, _record = rows[0]
            games = tuple(replay(json.loads(row[-1])) for row in rows)
            seats = tuple(
                Seat(each["bot"], str(each["nombre"])) for each in json.loads(written_seats)
            )
            bots = {seat.bot for seat in seats}
            if (
                None in bots
                and bots <= {None, *BOTS}
                and {g.players for g in games} == {len(seats)}
            ):
                saved_drafts = tuple(map(draft_in, json.loads(drafts)))
                return SavedMatch(seats, Match(games), bool(guided), saved_drafts, number, revision)
        except UNREADABLE:
            pass
        return None

    def save(self, saved: SavedMatch) -> SavedMatch:
        """If another window has saved the same match since, this one goes on as a copy."""
        games = list(enumerate(saved.match.games))
        drafts = json.dumps([*map(draft_record, saved.drafts)])
        number, revision, is_saved = saved.number, saved.revision + 1, False
        with self._database.transaction() as connection:
            updated = connection.execute(
                "UPDATE match SET revision = ?, drafts = ? "
                "WHERE profile = ? AND number = ? AND revision = ?",
                (revision, drafts, self._profile, number, saved.revision),
            )
            if updated.rowcount:
                stored = "SELECT max(number) FROM game WHERE profile = ? AND match = ?"
                games = games[connection.execute(stored, (self._profile, number)).fetchone()[0] :]
            else:
                last = "SELECT coalesce(max(number), 0) + 1 FROM match WHERE profile = ?"
                (number,) = connection.execute(last, (self._profile,)).fetchone()
                seats = json.dumps([{"bot": seat.bot, "nombre": seat.name} for seat in saved.seats])
                row = self._profile, number, revision, seats, saved.is_guided, drafts
                connection.execute("INSERT INTO match VALUES (?, ?, ?, ?, ?, ?)", row)
            connection.executemany(
                "INSERT OR REPLACE INTO game VALUES (?, ?, ?, ?)",
                [(self._profile, number, n, json.dumps(game_record(game))) for n, game in games],
            )
            connection.commit()
            is_saved = True
        return saved._replace(number=number, revision=revision) if is_saved else saved
