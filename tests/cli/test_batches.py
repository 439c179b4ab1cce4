"""A batch as people save it and paste it."""

import json
import subprocess
import sys

import pytest

LINE = '{"mesa": "10–12 negro", "base": "13N comodín"}'
LINES = f'{{"base": "1-3R"}}\n{LINE}\n'


def answers_to(run, tmp_path, content):
    (tmp_path / "lote").write_bytes(content if isinstance(content, bytes) else content.encode())
    return run("resolver", "--lote", tmp_path / "lote")


@pytest.mark.parametrize(
    "content",
    [
        *(LINES.encode(e) for e in ("utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be")),
        LINES.replace("mesa", "Mesa").replace("base", " BASE"),
        LINES.replace("\n", "\u200e\r\n\u202a"),
        (LINES[:17] + " " * 9000 + LINES[17:]).encode("cp1252"),
    ],
    ids=range(8),
)
def test_it_gives_the_same_answers(run, tmp_path, content):
    result = answers_to(run, tmp_path, content)
    assert (result.status, [answer["fichas"] for answer in result.objects]) == (0, [3, 2])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"[{LINE}, {LINE}]", "lista JSON"),
        (f"[{LINE},\n{LINE}]", "lista JSON"),
        (json.dumps([json.loads(LINE)] * 2, indent=2), "lista JSON"),
        (json.dumps([json.loads(LINE)] * 3000), "lista JSON"),
        (json.dumps(json.loads(LINE), indent=2), "varias líneas"),
        (f"```json\n{LINES}```\n", "bloque de código"),
        ("{\\rtf1\\ansi\n" + LINES + "}", "RTF"),
        ('{"base": "1-3R", "Base": "C"}', "«base» ya se había escrito"),
        ('{"mesa": "4-6 verde", "base": "7 amarillo"}', "ambiguo"),
    ],
    ids=range(9),
)
def test_it_gets_one_message_that_names_the_cause(run, tmp_path, content, cause):
    result = answers_to(run, tmp_path, content)
    assert (result.status, len(result.objects), result.err.count("\n")) == (2, 1, 1)
    assert cause in result.err


def test_a_program_gets_each_answer_before_it_asks_again():
    command = [sys.executable, "-m", "tutor", "resolver", "--lote", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as solver:
        for line, laid in zip(LINES.splitlines(keepends=True), (3, 2), strict=True):
            solver.stdin.write(line.encode())
            solver.stdin.flush()
            assert json.loads(solver.stdout.readline())["fichas"] == laid
