from contextlib import closing

import pytest

from tutor.course.catalog import built_in_course
from tutor.storage.database import Database
from tutor.storage.profiles import Profiles


@pytest.fixture(scope="session")
def course():
    return built_in_course()


@pytest.fixture
def store(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield Profiles(database).last_used()
