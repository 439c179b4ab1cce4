import csv
import io
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.faults import copy_of_format
from tests.support.tiles import CASES
from tutor.storage.backups import FILE_NAME
from tutor.storage.profiles import Profiles

TONITA = {
    "perfil": "Toñita",
    "lecciones": ["fichas"],
    "pasos_resueltos": 8,
    "partidas": 2,
    "turnos": 39,
    "ejercicios": 2,
    "ejercicios_resueltos": 1,
}


def test_it_counts_what_a_folder_of_format_1_holds(run, tmp_path):
    folder = copy_of_format(1, tmp_path / "datos")
    for arguments in (["avance", "--datos", folder], ["--datos", folder, "avance"]):
        result = run(*arguments, "--json")
        assert (result.status, result.err) == (0, "")
        assert result.objects[0]["perfil"] == "" and result.objects[1:] == [TONITA]
    assert "Toñita. Lecciones terminadas: 1 (fichas)." in run("avance", "--datos", folder).out


def test_a_restored_backup_is_told_on_standard_error(run, tmp_path):
    folder = shutil.copytree(CASES / "faults" / "sector-danado", tmp_path / "datos")
    result = run("avance", "--datos", folder, "--json")
    assert (result.status, result.objects[1]) == (0, TONITA)
    assert "recuperé el último respaldo" in result.err


def test_names_stay_text_in_a_spreadsheet(run, store, tmp_path):
    names = ["=1+1", "+52 Ana", "-Beto", "@casa", "007", 'Ñico, "el grande"', "3º B"]
    for name in names:
        Profiles(store.database).add(name)
    printed = run("avance", "--datos", tmp_path, "--csv").out
    assert printed.startswith("\ufeffperfil,lecciones,")
    cells = [row[0] for row in csv.reader(io.StringIO(printed))][2:]
    assert cells == [f"'{name}" for name in names[:5]] + names[5:]


@pytest.mark.parametrize(
    ("name", "status", "cause"),
    [("ninguna", 2, "no existe"), ("nueva", 2, "más nueva"), ("vacia", 0, "no hay avance")],
)
def test_a_folder_that_cannot_be_counted_prints_no_zeros(run, tmp_path, name, status, cause):
    (tmp_path / "vacia").mkdir()
    with closing(sqlite3.connect(copy_of_format(1, tmp_path / "nueva") / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 99")
    result = run("avance", "--datos", tmp_path / name, "--json")
    assert (result.status, result.out) == (status, "") and cause in result.err
    assert not (tmp_path / "ninguna").exists() and not any((tmp_path / "vacia").iterdir())
