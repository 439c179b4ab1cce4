"""All that one profile has stored."""

from typing import Any

from tutor.storage.database import Database
from tutor.storage.entries import ENTRY, STEP_DRAFT
from tutor.storage.evenings import EVENING, SCORE_PAD, Evening
from tutor.storage.exams import DIPLOMA, SITTING
from tutor.storage.lessons import LATEST_LESSON, LESSON, Lessons
from tutor.storage.lineups import LINEUP, STRENGTH
from tutor.storage.matches import GAME, GAME_NOTE, MATCH, UNFINISHED, Matches
from tutor.storage.people import SETTING, TIPS
from tutor.storage.practice import (
    COMEBACK,
    DAILY,
    ENDING,
    IN_HAND,
    POINTS,
    RATING,
    RESULTS,
    SKILLS,
    STREAK,
    Practice,
)
from tutor.storage.records import Records, RecordType, next_number

# A type that is missing here would not be exported, nor deleted with its profile.
_TYPES: tuple[RecordType[Any], ...] = (
    *(SETTING, LESSON, LATEST_LESSON, SITTING, DIPLOMA),
    *(MATCH, GAME, UNFINISHED, TIPS, LINEUP, SCORE_PAD, STRENGTH, GAME_NOTE, EVENING),
    *(RESULTS, SKILLS, COMEBACK, IN_HAND, ENTRY, STEP_DRAFT),
    *(RATING, POINTS, DAILY, STREAK, ENDING),
)
PROFILE_TYPES = {record_type.name: record_type for record_type in _TYPES}


class Store:
    def __init__(self, database: Database, profile: int) -> None:
        self.database = database
        self.profile = profile
        self.lessons = Lessons(database, profile)
        self.matches = Matches(database, profile)
        self.practice = Practice(database, profile)
        self.settings = Records(database, profile, SETTING)
        self.tips = Records(database, profile, TIPS)
        self.sitting = Records(database, profile, SITTING)
        self.diploma = Records(database, profile, DIPLOMA)
        self.lineup = Records(database, profile, LINEUP)
        self.strength = Records(database, profile, STRENGTH)
        self.score_pad = Records(database, profile, SCORE_PAD)
        self.evenings = Records(database, profile, EVENING)
        self.entries = Records(database, profile, ENTRY)
        self.step_drafts = Records(database, profile, STEP_DRAFT)

    def keep_evening(self, evening: Evening) -> None:
        self.evenings.put(evening, str(next_number(map(int, self.evenings.names()))))
