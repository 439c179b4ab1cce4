import pytest

from tutor.course.catalog import built_in_course
from tutor.storage.store import Store


@pytest.fixture(scope="session")
def course():
    return built_in_course()


@pytest.fixture
def store(tmp_path):
    opened = Store.open(tmp_path)
    yield opened
    opened.close()
