"""Each file is really damaged. It must open with all its data, or with its backup and a notice."""

import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from tests.support.faults import (
    copy_of_format,
    everything_in,
    opened,
    with_bad_sector,
    with_flipped_bit,
)
from tests.support.sampling import sampled
from tests.support.tiles import CASES
from tutor.storage.backups import BACKUP_NAME, FILE_NAME
from tutor.storage.database import Database
from tutor.storage.error_log import LOG_NAME
from tutor.storage.profiles import Profiles
from tutor.storage.sealed import FORMAT
from tutor.storage.trouble import Trouble

WRECKS = {
    "garbage": lambda content: b"no es una base de datos" * 99,
    "cut short": lambda content: content[: len(content) // 2],
    "pages wiped": lambda content: content[:4096] + b"\xff" * (len(content) - 4096),
    "emptied": lambda content: b"",
}


class Folder:
    """A used folder, whose database has one more solved step than its backup."""

    def __init__(self, path):
        self.path, self.file = copy_of_format(FORMAT, path), path / FILE_NAME
        with closing(Database(path)) as database:
            database.back_up()
            self.backed_up = everything_in(database)
            Profiles(database).last_used().lessons.save_solved("tercias", "nuevo", unaided=True)
            self.whole = everything_in(database)
        self.content, self.backup = self.file.read_bytes(), (path / BACKUP_NAME).read_bytes()

    def after(self, damaged):
        """Whether it was restored. Either way it must save again, and leave a good backup."""
        shutil.rmtree(self.path)
        self.path.mkdir()
        self.file.write_bytes(damaged)
        (self.path / BACKUP_NAME).write_bytes(self.backup)
        with closing(Database(self.path)) as database:
            troubles, found = database.troubles, everything_in(database)
            assert (troubles, found) in [([], self.whole), ([Trouble.RESTORED], self.backed_up)]
            database.back_up()
            Profiles(database).add("Nueva")
            assert not database.has_unsaved_work
        if troubles:
            assert (self.path / "danado-1.sqlite3").read_bytes() == damaged
        self.file.unlink()
        assert opened(self.path) == ([Trouble.RESTORED], found)
        return bool(troubles)


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "datos")


@pytest.mark.parametrize("seed", sampled(range(5), every=5))
@pytest.mark.parametrize("damage", [with_bad_sector, with_flipped_bit])
def test_500_sectors_and_500_bits_lose_nothing_in_silence(folder, damage, seed):
    rng = Random(seed)
    restored = Counter(folder.after(damage(folder.content, rng)) for _case in range(100))
    assert restored[True] > 20 and restored[False] > 5


def test_a_flipped_bit_in_the_header_is_not_taken_for_another_kind_of_file(folder):
    next_format = 8 * 63  # this one bit makes a 3, which must be believed
    for offset in (16, 18, 19, 20, 47, 55, 59, 60, 63):
        for bit in set(range(8 * offset, 8 * offset + 8)) - {next_format}:
            folder.after(with_flipped_bit(folder.content, bit=bit))


@pytest.mark.parametrize("wreck", WRECKS)
def test_a_wrecked_file_is_set_aside_and_the_backup_restored(folder, wreck):
    assert folder.after(WRECKS[wreck](folder.content))


def test_a_row_that_vanishes_is_noticed(folder):
    with closing(sqlite3.connect(folder.file)) as connection, connection:
        connection.execute("DELETE FROM record WHERE type = 'diploma'")
    assert folder.after(folder.file.read_bytes())


def test_a_database_that_has_lost_its_last_saves_does_not_replace_the_backup(folder):
    with closing(Database(folder.path)) as database:
        database.back_up()
    folder.file.write_bytes(folder.backup)
    assert opened(folder.path) == ([Trouble.RESTORED], folder.whole)


def test_with_no_good_backup_what_is_sound_is_salvaged(folder):
    folder.file.write_bytes(folder.content.replace(b'"aciertos": 23', b'"aciertos": 22'))
    (folder.path / BACKUP_NAME).unlink()
    with closing(Database(folder.path)) as database:
        store = Profiles(database).last_used()
        assert database.troubles == [Trouble.SALVAGED]
        assert store.diploma.get() is None
        assert store.lessons.progress("fichas").is_finished and store.matches.latest()


def test_when_nothing_can_be_read_both_files_are_kept(folder):
    folder.file.write_bytes(b"uno" * 999)
    (folder.path / BACKUP_NAME).write_bytes(b"dos" * 999)
    with closing(Database(folder.path)) as database:
        assert database.troubles == [Trouble.DAMAGED]
        database.back_up()
    kept = {path.read_bytes()[:3] for path in folder.path.glob("danado-*.sqlite3")}
    assert kept == {b"uno", b"dos"}


@pytest.mark.parametrize("met_by", ["a read", "the backup"])
def test_damage_while_it_is_open_is_mended_with_the_runs_work_kept(folder, met_by):
    with closing(Database(folder.path)) as database:
        told, store = [], Profiles(database).last_used()
        database.on_trouble = told.append
        store.lessons.save_place("corridas", None)
        with closing(sqlite3.connect(folder.file)) as other, other:
            other.execute(
                "UPDATE record SET body = replace(body, '23', '22') WHERE type = 'diploma'"
            )
        if met_by == "the backup":
            database.back_up()
            assert (folder.path / BACKUP_NAME).read_bytes() == folder.backup
            database.catch_up()
            assert told == [Trouble.RESTORED]
        assert store.diploma.get().right == 23
        assert told == [Trouble.RESTORED]
    with closing(Database(folder.path)) as database:
        assert Profiles(database).last_used().lessons.progress("corridas").is_finished
    assert "checksum" in (folder.path / LOG_NAME).read_text() or met_by == "the backup"


# Format 1 has no checksums.


@pytest.mark.parametrize("case", ["sector-danado", "sector-en-ceros"])
def test_a_bad_sector_in_a_game_of_format_1_restores_the_backup(tmp_path, case):
    _troubles, whole = opened(copy_of_format(1, tmp_path / "sound"))
    damaged = shutil.copytree(CASES / "faults" / case, tmp_path / case)
    assert opened(damaged) == ([Trouble.RESTORED], whole)
    assert opened(damaged) == ([], whole)


@pytest.mark.parametrize("seed", range(2))
def test_bad_sectors_in_format_1_lose_nothing_in_silence(tmp_path, seed):
    sound, rng = copy_of_format(1, tmp_path / "sound"), Random(seed)
    content = (sound / FILE_NAME).read_bytes()
    _troubles, whole = opened(sound)
    for case in range(75):
        (folder := tmp_path / str(case)).mkdir()
        (folder / BACKUP_NAME).write_bytes(content)
        (folder / FILE_NAME).write_bytes(with_bad_sector(content, rng))
        assert opened(folder) in [([], whole), ([Trouble.RESTORED], whole)]


def test_format_1_with_the_same_damage_in_its_backup_keeps_the_rest_and_says_so(tmp_path):
    folder = shutil.copytree(CASES / "faults" / "sector-en-ceros", tmp_path / "datos")
    shutil.copy(folder / FILE_NAME, folder / BACKUP_NAME)
    with closing(Database(folder)) as database:
        store = Profiles(database).last_used()
        assert database.troubles == [Trouble.SALVAGED]
        assert store.diploma.get().right == 23 and len(store.matches.turn_counts()) == 1


def test_format_1_that_lacks_what_its_backup_had_earned_is_damaged(tmp_path):
    folder = copy_of_format(1, tmp_path / "datos")
    shutil.copy(folder / FILE_NAME, folder / BACKUP_NAME)
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE lesson SET finished = 0")  # one bit
    assert opened(folder)[0] == [Trouble.RESTORED]


def test_format_1_that_holds_half_a_character_opens_whole(tmp_path):
    folder = copy_of_format(1, tmp_path / "datos")
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        statement = "UPDATE setting SET value = ? WHERE key = 'ultima_leccion'"
        connection.execute(statement, ['"archivo:\\ud83d"'])
    with closing(Database(folder)) as database:
        assert database.troubles == []
        assert Profiles(database).last_used().lessons.latest.get() == "archivo:?"


@pytest.mark.parametrize("column", ["type", "name", "body"])
def test_a_text_that_has_become_bytes_is_noticed(folder, column):
    with closing(sqlite3.connect(folder.file)) as connection, connection:
        connection.execute(
            f"UPDATE record SET {column} = CAST({column} AS BLOB) WHERE type = 'diploma'"
        )
    assert folder.after(folder.file.read_bytes())
