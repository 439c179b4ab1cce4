"""What the renderer changes, and how a screen arrives and scrolls."""

import pytest

from tests.support.tour import PHONES, SIZES
from tutor.activity.settings import LESS_MOTION
from tutor.ui.view.layout import Pane


@pytest.mark.parametrize("size", [SIZES[1], PHONES[0]], ids=str)
def test_a_tap_in_the_settings_draws_at_most_15_things_anew(launch, size):
    driver = launch()
    driver.use(size)
    driver.open_profile("Ajustes")
    sheet, drawn_anew = driver.screen.sheet, []
    # These change every text on the page, or open another, or change nothing.
    others = {"Grande", "Muy grande", "English", "Cambiar las reglas", "Volver", "Escuchar"}
    for index, button in enumerate(driver.all_buttons):
        if button.name not in others and "✓" not in button.name:
            point = driver.aim_at(driver.all_buttons[index])
            before = sheet.drawings
            driver.tap(point)
            drawn_anew.append(sum(each is not before.get(k) for k, each in sheet.drawings.items()))
    assert len(drawn_anew) == 11
    assert 0 < min(drawn_anew) <= max(drawn_anew) <= 15


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_screen_rises_into_place_unless_less_motion_is_asked_for(launch, monkeypatch, is_calm):
    driver, depths = launch(), []
    driver.app.context.settings[LESS_MOTION] = is_calm
    driver.finger(driver.buttons["Jugar"].rect.center).lift()
    monkeypatch.setattr(driver.screen.sheet, "sink", depths.append)
    for _frame in range(15):
        driver.wait(1 / 60)
    if is_calm:
        assert depths == []
    else:
        assert depths == sorted(depths, reverse=True)
        assert 5 < depths[0] < 20 and depths[-1] == 0


def test_a_finger_that_scrolls_presses_nothing(launch):
    driver = launch()
    driver.use(PHONES[0])
    driver.open_profile("Ajustes")
    before, (pane,) = driver.text, driver.placed(Pane)
    x, y = driver.aim_at(driver.buttons["English"])
    finger = driver.finger((x, y))
    finger.slide((x, y + 100))
    driver.wait(0.2)
    finger.lift()
    assert (driver.screen.sheet.scrolled(pane.mark), driver.text) == (100, before)
    driver.press("Naranja")
    assert driver.screen.sheet.scrolled(pane.mark) >= 100
