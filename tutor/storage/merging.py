"""Joins two copies of one profile, which may both have been used since they parted.

What was earned on either is kept, and joining the same copy again changes nothing. What only says
where one was, such as a setting or a half-made exercise, is that of the copy with more work in it.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import date
from itertools import count
from typing import Any, TypeVar

from tutor.storage.database import Database
from tutor.storage.evenings import EVENING, SCORE_PAD, Evening, ScoreSheet
from tutor.storage.exams import DIPLOMA
from tutor.storage.lessons import LESSON, LessonProgress
from tutor.storage.matches import GAME, GAME_NOTE, MATCH, UNFINISHED, game_name
from tutor.storage.practice import COMEBACK, DAILY, IN_HAND, POINTS, RATING, RESULTS, STREAK, Result
from tutor.storage.records import RecordType
from tutor.storage.sealed import Key
from tutor.storage.store import PROFILE_TYPES, Store

T = TypeVar("T")
Bodies = dict[str, dict[str, str]]  # by type, and then by name

_OF_A_MATCH = (MATCH.name, GAME.name, GAME_NOTE.name, UNFINISHED.name)
# These are deleted once they are done, so the copy that is behind must not bring them back.
_PASSING = (COMEBACK.name, IN_HAND.name)


def merge(database: Database, profile: int, incoming: Mapping[Key, str]) -> bool:
    """Into that profile. Returns whether it gained anything."""
    store = Store(database, profile)
    stored = {k: b for name in PROFILE_TYPES for k, b in database.read_all(profile, name).items()}
    own, other = _by_type(stored), _by_type(incoming)
    pad = store.score_pad.get()
    is_ahead = _work_in(other) > _work_in(own)
    changes = {
        Key(profile, type_name, name): body
        for type_name, name, body in (*_of_records(own, other, is_ahead), *_of_matches(own, other))
        if body != own[type_name].get(name)
    }
    for key, body in changes.items():
        database.write(key, body)
    pads = [SCORE_PAD.read(json.loads(body)) for body in other[SCORE_PAD.name].values()]
    kept = [_keep_evening(store, each.sheet) for each in (pad, *pads) if each]
    return bool(changes) or any(kept)


def _by_type(bodies: Mapping[Key, str]) -> Bodies:
    by_type: Bodies = {name: {} for name in PROFILE_TYPES}
    for key, body in bodies.items():
        by_type[key.type][key.name] = body
    return by_type


def _work_in(bodies: Bodies) -> int:
    def records(record_type: RecordType[Any]) -> Iterator[Any]:
        return map(json.loads, bodies[record_type.name].values())

    return (
        sum(len(lesson["resueltos"]) + lesson["terminada"] for lesson in records(LESSON))
        + sum(map(len, records(RESULTS)))
        + sum(match["revision"] for match in records(MATCH))
        + sum(len(each["partidas"]) for each in (*records(EVENING), *records(SCORE_PAD)))
    )


def _of_records(own: Bodies, other: Bodies, is_ahead: bool) -> Iterator[tuple[str, str, str]]:
    for type_name in other.keys() - {*_OF_A_MATCH, *(() if is_ahead else _PASSING)}:
        for name, body in other[type_name].items():
            old = own[type_name].get(name, body)
            leading, lagging = (body, old) if is_ahead else (old, body)
            join = _JOINS.get(type_name) if body != old else None
            yield type_name, name, join(leading, lagging) if join else leading


def _joining(
    record_type: RecordType[T], join: Callable[[T, T], T]
) -> tuple[str, Callable[[str, str], str]]:
    def of_bodies(leading: str, lagging: str) -> str:
        first, second = (record_type.read(json.loads(body)) for body in (leading, lagging))
        both = join(first, second)
        return leading if both == first else json.dumps(record_type.write(both))

    return record_type.name, of_bodies


def _both_lessons(*both: LessonProgress) -> LessonProgress:
    further = max(both, key=lambda each: (each.is_finished, len(each.solved)))
    steps = {step for each in both for step in each.solved}
    return replace(
        further,
        solved={step: any(each.solved.get(step) for each in both) for step in sorted(steps)},
        stars=max((each.stars for each in both if each.stars is not None), default=None),
        day=max((each.day for each in both if each.day), default=None),
    )


def _both_results(first: tuple[Result, ...], second: tuple[Result, ...]) -> tuple[Result, ...]:
    return (*first, *(Counter(second) - Counter(first)).elements())


_JOINS = dict(
    [
        _joining(LESSON, _both_lessons),
        _joining(RESULTS, _both_results),
        _joining(POINTS, lambda *both: max(both, key=len)),
        _joining(RATING, lambda *both: max(both, key=lambda rating: rating.attempts)),
        _joining(DAILY, lambda *both: any(both)),
        _joining(STREAK, lambda first, second: first._replace(best=max(first.best, second.best))),
        _joining(DIPLOMA, lambda *both: max(both, key=lambda each: each.right / each.asked)),
    ]
)


def _of_matches(own: Bodies, other: Bodies) -> Iterator[tuple[str, str, str | None]]:
    """One that was played on in both copies, in different ways, is kept twice."""
    for name, heading in other[MATCH.name].items():
        theirs = _story(other, name)
        for target in map(str, count(int(name))):
            ours = _story(own, target)
            is_taken = not ours and target != name and target in other[MATCH.name]
            if not is_taken and all(a == b for a, b in zip(ours, theirs, strict=False)):
                break
        if len(theirs) > len(ours):
            yield MATCH.name, target, heading
            yield UNFINISHED.name, target, other[UNFINISHED.name].get(name)
            for index in range(json.loads(heading)["partidas"]):
                for type_name in (GAME.name, GAME_NOTE.name):
                    body = other[type_name].get(game_name(name, index))
                    yield type_name, game_name(target, index), body


def _story(bodies: Bodies, match: str) -> list[object]:
    """Each game's deal, and then its turns."""
    story: list[object] = []
    for index in count():
        if (body := bodies[GAME.name].get(game_name(match, index))) is None:
            break
        game = json.loads(body)
        story += [game["bases"], *game["turnos"]]
    return story


def _goes_on_from(later: ScoreSheet, sheet: ScoreSheet) -> bool:
    is_the_same_evening = later.number == sheet.number != 0 and len(later.games) >= len(sheet.games)
    return is_the_same_evening or later.games[: len(sheet.games)] == sheet.games


def _keep_evening(store: Store, sheet: ScoreSheet) -> bool:
    """Games that were on a pad, and are now nowhere, become a past evening."""
    pad = store.score_pad.get()
    sheets = [each.sheet for each in (*store.evenings.all().values(), pad) if each]
    if not sheet.games or any(_goes_on_from(each, sheet) for each in sheets):
        return False
    store.keep_evening(Evening.of(sheet, date.today()))
    return True
