import doctest
import re
import shlex
import subprocess
import sys

import pytest

from scripts.extract_messages import ROOT
from tests.support.faults import copy_of_format
from tutor.course.reader import read_lesson

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
TEXT = "\n".join(page.read_text("utf-8") for page in PAGES)
EXAMPLES = dict(re.findall(r"^\$ rummy-tutor (.*)\n((?:[^$`].*\n)*)", TEXT, re.MULTILINE))


@pytest.mark.parametrize("arguments", EXAMPLES)
def test_an_example_prints_what_the_docs_say(arguments, tmp_path):
    folder = str(copy_of_format(1, tmp_path / "datos"))
    words = [folder if word == "datos" else word for word in shlex.split(arguments)]
    command = [sys.executable, "-X", "utf8", "-m", "tutor", *words]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8").stdout
    assert doctest.OutputChecker().check_output(EXAMPLES[arguments], printed, doctest.ELLIPSIS)


def test_every_command_has_an_example():
    shown = {arguments.split()[0] for arguments in EXAMPLES}
    commands = {"arbitro", "resolver", "revisar", "ejercicios", "simular", "repasar", "avance"}
    assert shown == {*commands, "--version"}


def test_the_guides_lesson_has_no_mistakes():
    (lesson,) = re.findall(r"```toml\n(.*?)```", TEXT, re.DOTALL)
    report = read_lesson(lesson.encode())
    assert (report.mistakes, report.steps) == ([], 3)


def test_the_code_that_the_docs_quote_is_in_the_source():
    quoted = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL
    )
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("tutor/**/*.py"))
    assert quoted and [code for code in quoted if code not in source] == []


def test_the_buttons_that_the_guide_names_exist():
    guide = (ROOT / "docs/guia.md").read_text("utf-8").split("```")[0]
    messages = (ROOT / "locales/messages.pot").read_text("utf-8")
    named = re.findall(r"\*\*(.+?)\*\*", guide)
    assert named and [name for name in named if f'msgid "{name}"' not in messages] == []


def test_the_files_and_modules_that_the_docs_name_exist():
    paths = re.findall(r"\b(?:scripts|tests|tutor|locales|packaging)/[\w/.-]*\w", TEXT)
    modules = re.findall(r"-m ((?:scripts|tests|benchmarks)\.[\w.]+)", TEXT)
    named = [ROOT / path for path in paths + [f"{m.replace('.', '/')}.py" for m in modules]]
    for page in PAGES:
        named += [
            page.parent / link for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
        ]
    assert [path.name for path in named if not path.exists()] == ["CODE.po"]
