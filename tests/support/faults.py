"""Real faults for a data folder: a disk that takes no more, and damage to a file."""

import os
import shutil
from contextlib import closing, contextmanager

import pytest

from tests.support.tiles import FORMATS
from tutor.storage.database import Database
from tutor.storage.own_lessons import OwnLessons
from tutor.storage.profiles import Profiles
from tutor.storage.store import PROFILE_TYPES

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs fork or POSIX limits")
SECTOR = 512


@contextmanager
def full_disk(room=0):
    """The system refuses each write to a file past its first `room` bytes."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def copy_of_format(number, folder):
    return shutil.copytree(FORMATS / str(number) / "datos", folder)


def everything_in(database):
    profiles = Profiles(database).all()
    lessons = [(own.key, own.source) for own in OwnLessons(database).all()]
    records = [[database.read_all(each.id, name) for name in PROFILE_TYPES] for each in profiles]
    return profiles, records, lessons


def opened(folder):
    """The troubles of opening it, and all that it then holds."""
    with closing(Database(folder)) as database:
        return database.troubles, everything_in(database)


def with_bad_sector(content, rng):
    start = rng.randrange(0, len(content), SECTOR)
    sector = rng.choice([bytes(SECTOR), rng.randbytes(SECTOR)])
    return content[:start] + sector + content[start + SECTOR :]


def with_flipped_bit(content, rng=None, bit=None):
    bit = rng.randrange(8 * len(content)) if bit is None else bit
    flipped = bytearray(content)
    flipped[bit // 8] ^= 1 << bit % 8
    return bytes(flipped)
