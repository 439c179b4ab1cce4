"""Reference pictures of the main screens. To renew them, and then look at each that changed:

scripts/python test -m tests.support.pictures
"""

import tempfile
from datetime import date
from pathlib import Path

from PIL import Image, ImageChops

from tests.support.driver import Driver
from tests.support.sight import frame
from tests.support.tour import main_screens

WINDOWS = {"tablet": (1280, 800), "phone": (360, 740)}
FOLDER = Path(__file__).parent.parent / "pictures"
DIFFERENCES = FOLDER.parent.parent / "screenshots" / "differences"
# Another build of Mesa or FreeType shades an edge otherwise. One changed digit is over 20 pixels.
_LEAST_DIFFERENCE = 48  # levels, in any channel
MOST_PIXELS_OFF = 8


def pictures(driver, window):
    """Yields each screen's file and its picture, at half size, while that screen is on show."""
    driver.app.context.today = lambda: date(2030, 1, 2)
    driver.use(WINDOWS[window])
    for stop in main_screens(driver):
        driver.hide_the_finger()
        yield FOLDER / window / f"{stop}.webp", frame(driver).reduce(2)


def pixels_off(path, picture):
    """Where any are, it saves the reference, the picture and their difference side by side."""
    reference = Image.open(path).convert("RGB")
    red, green, blue = ImageChops.difference(reference, picture).split()
    widest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    off = widest.point(lambda level: 255 * (level > _LEAST_DIFFERENCE))
    if count := off.histogram()[255]:
        sheet = Image.new("RGB", (3 * picture.width, picture.height))
        for place, part in enumerate((reference, picture, off)):
            sheet.paste(part, (place * picture.width, 0))
        DIFFERENCES.mkdir(parents=True, exist_ok=True)
        sheet.save(DIFFERENCES / f"{path.parent.name}-{path.stem}.png")
    return count


def renew(window):
    for old in (FOLDER / window).glob("*.webp"):
        old.unlink()
    (FOLDER / window).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data:
        driver = Driver.launch(Path(data))
        for path, picture in pictures(driver, window):
            picture.save(path, lossless=True)
        driver.close()


if __name__ == "__main__":
    for name in WINDOWS:
        renew(name)
