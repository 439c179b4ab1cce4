"""Opens the installed app on a lesson, and closes it after a frame. For scripts/check-install."""

import os
import sys
import tempfile
from pathlib import Path

from tutor import resources
from tutor.cli.main import main
from tutor.ui.startup import configure_kivy

os.environ.update(SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="dummy")
configure_kivy()
seen = []


def look_and_leave(_elapsed):
    from kivy.app import App

    from tutor.ui.widgets.boxes import descendants

    app = App.get_running_app()
    seen.extend(widget.words for widget in descendants(app.screen) if hasattr(widget, "words"))
    app.stop()


if __name__ == "__main__":
    from kivy.clock import Clock

    Clock.schedule_once(lambda _elapsed: Clock.schedule_once(look_and_leave, 0.2))
    with tempfile.TemporaryDirectory() as folder:
        status = main(["--datos", folder, "--leccion", "tercias"])
    assert status == 0 and "Tercia de sietes" in seen, seen
    assert resources.ASSETS.is_relative_to(Path(sys.prefix).resolve())
    print("The installed app opens with its lessons and fonts.")
