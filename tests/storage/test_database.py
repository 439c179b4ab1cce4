"""Each fault is really caused: the files are damaged, the disk filled, the process killed."""

import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.tiles import CASES
from tutor.storage.backups import BACKUP_NAME, FILE_NAME
from tutor.storage.database import Database, Trouble
from tutor.storage.profiles import Profiles
from tutor.storage.schema import FORMAT

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs fork or POSIX limits")

DAMAGES = {
    "garbage": lambda content: b"no es una base de datos" * 99,
    "cut short": lambda content: content[: len(content) // 2],
    "pages wiped": lambda content: content[:4096] + b"\xff" * (len(content) - 4096),
    "emptied": lambda content: b"",
}


def with_a_setting(folder, backs_up=True):
    with closing(Database(folder)) as database:
        Profiles(database).last_used().save_setting("letra", 150)
        if backs_up:
            database.back_up()
    return folder / FILE_NAME


def found_in(folder):
    with closing(Database(folder)) as database:
        store = Profiles(database).last_used()
        found = database.trouble, store.setting("letra")
        store.save_setting("sonido", False)
        assert store.setting("sonido") is False, "play must go on"
        database.back_up()
    return found


def in_another_process(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    done = subprocess.run(command, cwd=CASES.parents[1], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_database_is_set_aside_and_the_backup_restored(tmp_path, damage):
    for number in (1, 2):
        path = with_a_setting(tmp_path)
        path.write_bytes(damaged := DAMAGES[damage](path.read_bytes()))
        assert found_in(tmp_path) == (Trouble.RESTORED, 150)
        assert (tmp_path / f"danado-{number}.sqlite3").read_bytes() == damaged
    assert found_in(tmp_path) == (None, 150)


def test_with_no_good_backup_both_files_are_kept(tmp_path):
    with_a_setting(tmp_path).write_bytes(b"uno" * 999)
    (tmp_path / BACKUP_NAME).write_bytes(b"dos" * 999)
    assert found_in(tmp_path) == (Trouble.DAMAGED, None)
    assert {path.read_bytes()[:3] for path in tmp_path.glob("danado-*")} == {b"uno", b"dos"}


def test_damage_done_while_it_is_open_never_reaches_the_backup(tmp_path):
    path = with_a_setting(tmp_path)
    with closing(Database(tmp_path)) as database:
        path.write_bytes(DAMAGES["pages wiped"](path.read_bytes()))
        database.back_up()
    assert found_in(tmp_path) == (Trouble.RESTORED, 150)


def test_data_from_a_newer_version_is_left_untouched(tmp_path):
    path = with_a_setting(tmp_path)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = path.read_bytes(), (tmp_path / BACKUP_NAME).read_bytes()
    assert found_in(tmp_path) == (Trouble.NEWER_VERSION, None)
    assert (path.read_bytes(), (tmp_path / BACKUP_NAME).read_bytes()) == before


@posix_only
def test_a_read_only_folder_is_read_and_play_goes_on():
    code = """
import os, tempfile, pathlib
import urllib.parse  # pathlib may import it late, when Python's own files are out of reach
from tests.storage.test_database import found_in, with_a_setting
if os.getuid() == 0:  # who may write anywhere
    os.setuid(65534)
with tempfile.TemporaryDirectory() as name:
    folder = pathlib.Path(name)
    with_a_setting(folder).chmod(0o444)
    folder.chmod(0o555)
    print(found_in(folder))
"""
    assert in_another_process(code) == str((Trouble.CANNOT_SAVE, 150))


@posix_only
def test_a_disk_that_fills_loses_nothing_that_was_saved(tmp_path):
    code = """
import pathlib, resource, sys
from tutor.storage.database import Database
from tutor.storage.profiles import Profiles
database, failures = Database(pathlib.Path(sys.argv[1])), []
database.on_failure = lambda: failures.append(1)
store = Profiles(database).last_used()
resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))
for number in range(50):
    store.save_setting("relleno", "x" * 1000 * number)
database.back_up()
print(0 < len(failures) < 50, store.setting("letra"))
"""
    with_a_setting(tmp_path)
    assert in_another_process(code, tmp_path) == "True 150"
    assert found_in(tmp_path) == (None, 150)


def test_windows_that_start_at_once_share_one_database(tmp_path):
    def window(number):
        with closing(Database(tmp_path)) as database:
            store = Profiles(database).last_used()
            for step in range(25):
                store.save_solved("x", f"{number}-{step}", unaided=True)
            return database.trouble

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(window, range(4))) == [None] * 4
    with closing(Database(tmp_path)) as database:
        assert len(Profiles(database).all()) == 1
        assert len(Profiles(database).last_used().progress("x").solved) == 100


@posix_only
def test_200_kills_at_random_moments_each_return_to_the_last_finished_move(tmp_path):
    code = "import sys; from tests.support.killing import main; main(sys.argv[1], 200)"
    assert in_another_process(code, tmp_path) == "200 kills, nothing lost"
