"""The scripts that build, against stand-ins for the programs that they call."""

import os
import shutil
import subprocess
import tomllib
from configparser import ConfigParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from packaging.requirements import Requirement

from scripts.extract_messages import ROOT
from tests.support.faults import posix_only
from tutor.i18n import languages
from tutor.storage.database import default_folder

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


@posix_only
@pytest.mark.parametrize(
    ("key", "built"),
    [({}, "debug"), ({**KEY, "P4A_RELEASE_KEYALIAS_PASSWD": "x"}, "release"), (KEY, None)],
)
def test_the_apk_is_a_release_only_with_a_whole_key(tmp_path, key, built):
    buildozer = {"buildozer": 'test -f "$PIP_CONSTRAINT" && echo "$2"'}
    done = run_with(buildozer, tmp_path, ROOT / "scripts" / "build-apk", **key)
    assert (done.stdout.strip() or None, done.returncode == 0) == (built, bool(built))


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
    for tool in ("dirname", "rm", "cmp"):
        (programs / tool).symlink_to(shutil.which(tool))
    (project / ".venv" / "bin" / "python").symlink_to(programs / "python3")
    old = {"python3": '[ "$1" = --version ] && echo Python 3.9.2'}
    done = run_with(old, programs, project / "scripts" / "run", PATH=str(programs))
    assert done.returncode == 2 and "3.11 a 3.14, y encontré: Python 3.9.2" in done.stderr
    assert not (project / ".venv").exists()
