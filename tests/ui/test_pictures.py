"""Tests that read the drawn frame."""

import pytest

from tests.support.headless import HAS_REAL_GL
from tests.support.inspection import flaws
from tests.support.pictures import DIFFERENCES, MOST_PIXELS_OFF, WINDOWS, pictures, pixels_off
from tests.support.sight import unseen

pytestmark = pytest.mark.skipif(not HAS_REAL_GL, reason="nothing is drawn without OpenGL")


@pytest.mark.parametrize("window", WINDOWS)
def test_the_main_screens_show_what_they_say_and_look_as_they_did(launch, window):
    driver, wrong, changed = launch(), [], {}
    for path, picture in pictures(driver, window):
        wrong += [(path.stem, flaw) for flaw in (*flaws(driver), *unseen(driver))]
        if (count := pixels_off(path, picture)) > MOST_PIXELS_OFF:
            changed[path.stem] = count
    assert wrong == []
    assert changed == {}, f"see {DIFFERENCES}; tests/support/pictures.py renews them"
