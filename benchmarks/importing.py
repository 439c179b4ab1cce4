"""Peak memory to import the largest profile, beside only reading its file. For Linux.

python -m benchmarks.importing
"""

import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

from benchmarks.ten_years import GAMES
from tests.support.games import saved_match
from tutor.storage.database import Database
from tutor.storage.exchange import LARGEST_FILE, export_profile
from tutor.storage.profiles import Profiles

_IN_A_NEW_PROCESS = """
import re, sys
from pathlib import Path
from tutor.storage.database import Database
from tutor.storage.exchange import read_profile, take_profile
content, database = Path(sys.argv[1]).read_bytes(), Database(Path(sys.argv[2]))
{work}
print(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
"""


def largest_profile(folder):
    with closing(Database(folder)) as database:
        store = Profiles(database).last_used()

        def add_games(rounds):
            with database.changing():
                for game in GAMES * rounds:
                    store.matches.save(saved_match(game), date.today())
            return export_profile(database, store.profile)

        return add_games(int(0.99 * LARGEST_FILE / len(add_games(1))) - 1)


def peak_megabytes(work, *paths):
    command = [sys.executable, "-c", _IN_A_NEW_PROCESS.format(work=work), *paths]
    return int(subprocess.check_output(command)) / 1000


def main():
    with tempfile.TemporaryDirectory() as work:
        file = Path(work, "largest.rummy")
        size = file.write_bytes(largest_profile(Path(work, "old")))
        floor = peak_megabytes("", file, Path(work, "idle"))
        peak = peak_megabytes(
            "take_profile(database, read_profile(content))", file, Path(work, "new")
        )
    print(f"{size / 1e6:.0f} MB: {peak:.0f} MB, reading alone {floor:.0f} MB: {peak / floor:.1f}x")


if __name__ == "__main__":
    main()
