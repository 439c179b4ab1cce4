import json
import os
import subprocess
import sys

import pytest

from tutor.cli.batch import LONGEST_LINE

GOOD = json.dumps({"mesa": "10-12N", "base": "13N"}).encode()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"x" * (3 * LONGEST_LINE), "demasiado larga"),
        (b"[" * (LONGEST_LINE - 1), "No es un objeto JSON"),
        (bytes(range(14, 256)), "No es un objeto JSON"),
        (json.dumps({"base": "1-13R " * 100}).encode(), "más de mil fichas"),
    ],
    ids=["long", "nested", "binary", "tiles"],
)
def test_a_bad_line_gets_one_error_and_the_rest_still_run(run, tmp_path, line, cause):
    (tmp_path / "lote").write_bytes(b"\n".join([GOOD, line, GOOD]))
    result = run("resolver", "--lote", tmp_path / "lote")
    first, error, last = result.objects
    assert (result.status, first["fichas"], last["fichas"]) == (2, 1, 1)
    assert cause in error["error"]


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a limit on memory")
@pytest.mark.parametrize(
    ("command", "cause"), [("revisar", "más de 1 MB"), ("resolver --lote", "demasiado larga")]
)
def test_a_file_larger_than_memory_is_refused_under_a_cap_of_1_gib(tmp_path, command, cause):
    huge = tmp_path / "huge.toml"
    huge.touch()
    os.truncate(huge, 1_200_000_000)
    script = f'ulimit -v 1048576; exec "$0" -m tutor {command} "$1"'
    done = subprocess.run(
        ["sh", "-c", script, sys.executable, huge], capture_output=True, text=True
    )
    assert cause in done.stdout + done.stderr


def test_an_empty_batch_is_refused(run, tmp_path):
    (tmp_path / "lote").write_text("\n")
    result = run("arbitro", "--lote", tmp_path / "lote")
    assert result.status == 2 and "vacío" in result.err
