"""Retakes the pictures of the README and the guide. Needs Pillow and real GL."""

import tempfile
from pathlib import Path

from PIL import Image

from scripts.screenshots import picture
from tests.support.driver import Driver
from tests.support.tour import tour

STOPS = {"learn", "finger", "game-picked", "game-hint", "review-long", "progress", "entry"}
FOLDER = Path(__file__).parent.parent / "docs" / "pictures"


def main():
    with tempfile.TemporaryDirectory() as data:
        driver = Driver.launch(Path(data))
        driver.app.device.files.folder = FOLDER.parent.parent
        driver.use((1280, 800), 1, 100)
        for stop in tour(driver):
            if stop in STOPS:
                small = picture(driver).resize((960, 600), Image.LANCZOS)
                small.save(FOLDER / f"{stop}.webp", quality=88)
        driver.close()


if __name__ == "__main__":
    main()
