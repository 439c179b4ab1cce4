"""The scripts that build, against stand-ins for the programs that they call."""

import os
import re
import shutil
import subprocess
import tomllib
from configparser import ConfigParser
from itertools import chain
from pathlib import Path
from xml.etree import ElementTree

import pytest
from fontTools.ttLib import TTFont
from packaging.requirements import Requirement

from scripts.extract_messages import ROOT
from scripts.list_glyphs import listing
from tests.support.faults import posix_only
from tutor import __version__
from tutor.course.glyphs import DRAWABLE
from tutor.i18n import languages
from tutor.storage.database import default_folder
from tutor.ui import theme
from tutor.ui.icons import CODE_POINTS

KEY = {f"P4A_RELEASE_{name}": "x" for name in ("KEYSTORE", "KEYSTORE_PASSWD", "KEYALIAS")}


def spec(key):
    parser = ConfigParser()
    parser.read(ROOT / "packaging" / "buildozer.spec")
    return parser["app"][key]


def run_with(programs, folder, *command, **variables):
    for name, body in programs.items():
        (folder / name).write_text(f"#!/bin/sh\n{body}\n")
        (folder / name).chmod(0o755)
    environment = {"PATH": f"{folder}:{os.environ['PATH']}", **variables}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def test_the_apk_has_every_requirement_and_language():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pinned = {Requirement(each).name.replace("_", "-") for each in spec("requirements").split(",")}
    assert {Requirement(each).name for each in project["dependencies"]} <= pinned
    kept = (ROOT / "packaging" / spec("android.whitelist_src")).read_text()
    assert all(f"locale-data/{code}.dat" in kept for code in languages())


def test_android_backs_up_the_data_folder_alone(monkeypatch):
    monkeypatch.setenv("ANDROID_PRIVATE", "files")
    (rule,) = ElementTree.parse(ROOT / "packaging" / spec("android.backup_rules")).getroot()
    assert (rule.tag, Path("files", rule.get("path"))) == ("include", default_folder())


def locked():
    lines = (ROOT / "requirements.lock").read_text("utf-8").splitlines()
    return [Requirement(line) for line in lines if line[0].isalpha()]


def test_the_lock_meets_every_requirement():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pins = {each.name: str(each.specifier).removeprefix("==") for each in locked()}
    wanted = map(
        Requirement, chain(project["dependencies"], *project["optional-dependencies"].values())
    )
    assert [each for each in wanted if pins.get(each.name, "0") not in each.specifier] == []


def test_the_apk_has_the_locked_versions_where_its_recipes_allow():
    pins = {each.name: each.specifier for each in locked()}
    in_apk = map(Requirement, spec("requirements").replace("_", "-").split(","))
    others = {each.name for each in in_apk if pins.get(each.name, each.specifier) != each.specifier}
    assert others == {"kivy", "charset-normalizer"}


def test_the_version_is_written_once():
    source = Path(spec("version.filename").replace("./", f"{ROOT}/packaging/../"))
    assert re.search(spec("version.regex"), source.read_text("utf-8"))[1] == __version__
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    assert ROOT / project["tool"]["hatch"]["version"]["path"] == source.resolve()


def test_each_icon_is_drawn_where_its_outline_has_it():
    icons = TTFont(theme.ICON_FONT)
    names = [icons.getBestCmap()[point] for point in CODE_POINTS.values()]
    assert [icons["hmtx"][name][1] for name in names] == [icons["glyf"][n].xMin for n in names]


def test_the_list_of_what_can_be_drawn_is_up_to_date():
    assert DRAWABLE.read_text("ascii") == listing(), "run python -m scripts.list_glyphs"


def build_android(folder, committed, key):
    """What Buildozer is asked for: each build's mode, kind of file and version code."""
    says = 'echo "$2 ${APP_ANDROID_RELEASE_ARTIFACT:-apk} $APP_ANDROID_NUMERIC_VERSION"'
    programs = {"buildozer": f'test -f "$PIP_CONSTRAINT" && {says}', "git": f"echo {committed}"}
    done = run_with(programs, folder, ROOT / "scripts" / "build-apk", **key)
    assert (done.returncode == 0) == bool(done.stdout)
    return [line.split() for line in done.stdout.splitlines()]


@posix_only
@pytest.mark.parametrize(
    ("key", "built"),
    [
        ({}, [["debug", "apk"], ["release", "aab"]]),
        ({**KEY, "P4A_RELEASE_KEYALIAS_PASSWD": "x"}, [["release", "apk"], ["release", "aab"]]),
        (KEY, []),
    ],
)
def test_the_apk_is_a_release_only_with_a_whole_key(tmp_path, key, built):
    assert [build[:2] for build in build_android(tmp_path, 1_800_000_000, key)] == built


@posix_only
def test_a_later_commit_has_a_higher_version_code(tmp_path):
    in_2027, in_2080 = 1_800_000_000, 3_500_000_000
    codes = [int(build_android(tmp_path, t, {})[0][2]) for t in (in_2027, in_2027 + 1, in_2080)]
    of_0_1_0, the_stores_limit = 1_024_100, 2_100_000_000
    assert of_0_1_0 < codes[0] < codes[1] < codes[2] <= the_stores_limit


@posix_only
@pytest.mark.parametrize(
    ("log", "process", "passes"),
    [
        ("on screen|awake|awake", "echo 7", True),
        ("on screen|awake", "echo 7", False),
        ("on screen|awake|awake|Traceback", "echo 7", False),
        ("on screen|awake|awake", "echo $$", False),
    ],
)
def test_the_emulators_check_fails_on_a_crash(tmp_path, log, process, passes):
    lines = "\n".join(f"Aprende Rummy: {line}" for line in log.split("|"))
    adb = f'case "$*" in "logcat -d"*) echo "{lines}" ;; *pidof*) {process} ;; esac'
    script = ROOT / "scripts" / "check-emulator"
    assert (
        run_with({"adb": adb, "sleep": ""}, tmp_path, script, "a.apk").returncode == 0
    ) is passes


@posix_only
def test_an_old_python_is_named_and_its_venv_is_not_kept(tmp_path):
    project, programs = tmp_path / "project", tmp_path / "bin"
    shutil.copytree(ROOT / "scripts", project / "scripts")
    (project / ".venv" / "bin").mkdir(parents=True)
    programs.mkdir()
    for tool in ("dirname", "rm", "cmp", "cat"):
        (programs / tool).symlink_to(shutil.which(tool))
    (project / ".venv" / "bin" / "python").symlink_to(programs / "python3")
    old = {"python3": '[ "$1" = --version ] && echo Python 3.9.2'}
    done = run_with(old, programs, project / "scripts" / "run", PATH=str(programs))
    assert done.returncode == 2 and "3.11 a 3.14, y encontré: Python 3.9.2" in done.stderr
    assert not (project / ".venv").exists()
