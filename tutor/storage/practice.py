"""One profile's record in exercises: attempts, ratings, and what is to come back."""

import json
from collections.abc import Mapping
from datetime import date
from functools import partial
from hashlib import sha256
from itertools import islice
from typing import Any, NamedTuple

from tutor.moves.move import Technique
from tutor.storage.drafts import SavedDraft, draft_in, draft_record
from tutor.storage.records import Keeper, Records, RecordType
from tutor.storage.values import by_name, day, each, flag, optional, whole
from tutor.text.files import first_free
from tutor.training.asks import LEVELS
from tutor.training.exercise import Exercise, exercise_in, exercise_record
from tutor.training.rating import Rating, order_of
from tutor.training.spacing import next_due

_COMEBACKS_TO_TRY = 20
_WILDEST_RATING = 1e12
_WILDEST_POINTS = 10**15
_SEED_RANGE = -3, 6  # log-odds
_EASY = " facil"
_PRACTICE = "practica "


class Result(NamedTuple):
    technique: Technique | None  # None where there was no play
    level: int
    is_solved: bool


class InHand(NamedTuple):
    exercise: Exercise
    is_comeback: bool = False
    is_marked: bool = False  # it counts once: as solved, or as missed at its first hint
    draft: SavedDraft | None = None
    placed: int = 0  # in a round of a fixed length, the exercises answered so far


class Streak(NamedTuple):
    seed: int  # of its puzzles, so that leaving does not swap a hard one
    solved: int = 0
    best: int = 0


class SavedEnding(NamedTuple):
    seed: int
    draft: SavedDraft | None = None


def _results_record(results: tuple[Result, ...]) -> list[Any]:
    return [
        [technique and technique.value, level, is_solved] for technique, level, is_solved in results
    ]


def _result_in(record: Any) -> Result:
    technique, level, is_solved = record
    return Result(
        optional(Technique, technique), whole(level, LEVELS[0], LEVELS[-1]), flag(is_solved)
    )


def _rating_in(record: Any) -> Rating:
    rating, attempts = record
    if not abs(rating) < _WILDEST_RATING:
        raise ValueError("that is no rating")
    return Rating(float(rating), whole(attempts))


def _in_hand_record(in_hand: InHand) -> dict[str, Any]:
    return {
        **exercise_record(in_hand.exercise),
        "repaso": in_hand.is_comeback,
        "contado": in_hand.is_marked,
        "borrador": draft_record(in_hand.draft),
        **({"contestados": in_hand.placed} if in_hand.placed else {}),
    }


def _in_hand_in(record: Any) -> InHand:
    flags = flag(record["repaso"]), flag(record["contado"])
    placed = whole(record.get("contestados", 0))
    return InHand(exercise_in(record), *flags, draft_in(record["borrador"]), placed)


# Those of one day, which names them.
RESULTS = RecordType("results", _results_record, lambda record: each(_result_in, record), day)
# A rating for each technique, over a general one. They are read only to seed the one rating.
SKILLS: RecordType[Mapping[str, Rating]] = RecordType("skills", dict, partial(by_name, _rating_in))
RATING: RecordType[Rating] = RecordType("rating", list, _rating_in)
# The rating's points after each exercise of the day that names them.
POINTS: RecordType[tuple[int, ...]] = RecordType(
    "points", list, partial(each, partial(whole, least=-_WILDEST_POINTS)), day
)
# Whether the puzzle of the day that names it was solved without help.
DAILY: RecordType[bool] = RecordType(
    "daily", bool, flag, lambda name: day(name.removesuffix(_EASY))
)
STREAK: RecordType[Streak] = RecordType("streak", list, lambda record: Streak(*each(whole, record)))
ENDING: RecordType[SavedEnding] = RecordType(
    "ending",
    lambda ending: [ending.seed, draft_record(ending.draft)],
    lambda record: SavedEnding(whole(record[0]), draft_in(record[1])),
)
COMEBACK = RecordType("comeback", exercise_record, exercise_in)
# Each has a slot of its own, so that opening one never drops another. Those of ordinary practice
# are "", "2", "3" and so on.
IN_HAND = RecordType("exercise_in_hand", _in_hand_record, _in_hand_in)
PLACEMENT_SLOT = "ubicacion"
STREAK_SLOT = "racha"


def daily_name(when: date, is_easy: bool) -> str:
    return f"{when}{_EASY if is_easy else ''}"


def daily_slot(when: date, is_easy: bool) -> str:
    return f"dia {daily_name(when, is_easy)}"


def practice_slot(when: date) -> str:
    return f"{_PRACTICE}{when}"


def retry_slot(exercise: Exercise) -> str:
    """Where an earlier version kept a missed exercise that was tried again."""
    return f"repaso {_fingerprint(exercise)}"


def comeback_name(exercise: Exercise, due: date, solves: int = 0) -> str:
    """Names sort by their day, so that finding what is due reads no other exercise.

    They have a plus sign for each time that it has been solved since it was last missed.
    """
    return f"{due} {'+' * solves}{_fingerprint(exercise)}"


class Practice:
    def __init__(self, database: Keeper, profile: int) -> None:
        self._database = database
        self._results = Records(database, profile, RESULTS)
        self._skills = Records(database, profile, SKILLS)
        self._rating = Records(database, profile, RATING)
        self._points = Records(database, profile, POINTS)
        self.daily = Records(database, profile, DAILY)
        self.streak = Records(database, profile, STREAK)
        self.ending = Records(database, profile, ENDING)
        self._comebacks = Records(database, profile, COMEBACK)
        self.in_hand = Records(database, profile, IN_HAND)

    def rating(self) -> Rating | None:
        """None for someone who has tried no exercise."""
        if stored := self._rating.get():
            # An earlier version stored one as soon as the placement test was opened.
            return stored if stored.attempts else None
        skills = dict(self._skills.get() or {})
        general = skills.pop("general", None)
        if general is None:
            return None
        own = sum(skill for skill, _attempts in skills.values()) / max(1, len(skills))
        skill = max(_SEED_RANGE[0], min(general.skill + own, _SEED_RANGE[1]))
        return Rating(skill, general.attempts)

    def left_half_made(self) -> dict[str, InHand]:
        """Those of ordinary practice, by slot."""
        slots = (name for name in self.in_hand.names() if not name or name.isdigit())
        return {slot: kept for slot in slots if (kept := self.in_hand.get(slot))}

    def free_slot(self) -> str:
        return first_free("", set(self.in_hand.names()).__contains__, separator="")

    def draft_of(self, exercise: Exercise, slot: str) -> SavedDraft | None:
        """None if the slot holds another, as it may after an update or a change of rules."""
        kept = self.in_hand.get(slot)
        return (
            kept.draft if kept and _fingerprint(kept.exercise) == _fingerprint(exercise) else None
        )

    def keep_draft(self, exercise: Exercise, draft: SavedDraft | None, slot: str) -> None:
        if draft:
            self.in_hand.put(InHand(exercise, draft=draft), slot)
        else:
            self.in_hand.delete(slot)

    @property
    def placed_so_far(self) -> int:
        """The answers of a placement test that was left half way."""
        kept = self.in_hand.get(PLACEMENT_SLOT)
        return kept.placed if kept else 0

    def carry_practice_over(self, today: date) -> None:
        """An earlier day's practice is dropped, but for an exercise that it left half made."""
        slot = practice_slot(today)
        with self._database.changing():
            for name in self.in_hand.names():
                if name.startswith(_PRACTICE) and name != slot:
                    left = self.in_hand.get(name)
                    self.in_hand.delete(name)
                    if left and left.draft and not self.in_hand.get(slot):
                        self.in_hand.put(left._replace(placed=int(left.is_marked)), slot)

    @property
    def last_day(self) -> date | None:
        return optional(day, max(self._results.names(), default=None))

    def has_practised_before(self, today: date) -> bool:
        return any(name < str(today) for name in self._results.names())

    def tries(self) -> list[tuple[date, Technique | None, bool]]:
        """Each result with its day, from the oldest."""
        by_day = self._results.all()
        return [(day(n), r.technique, r.is_solved) for n in sorted(by_day) for r in by_day[n]]

    def points(self, days: int) -> list[int]:
        """After each exercise of the last so many days that had any."""
        latest = sorted(self._points.names())[-days:]
        line = [points for name in latest for points in self._points.get(name) or ()]
        # An earlier version stored them out of order when the clock was set back.
        rating = self.rating()
        return [*line, rating.points] if line and rating and line[-1] != rating.points else line

    def results(self) -> list[Result]:
        return [
            result
            for _day, of_a_day in sorted(self._results.all().items(), key=lambda each: each[0])
            for result in of_a_day
        ]

    def record(
        self, exercise: Exercise, is_solved: bool, today: date, start: Rating | None = None
    ) -> int:
        """Returns the change in the rating's points. `start` is for someone who has none yet."""
        result = Result(exercise.technique, exercise.level, is_solved)
        with self._database.changing():
            # Days are read in order, so none goes before the last, even if the clock is set back.
            latest = max(str(today), *self._points.names(), "")
            self._results.change(lambda earlier: (*earlier, result), (), latest)
            before = self.rating() or start or Rating()
            after = before.after(order_of(exercise), is_solved)
            self._rating.put(after)
            self._points.change(lambda old: (*(old or [before.points]), after.points), (), latest)
        return after.points - before.points

    def bring_back(self, exercise: Exercise, due: date, solves: int = 0) -> None:
        with self._database.changing():
            self._settle(exercise)
            self._comebacks.put(exercise, comeback_name(exercise, due, solves))

    def space_out(self, exercise: Exercise, today: date, is_solved: bool) -> None:
        """One that is missed comes back soon; and each time that it is then solved, later."""
        with self._database.changing():
            earlier = self._comeback_names(exercise)
            solves = 1 + max((name.count("+") for name in earlier), default=0) if is_solved else 0
            self._settle(exercise)
            if (earlier or not is_solved) and (due := next_due(today, solves)):
                self.bring_back(exercise, due, solves)

    def _settle(self, exercise: Exercise) -> None:
        self.in_hand.delete(retry_slot(exercise))
        for name in self._comeback_names(exercise):
            self._comebacks.delete(name)

    def _comeback_names(self, exercise: Exercise) -> list[str]:
        fingerprint = _fingerprint(exercise)
        return [name for name in self._comebacks.names() if name.endswith(fingerprint)]

    def count_due(self, today: date) -> int:
        return len(self._names_due(today))

    def _names_due(self, today: date) -> list[str]:
        return [name for name in self._comebacks.names() if name.partition(" ")[0] <= str(today)]

    def due(self, today: date) -> list[Exercise]:
        """The first few, longest overdue first."""
        exercises = map(self._comebacks.get, self._names_due(today))
        return [*islice(filter(None, exercises), _COMEBACKS_TO_TRY)]


def _fingerprint(exercise: Exercise) -> str:
    return sha256(json.dumps(exercise_record(exercise), sort_keys=True).encode()).hexdigest()[:16]
