"""Retakes the pictures of the README and the guide. Needs Pillow and real GL."""

import tempfile
from pathlib import Path

from PIL import Image

from scripts.screenshots import picture
from tests.support.driver import Driver
from tests.support.tour import tour
from tutor.activity.match.review import GameReview
from tutor.activity.match.run import open_match
from tutor.bots.roster import BOTS
from tutor.bots.simulation import simulate
from tutor.rules.rulesets import REGLAMENTO
from tutor.storage.matches import ListedGame, Seat, Terms

STOPS = {"learn", "finger", "game-picked", "game-hint", "progress", "entry"}
STOPS |= {"score-pad", "group", "editor-lesson"}
FOLDER = Path(__file__).parent.parent / "docs" / "pictures"


def save(driver, name):
    picture(driver).resize((960, 600), Image.LANCZOS).save(FOLDER / f"{name}.webp", quality=88)


def review_a_game_of_two(driver):
    (game,) = simulate([BOTS["intermedio"]] * 2, 1, 2, REGLAMENTO)
    listed = ListedGame(0, 0, (Seat(), Seat("intermedio")), Terms(), False, None)
    driver.stand_on_home(GameReview(driver.app.context, game, listed, open_match, seat=0))
    driver.wait_until(lambda: driver.activity.found)


def main():
    with tempfile.TemporaryDirectory() as data:
        driver = Driver.launch(Path(data))
        driver.app.device.files.folder = FOLDER.parent.parent
        driver.use((1280, 800), 1, 100)
        for stop in tour(driver):
            if stop in STOPS:
                save(driver, stop)
        review_a_game_of_two(driver)
        save(driver, "review")
        driver.close()


if __name__ == "__main__":
    main()
