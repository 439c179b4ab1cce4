"""Each fault is really caused: the disk is filled, the folder locked, the process killed."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from tests.support.faults import copy_of_format, everything_in, full_disk, opened, posix_only
from tests.support.tiles import CASES
from tutor.storage import sealed
from tutor.storage.backups import BACKUP_NAME, FILE_NAME
from tutor.storage.database import Database
from tutor.storage.error_log import LOG_NAME
from tutor.storage.profiles import Profiles
from tutor.storage.sealed import FORMAT
from tutor.storage.trouble import Trouble


def with_a_setting(folder):
    with closing(Database(folder)) as database:
        Profiles(database).last_used().settings.put(150, "letra")
        database.back_up()
    return folder / FILE_NAME


def found_in(folder):
    with closing(Database(folder)) as database:
        store = Profiles(database).last_used()
        found = database.troubles, store.settings.get("letra")
        store.settings.put(False, "sonido")
        assert store.settings.get("sonido") is False, "play must go on"
        database.back_up()
    return found


def in_another_process(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    done = subprocess.run(command, cwd=CASES.parents[1], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.mark.parametrize("version", [FORMAT + 1, 99])
def test_data_from_a_newer_version_is_left_untouched(tmp_path, version):
    path = with_a_setting(tmp_path)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {version}")
    before = path.read_bytes(), (tmp_path / BACKUP_NAME).read_bytes()
    assert found_in(tmp_path) == ([Trouble.NEWER_VERSION], None)
    assert (path.read_bytes(), (tmp_path / BACKUP_NAME).read_bytes()) == before


@posix_only
@pytest.mark.parametrize(
    ("mode", "expected"),
    [(0o444, ([Trouble.CANNOT_SAVE], 150)), (0o000, ([Trouble.CANNOT_READ], None))],
)
def test_a_folder_without_permission_is_not_taken_for_damage(mode, expected):
    code = f"""
import os, tempfile, pathlib
from tests.storage.test_database import found_in, with_a_setting
with tempfile.TemporaryDirectory() as name:  # loads all that it needs, while it still may
    with_a_setting(pathlib.Path(name))
if os.getuid() == 0:  # who may write anywhere
    os.setuid(65534)
with tempfile.TemporaryDirectory() as name:
    folder = pathlib.Path(name)
    with_a_setting(folder).chmod({mode})
    folder.chmod(0o555)
    print(found_in(folder))
"""
    assert in_another_process(code) == str(expected)


@posix_only
def test_a_folder_on_a_network_share_is_opened_as_any_other(tmp_path):
    folder = tmp_path / "100% de ¿qué? #1"
    with_a_setting(folder)
    assert found_in(Path(f"/{folder}")) == ([], 150)  # two slashes, as a share's path begins
    assert sealed.uri_of(PureWindowsPath(r"\\nas\casa\a b")) == "file:////nas/casa/a%20b"
    assert sealed.uri_of(PureWindowsPath(r"C:\datos")) == "file:///C:/datos"


@posix_only
def test_what_a_full_disk_refuses_is_kept_told_once_and_saved_later(store, tmp_path):
    database, told = store.database, []
    database.on_trouble = told.append
    with full_disk():
        for step in ("uno", "dos"):
            store.lessons.save_solved("x", step, unaided=True)
        database.back_up()
        database.catch_up()
        assert told == [Trouble.CANNOT_SAVE] and database.has_unsaved_work
        Profiles(database).add("Ana")
        assert told == [Trouble.CANNOT_SAVE, Trouble.NOT_SAVED]
        kept = everything_in(database)
    assert set(store.lessons.progress("x").solved) == {"uno", "dos"}
    database.catch_up()
    assert opened(tmp_path) == ([], kept)
    log = (tmp_path / LOG_NAME).read_text()
    assert (log.count("cannot save"), log.count("cannot back up")) == (4, 1)


@posix_only
@pytest.mark.parametrize("version", range(1, FORMAT + 1))
@pytest.mark.parametrize("room", [0, 40_000])
def test_a_start_on_a_full_disk_shows_everything_and_saves_later(tmp_path, version, room):
    _troubles, whole = opened(copy_of_format(version, tmp_path / "sound"))
    folder = copy_of_format(version, tmp_path / "full")
    with full_disk(room):
        database = Database(folder)
        assert everything_in(database) == whole
        Profiles(database).last_used().lessons.save_place("corridas", None)
        kept = everything_in(database)
    database.close()
    assert opened(folder) == ([], kept)


def test_a_change_that_fails_half_way_leaves_nothing(store):
    with pytest.raises(ZeroDivisionError), store.database.changing():
        store.settings.put(150, "letra")
        store.settings.put(1 // 0, "sonido")
    assert store.settings.all() == {}


@pytest.mark.parametrize("version", [None, 1])
def test_windows_that_start_at_once_share_one_database(tmp_path, version):
    folder = copy_of_format(version, tmp_path / "datos") if version else tmp_path

    def window(number):
        with closing(Database(folder)) as database:
            store = Profiles(database).last_used()
            for step in range(25):
                store.lessons.save_solved("x", f"{number}-{step}", unaided=True)
            database.back_up()
            return database.troubles

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(window, range(4))) == [[]] * 4
    with closing(Database(folder)) as database:
        assert len(Profiles(database).all()) == (2 if version else 1)
        assert len(Profiles(database).last_used().lessons.progress("x").solved) == 100


@posix_only
def test_a_window_whose_file_was_taken_away_saves_to_the_new_one(store, tmp_path):
    store.database.back_up()
    store.settings.put(150, "letra")
    for path in tmp_path.glob(f"{FILE_NAME}*"):
        path.unlink()
    assert found_in(tmp_path) == ([Trouble.RESTORED], None)
    store.settings.put("lenta", "velocidad")
    assert found_in(tmp_path) == ([], 150)


@posix_only
@pytest.mark.parametrize("kills", [30, pytest.param(200, marks=pytest.mark.long)])
def test_kills_at_random_moments_each_return_to_the_last_finished_move(tmp_path, kills):
    code = f"import sys; from tests.support.killing import main; main(sys.argv[1], {kills})"
    assert in_another_process(code, tmp_path) == f"{kills} kills, nothing lost"
