"""One learner's progress, settings and matches. Every write is its own transaction."""

import json
import sqlite3
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

from tutor.rules.match import Match
from tutor.rules.notation import format_table, parse_table
from tutor.rules.record import game_record, replay
from tutor.rules.tiles import Table
from tutor.storage.database import connect

_FIRST_PROFILE = 1
_UNREADABLE = (ValueError, KeyError, TypeError, AttributeError)


class SavedDraft(NamedTuple):
    """A turn half made. The rack is in the player's order, in clusters with gaps between."""

    table: Table
    rack: Table


@dataclass(frozen=True)
class LessonProgress:
    step: str | None = None  # where to go on; None before the start and after the end
    draft: SavedDraft | None = None
    hints: int = 0  # how many were shown in that step
    is_finished: bool = False
    solved: Mapping[str, bool] = field(default_factory=dict)  # step id: without hints


class SavedMatch(NamedTuple):
    id: int | None  # None until it is first saved
    players: tuple[str | None, ...]  # by seat: a bot, or None for the learner
    match: Match
    draft: SavedDraft | None = None


class Store:
    def __init__(self, connection: sqlite3.Connection, profile: int = _FIRST_PROFILE) -> None:
        self._connection = connection
        self._profile = profile
        # A failed write must not end the game; whoever shows the store says so instead.
        self.on_failure: Callable[[], None] = lambda: None

    @classmethod
    def open(cls, folder: Path) -> Self:
        return cls(connect(folder))

    def close(self) -> None:
        self._connection.close()

    def setting(self, key: str) -> Any:
        rows = self._read("SELECT value FROM setting WHERE profile = ? AND key = ?", key)
        return json.loads(rows[0][0]) if rows else None

    def save_setting(self, key: str, value: Any) -> None:
        self._write("INSERT OR REPLACE INTO setting VALUES (?, ?, ?)", key, json.dumps(value))

    def progress(self, lesson: str) -> LessonProgress:
        where = "WHERE profile = ? AND lesson = ?"
        solved = self._read(f"SELECT step, unaided FROM solved_step {where}", lesson)
        places = self._read(f"SELECT step, draft, hints, finished FROM lesson {where}", lesson)
        step, draft, hints, finished = places[0] if places else (None, None, 0, False)
        unaided = {step_id: bool(flag) for step_id, flag in solved}
        return LessonProgress(step, _read_draft(draft), hints, bool(finished), unaided)

    def save_place(
        self, lesson: str, step: str | None, draft: SavedDraft | None = None, hints: int = 0
    ) -> None:
        """A `step` of None is the end of the lesson, which stays finished ever after."""
        self._write(
            "INSERT INTO lesson VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (profile, lesson) DO UPDATE "
            "SET step = excluded.step, draft = excluded.draft, hints = excluded.hints, "
            "finished = max(finished, excluded.finished)",
            *(lesson, step, _write_draft(draft), hints, step is None),
        )

    def save_solved(self, lesson: str, step: str, unaided: bool) -> None:
        self._write(
            "INSERT INTO solved_step VALUES (?, ?, ?, ?) ON CONFLICT (profile, lesson, step) "
            "DO UPDATE SET unaided = max(unaided, excluded.unaided)",
            *(lesson, step, unaided),
        )

    def latest_match(self) -> SavedMatch | None:
        """None also when it cannot be read; its row is then left as it is."""
        rows = self._read(
            "SELECT id, players, games, draft FROM match WHERE profile = ? ORDER BY id DESC LIMIT 1"
        )
        for match_id, players, games, draft in rows:
            try:
                match = Match(tuple(replay(record) for record in json.loads(games)))
                return SavedMatch(match_id, tuple(json.loads(players)), match, _read_draft(draft))
            except _UNREADABLE:
                break
        return None

    def save_match(self, saved: SavedMatch) -> int | None:
        """Returns its id."""
        games = json.dumps([game_record(game) for game in saved.match.games])
        row_id = self._write(
            "INSERT OR REPLACE INTO match (profile, id, players, games, draft) "
            "VALUES (?, ?, ?, ?, ?)",
            *(saved.id, json.dumps(saved.players), games, _write_draft(saved.draft)),
        )
        return saved.id or row_id

    def _read(self, query: str, *values: object) -> list[Any]:
        return self._connection.execute(query, (self._profile, *values)).fetchall()

    def _write(self, statement: str, *values: object) -> int | None:
        try:
            with self._connection:
                return self._connection.execute(statement, (self._profile, *values)).lastrowid
        except sqlite3.Error:
            self.on_failure()
            return None


def _write_draft(draft: SavedDraft | None) -> str | None:
    if draft is None:
        return None
    return json.dumps({"mesa": format_table(draft.table), "base": format_table(draft.rack)})


def _read_draft(text: str | None) -> SavedDraft | None:
    try:
        data = json.loads(text or "null")
        return SavedDraft(parse_table(data["mesa"]), parse_table(data["base"])) if data else None
    except _UNREADABLE:
        return None
