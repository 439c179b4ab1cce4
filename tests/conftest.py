from contextlib import closing

import pytest

from tests.support.windows import context_in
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


@pytest.fixture
def context(store):
    context = context_in(store.database)
    yield context
    context.worker.close()
