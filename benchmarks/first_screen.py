"""Time from starting Python to the first frame: the app beside an empty Kivy app.

python -m benchmarks.first_screen
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tutor.ui.startup import kivy_environment

_RUNS = 15
_LEAVE_AT_FIRST_FRAME = """
import logging, os
logging.disable()
from kivy.config import Config
Config.remove_option("input", "%(name)s")
from kivy.core.window import Window
Window.bind(on_flip=lambda _window: Window.children and os._exit(0))
"""
EMPTY = """
from kivy.app import App
from kivy.uix.widget import Widget
class Empty(App):
    def build(self):
        return Widget()
Empty().run()
"""


def ours(folder):
    return f"from tutor.cli.main import main\nmain(['--datos', {str(folder)!r}])"


def medians(*programs):
    """Seconds. The programs take turns, so that the machine's moods fall on all alike."""
    times = [[] for _program in programs]
    with tempfile.TemporaryDirectory() as work:
        environment = os.environ | kivy_environment()
        environment |= {"SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy"}
        # Both start from compiled modules, as an installed app does.
        environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": work}
        environment |= {"PYTHONPATH": str(Path.cwd())}
        script = Path(work, "start.py")
        for _run in range(_RUNS):
            for program, own in zip(programs, times, strict=True):
                script.write_text(_LEAVE_AT_FIRST_FRAME + program, "utf-8")
                start = time.perf_counter()
                subprocess.run([sys.executable, script], env=environment, check=True)
                own.append(time.perf_counter() - start)
    return list(map(median, times))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        floor, app = medians(EMPTY, ours(data))
    print(f"first screen {app * 1000:.0f} ms, empty app {floor * 1000:.0f} ms: {app / floor:.2f}x")
