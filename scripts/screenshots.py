"""Takes a picture of every screen at every size, into screenshots/. Needs Pillow and real GL.

python -m scripts.screenshots [--size 1280x800] [--text 150] [--density 2] [--eyes grey] ...
"""

import argparse
import tempfile
from itertools import product
from pathlib import Path

from tests.support.driver import Driver
from tests.support.inspection import broken_words, flaws
from tests.support.sight import frame
from tests.support.tour import SIZES, TEXT_SIZES, speaking, tour
from tutor import resources
from tutor.i18n import languages

# Applied to linear light. Deuteranopia is the model of Viénot, Brettel and Mollon (1999).
EYES = {
    "normal": None,
    "grey": (0.2126, 0.7152, 0.0722, 0) * 3,
    "deuteranopia": (0.29275, 0.70725, 0, 0) * 2 + (-0.02234, 0.02234, 1, 0),
}
_GAMMA = 2.2


def picture(driver, eyes="normal"):
    image = frame(driver)
    if EYES[eyes] is None:
        return image
    linear = image.point(lambda level: 255 * (level / 255) ** _GAMMA).convert("RGB", EYES[eyes])
    return linear.point(lambda level: 255 * (level / 255) ** (1 / _GAMMA))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", action="append", type=lambda s: tuple(map(int, s.split("x"))))
    parser.add_argument("--text", action="append", type=int, choices=TEXT_SIZES)
    parser.add_argument("--density", type=int, default=1, choices=(1, 2))
    parser.add_argument("--eyes", default="normal", choices=EYES)
    parser.add_argument("--language", default="es", choices=languages())
    options = parser.parse_args()
    for size, text in product(options.size or SIZES, options.text or (100, 150)):
        name = f"{size[0]}x{size[1]}@{options.density}-{text}-{options.eyes}-{options.language}"
        folder = Path("screenshots", name)
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as data:
            driver = Driver.launch(Path(data))
            driver.app.device.files.folder = resources.LESSONS.parent
            driver.use(size, options.density, text)
            for number, stop in enumerate(tour(driver), 1):
                with speaking(driver, options.language):
                    picture(driver, options.eyes).save(folder / f"{number:02}-{stop}.png")
                    for flaw in (*flaws(driver), *broken_words(driver.placed())):
                        print(stop, flaw)
            driver.close()
        print(folder)


if __name__ == "__main__":
    main()
