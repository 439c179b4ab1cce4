"""Format 1, which had a table for each thing and no checksums, read into today's records.

Damage inside one of its rows shows only in that the row makes no sense, so each is judged in full.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

from tutor.storage import sealed
from tutor.storage.evenings import SCORE_PAD
from tutor.storage.exams import DIPLOMA, SITTING
from tutor.storage.lessons import LATEST_LESSON, LESSON, LessonProgress
from tutor.storage.lineups import LINEUP
from tutor.storage.matches import (
    GAME,
    GAME_NOTE,
    MATCH,
    UNFINISHED,
    GameNote,
    Unfinished,
    game_name,
)
from tutor.storage.own_lessons import OWN_LESSON, LessonFile, lesson_in
from tutor.storage.people import PROFILE, SETTING, TIPS
from tutor.storage.practice import COMEBACK, IN_HAND, RESULTS, SKILLS, comeback_name
from tutor.storage.records import RecordType
from tutor.storage.sealed import DEVICE, Key
from tutor.storage.values import UNREADABLE, day, text, whole

# The columns of each table after `profile`, which are also the lines of an exported profile.
TABLES = {
    "setting": "key, value",
    "lesson": "lesson, step, draft, hints, finished",
    "solved_step": "lesson, step, unaided",
    "game": "match, number, record",
    "match": "number, revision, seats, guided, drafts",
    "attempt": "day, technique, level, solved",
    "skill": "technique, rating, attempts",
    "comeback": "exercise, due",
}
_SETTINGS_THAT_ARE_RECORDS: dict[str, RecordType[Any]] = {
    "examen": SITTING,
    "diploma": DIPLOMA,
    "marcador": SCORE_PAD,
    "jugadores": LINEUP,
    "ejercicio": IN_HAND,
    "consejos": TIPS,
    "ultima_leccion": LATEST_LESSON,
}

Row = Sequence[Any]  # the name of its table, then its columns


class Migrated(NamedTuple):
    bodies: dict[Key, str]
    damage: set[str]  # the rows that make no sense, and the tables that cannot be read
    earned: dict[int, set[object]]  # by profile, what using the app never takes away

    @property
    def is_usable(self) -> bool:
        return bool(self.earned)

    def is_worse_than(self, backup: "Migrated") -> bool:
        if self.damage:
            return len(backup.damage) < len(self.damage)
        both = self.earned.keys() & backup.earned.keys()
        return not backup.damage and any(backup.earned[each] - self.earned[each] for each in both)


def migrate(connection: sqlite3.Connection) -> Migrated:
    """As much as can be read."""
    migrated = Migrated({}, set(), {})
    rows: dict[int, list[Row]] = defaultdict(list)
    for table, columns in TABLES.items():
        for profile, *values in _rows_of(connection, table, f"profile, {columns}", migrated):
            rows[profile].append((table, *values))
    for profile, name, used in _rows_of(connection, "profile", "id, name, last_used", migrated):
        with _noting_damage(migrated, profile, name):
            converter = Converter(whole(profile, 1), _mended_json)
            for row in sorted(rows.pop(profile, []), key=order_to_convert):
                with _noting_damage(migrated, *row):
                    converter.take(row)
            migrated.bodies.update(converter.bodies())
            migrated.earned[profile] = converter.earned
            # With no name first, so that a garbled one does not take the profile with it.
            for shown in ("", name):
                record = PROFILE.read({"id": profile, "nombre": shown, "uso": used})
                _keep_shared(migrated, PROFILE, str(profile), record)
    if rows or not migrated.earned:
        migrated.damage.add("a profile is missing")
    for order, key, source in _rows_of(connection, "own_lesson", "rowid, id, source", migrated):
        with _noting_damage(migrated, key):
            _keep_shared(migrated, OWN_LESSON, text(key), LessonFile(order, source))
            if lesson_in(source) is None:
                raise ValueError("only lessons with no mistakes were stored")
    return migrated


def order_to_convert(row: Row) -> int:
    """A match comes after its games."""
    return list(TABLES).index(row[0])


class Converter:
    """Gathers one profile's rows into records."""

    def __init__(self, profile: int, decode: Callable[[str], Any] = json.loads) -> None:
        self.earned: set[object] = set()
        self._profile, self._decode = profile, decode
        self._records: dict[Key, Any] = {}

    def take(self, row: Row) -> None:
        """Raises one of `UNREADABLE` if the row makes no sense."""
        table, *values = row
        getattr(self, f"_take_{table}")(*values)

    def bodies(self) -> dict[Key, str]:
        return {key: json.dumps(record) for key, record in self._records.items()}

    def _take_setting(self, key: str, written: str) -> None:
        if (value := self._decode(written)) is None:
            return
        if record_type := _SETTINGS_THAT_ARE_RECORDS.get(key):
            self._keep(record_type, "", value)
        else:
            self._keep(SETTING, text(key), value)

    def _take_lesson(self, lesson: str, step: Any, draft: Any, hints: int, finished: int) -> None:
        place = {"paso": step, "pistas": hints, "terminada": _is_set(finished)}
        record = self._lesson(lesson) | place
        self._keep(LESSON, lesson, record)
        self.earned |= {lesson} if finished else set()
        self._keep(LESSON, lesson, record | {"borrador": self._decode(draft or "null")})

    def _take_solved_step(self, lesson: str, step: str, unaided: int) -> None:
        self._lesson(lesson)["resueltos"][text(step)] = _is_set(unaided)
        self.earned |= {(lesson, step, 0), (lesson, step, unaided)}

    def _take_game(self, match: int, index: int, written: str) -> None:
        note = GAME_NOTE.write(GameNote(_winners(written)))
        record = json.loads(written)
        if record["reglas"] == "internacional":  # whose matches then went to the highest total
            record["reglas"] += ",encuentro=puntos"
        self._records[self._key(GAME, game_name(whole(match), whole(index)))] = record
        self._records[self._key(GAME_NOTE, game_name(match, index))] = note
        self.earned.add((match, index))

    def _take_match(self, number: int, revision: int, seats: str, guided: int, drafts: str) -> None:
        games: list[Any] = []
        while game := self._records.get(self._key(GAME, game_name(number, len(games)))):
            games.append(game)
        players = self._decode(seats)
        record = {"lugares": players, "guiada": _is_set(guided), "revision": revision}
        record |= {"partidas": len(games), "borradores": []}
        self._keep(MATCH, str(whole(number)), record)
        if len(games) < len(players) or not _winners(json.dumps(games[-1])):
            self._keep(UNFINISHED, str(number), UNFINISHED.write(Unfinished(number, None)))
        self._keep(MATCH, str(number), record | {"borradores": self._decode(drafts)})

    def _take_attempt(self, when: str, technique: str, level: int, solved: int) -> None:
        result = [technique, level, _is_set(solved)]
        RESULTS.read([result])
        results = self._records.setdefault(self._key(RESULTS, day(when).isoformat()), [])
        results.append(result)
        self.earned.add((when, len(results), *result))

    def _take_skill(self, technique: str, rating: float, attempts: int) -> None:
        known = self._records.get(self._key(SKILLS, ""), {})
        self._keep(SKILLS, "", known | {technique: [rating, attempts]})

    def _take_comeback(self, written: str, due: str) -> None:
        exercise = COMEBACK.read(self._decode(written))
        name = comeback_name(exercise, day(due))
        self._records[self._key(COMEBACK, name)] = COMEBACK.write(exercise)

    def _lesson(self, lesson: str) -> Any:
        untouched = LESSON.write(LessonProgress())
        return self._records.setdefault(self._key(LESSON, text(lesson)), untouched)

    def _keep(self, record_type: RecordType[Any], name: str, record: Any) -> None:
        record_type.read(record)
        self._records[self._key(record_type, name)] = record

    def _key(self, record_type: RecordType[Any], name: str) -> Key:
        return Key(self._profile, record_type.name, name)


def _is_set(column: Any) -> bool:
    return bool(whole(column, most=1))


# A backup holds nearly the same games as its database.
@lru_cache(maxsize=10_000)
def _winners(written_game: str) -> tuple[int, ...]:
    outcome = GAME.read(json.loads(written_game)).outcome
    return outcome.winners if outcome else ()


def _mended_json(written: str) -> Any:
    """An import could leave half a character in a text. That is no damage, but cannot be kept."""
    spelled_out = json.dumps(json.loads(written), ensure_ascii=False)
    return json.loads(spelled_out.encode(errors="replace"))


def _rows_of(
    connection: sqlite3.Connection, table: str, columns: str, migrated: Migrated
) -> Iterable[Row]:
    try:
        yield from connection.execute(f"SELECT {columns} FROM {table} ORDER BY rowid")
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        is_unknown = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_ERROR
        if not (is_unknown or sealed.is_damage(error)):
            raise
        migrated.damage.add(table)


def _keep_shared(migrated: Migrated, record_type: RecordType[Any], name: str, value: Any) -> None:
    migrated.bodies[Key(DEVICE, record_type.name, name)] = json.dumps(record_type.write(value))


@contextmanager
def _noting_damage(migrated: Migrated, *row: object) -> Iterator[None]:
    try:
        yield
    except UNREADABLE:
        migrated.damage.add(repr(row))
