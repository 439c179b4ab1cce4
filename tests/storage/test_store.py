import sqlite3
from contextlib import closing

import pytest

from tests.support.games import dealt, saved_match
from tests.support.tiles import table
from tutor.storage.database import FILE_NAME, FORMAT, StorageError
from tutor.storage.store import SavedDraft, Store

DRAFT = SavedDraft(table("8-10R | 1A"), table("2A | 5V C"))


def test_everything_is_there_for_the_next_window(store, tmp_path):
    match = saved_match(dealt("8-10R 1A", "2A").play(table("8-10R")).draw())._replace(draft=DRAFT)
    match_id = store.save_match(match)
    store.save_place("x'; DROP TABLE lesson; --", "dos", DRAFT, hints=1)
    store.save_setting("letra", 125)
    with closing(Store.open(tmp_path)) as other:
        assert other.latest_match() == match._replace(id=match_id)
        progress = other.progress("x'; DROP TABLE lesson; --")
        assert (progress.step, progress.draft, progress.hints) == ("dos", DRAFT, 1)
        assert other.setting("letra") == 125


def test_repeating_a_lesson_never_lowers_what_was_earned(store):
    store.save_solved("x", "uno", unaided=True)
    store.save_place("x", None)
    store.save_place("x", "uno")
    store.save_solved("x", "uno", unaided=False)
    progress = store.progress("x")
    assert (progress.is_finished, progress.solved) == (True, {"uno": True})


def test_data_from_a_newer_version_is_left_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StorageError, match="versión más nueva"):
        Store.open(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_damaged_file_is_left_untouched(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"no es una base de datos" * 99)
    with pytest.raises(StorageError, match="dañado"):
        Store.open(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == b"no es una base de datos" * 99
