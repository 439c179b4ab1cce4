"""Plays the first lesson in a built bundle or an installed command, by its hints."""

import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Error

from tutor.storage.backups import FILE_NAME
from tutor.storage.sealed import connect

_MOST_SECONDS = 180


def is_finished(folder):
    query = "SELECT name FROM record WHERE type = 'lesson' AND body LIKE '%\"terminada\": true%'"
    with suppress(Error), closing(connect(folder / FILE_NAME)) as connection:
        return connection.execute(query).fetchall()
    return []


def xdotool(*arguments):
    subprocess.run(["xdotool", *arguments], check=True, timeout=60, stdout=subprocess.DEVNULL)


def play(program, folder):
    app = subprocess.Popen([program, "--datos", folder], cwd=folder)
    try:
        xdotool("search", "--sync", "--onlyvisible", "--class", "aprende-rummy", "windowfocus")
        deadline = time.monotonic() + _MOST_SECONDS
        while not is_finished(folder):
            assert app.poll() is None and time.monotonic() < deadline, "the lesson did not end"
            xdotool("key", "--delay", "120", "p", "Return")
    finally:
        app.terminate()
        app.wait()


if __name__ == "__main__":
    program = Path(sys.argv[1]).resolve()
    if "--bundle" in sys.argv:
        locales = {path.stem for path in program.parent.rglob("locale-data/*")}
        assert locales == {"root", "es", "en"}, locales
    with tempfile.TemporaryDirectory() as name:
        play(program, Path(name))
        assert is_finished(Path(name)) == [("fichas",)]
        assert not Path(name, "errores.log").exists(), Path(name, "errores.log").read_text()
    print(f"{program.name} played a lesson.")
