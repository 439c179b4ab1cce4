"""Has Buildozer copy what its spec selects to a folder, and prints the spec's pip requirements.

python scripts/stage_android.py FOLDER
"""

import os
import shutil
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

from buildozer import Buildozer

_BUILT_IN = ("python3", "hostpython3", "sqlite3")

if __name__ == "__main__":
    target = Path(sys.argv[1]).resolve()
    os.chdir(Path(__file__).resolve().parents[1] / "packaging")
    with tempfile.TemporaryDirectory() as build, redirect_stdout(sys.stderr):
        os.environ.update(BUILDOZER_BUILD_DIR=build, BUILDOZER_LOG_LEVEL="0")
        buildozer = Buildozer("buildozer.spec")
        buildozer.targetname = "android"
        buildozer._copy_application_sources()
        shutil.copytree(buildozer.app_dir, target)
    requirements = buildozer.config.getlist("app", "requirements")
    print(*(each for each in requirements if not each.startswith(_BUILT_IN)), sep="\n")
