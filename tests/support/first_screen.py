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

    from tutor.ui.view.nodes import Lettering

    app = App.get_running_app()
    marks = (each.mark for sheet in app.stage.front.sheets for each in sheet.placed)
    seen.extend(mark.prose for mark in marks if isinstance(mark, Lettering))
    app.stop()


if __name__ == "__main__":
    from kivy.clock import Clock

    Clock.schedule_once(lambda _elapsed: Clock.schedule_once(look_and_leave, 0.2))
    with tempfile.TemporaryDirectory() as folder:
        status = main(["--datos", folder, "--leccion", "tercias"])
    assert status == 0 and "Tercias" in seen, seen
    assert resources.ASSETS.is_relative_to(Path(sys.prefix).resolve())
    print("The installed app opens with its lessons and fonts.")
