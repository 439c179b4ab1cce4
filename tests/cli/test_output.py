"""Output that really cannot be written."""

import subprocess
import sys

import pytest

from tests.support.faults import copy_of_format, full_disk, posix_only
from tests.support.tiles import CASES

needs_a_full_device = pytest.mark.skipif(
    sys.platform != "linux", reason="it needs /dev/full and sh"
)
COMMANDS = [
    "--help",
    "arbitro --mesa 10-12N --base 13N --jugada 10-13N",
    "resolver --lote tests/cases/tricky-positions.jsonl",
    "revisar lessons/tercias.toml",
    "ejercicios --cantidad 1",
    "simular --bots avanzado,avanzado --partidas 1",
    "avance --csv --datos $1",
]


def in_a_shell(command, folder=""):
    line = ["sh", "-c", f'"$0" -X utf8 -m tutor {command}', sys.executable, folder]
    return subprocess.run(line, cwd=CASES.parents[1], capture_output=True, encoding="utf-8")


@needs_a_full_device
@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_disk_is_named(command, tmp_path):
    done = in_a_shell(f"{command} >/dev/full", copy_of_format(1, tmp_path / "datos"))
    assert done.returncode == 2
    assert done.stderr.endswith("Error: No pude escribir la salida: el disco está lleno.\n")


@needs_a_full_device
@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("revisar >&-", 2),
        ("revisar lessons/tercias.toml >/dev/full 2>&1", 2),
        ("resolver --nada 2>/dev/full", 2),
        ("simular --bots avanzado,avanzado --partidas 1 2>/dev/full", 0),
    ],
)
def test_a_closed_or_full_stream_ends_with_a_documented_status(command, status):
    done = in_a_shell(command)
    assert done.returncode == status and "Traceback" not in done.stderr


@posix_only
def test_a_worksheet_that_does_not_fit_leaves_the_old_one(run, tmp_path):
    sheet = tmp_path / "hoja.html"
    sheet.write_text("la de ayer")
    with full_disk(room=2000):
        result = run("ejercicios", "--hoja", sheet)
    assert result.status == 2 and "No pude guardar" in result.err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["la de ayer"]
