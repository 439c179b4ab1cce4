"""Plays the first lesson in a built bundle or an installed command, by its hints.

python bundle_play.py PROGRAM [--bundle]; a PROGRAM that ends in .exe is run by Wine.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Error

from tutor.storage.backups import FILE_NAME
from tutor.storage.database import Database
from tutor.storage.profiles import Profiles
from tutor.storage.sealed import connect

_MOST_SECONDS = 300


def finished_lessons(folder):
    """Read from a copy, since Wine's locks and Linux's do not mix."""
    query = "SELECT name FROM record WHERE type = 'lesson' AND body LIKE '%\"terminada\": true%'"
    with tempfile.TemporaryDirectory() as copy, suppress(Error, FileNotFoundError):
        for file in (folder / FILE_NAME, *folder.glob(f"{FILE_NAME}-wal")):
            shutil.copy(file, copy)
        with closing(connect(Path(copy, FILE_NAME))) as connection:
            return [name for (name,) in connection.execute(query)]
    return []


def xdotool(*arguments):
    subprocess.run(["xdotool", *arguments], check=True, timeout=120, stdout=subprocess.DEVNULL)


def play(command, folder, environment):
    app = subprocess.Popen([*command, "--datos", folder], cwd=folder, env=environment)
    try:
        xdotool("search", "--sync", "--onlyvisible", "--class", "aprende.rummy", "windowfocus")
        deadline = time.monotonic() + _MOST_SECONDS
        while not finished_lessons(folder):
            assert app.poll() is None and time.monotonic() < deadline, "the lesson did not end"
            xdotool("key", "--delay", "120", "p", "Return")
    finally:
        app.terminate()
        app.wait()
    assert finished_lessons(folder) == ["fichas"]
    assert not (folder / "errores.log").exists(), (folder / "errores.log").read_text()


def play_aloud(program, folder):
    """With a voice that notes the libraries it was told to load."""
    with closing(Database(folder)) as database:
        Profiles(database).last_used().settings.put(True, "leer")
    voice, told = folder / "espeak-ng", folder / "libraries"
    voice.write_text(f'#!/bin/sh\necho "$LD_LIBRARY_PATH" >>"{told}"\ncat >/dev/null\n')
    voice.chmod(0o755)
    own = {"PATH": f"{folder}:{os.environ['PATH']}", "LD_LIBRARY_PATH": "/the/users/own"}
    play([program], folder, os.environ | own)
    assert set(told.read_text().splitlines()) == {own["LD_LIBRARY_PATH"]}, told.read_text()


if __name__ == "__main__":
    program = Path(sys.argv[1]).resolve()
    if "--bundle" in sys.argv:
        locales = {path.stem for path in program.parent.rglob("locale-data/*")}
        assert locales == {"root", "es", "en"}, locales
    with tempfile.TemporaryDirectory() as name:
        if program.suffix == ".exe":
            # As a double click starts it: with no standard streams.
            play(["wine", "start", "/wait", "/unix", program], Path(name), os.environ)
        else:
            play_aloud(program, Path(name))
    print(f"{program.name} played a lesson.")
