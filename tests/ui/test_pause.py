"""Android's pause and resume, with the GL context really released, or lost."""

import pytest

from tests.support.driver import WINDOW, Finger  # isort: split

from kivy.graphics import opengl

from tests.support.headless import HAS_REAL_GL
from tests.support.playing import await_turn

either_way = pytest.mark.parametrize("loses_context", [False, True], ids=["released", "lost"])


def picture(driver):
    driver.draw()
    return opengl.glReadPixels(0, 0, *WINDOW.size, opengl.GL_RGBA, opengl.GL_UNSIGNED_BYTE)


@pytest.mark.skipif(not HAS_REAL_GL, reason="it compares pixels")
@either_way
def test_the_home_screen_comes_back_as_it_was(launch, loses_context):
    driver = launch()
    before = picture(driver)
    assert len(set(before)) > 200
    driver.pause(loses_context=loses_context)
    is_the_same = picture(driver) == before
    assert is_the_same


@either_way
def test_a_tile_in_mid_drag_goes_back_and_can_be_played(sit_at, loses_context):
    driver = sit_at("10-12N", "13N 2A")
    finger = Finger(driver.at(*driver.in_rack("13N")))
    finger.slide(driver.at(*driver.on_table("12N")))
    driver.pause(loses_context=loses_context)
    finger.lift()
    assert driver.table == "10N 11N 12N"
    driver.drag(driver.at(*driver.in_rack("13N")), driver.at(*driver.on_table("12N")))
    assert driver.table == "10N 11N 12N 13N"


@either_way
@pytest.mark.parametrize("frames", range(3), ids=["waiting", "thinking", "showing"])
def test_a_bot_plays_its_turn_once(sit_at, frames, loses_context):
    driver = sit_at("10-12N", "2A", rival="13N 1R 1R")
    driver.press("Tomar una")
    for _frame in range(frames):
        driver.wait(1.2)
    assert not driver.activity.loop.desk.is_in_turn
    driver.pause(loses_context=loses_context)
    await_turn(driver)
    assert driver.table == "10N 11N 12N 13N" and len(driver.activity.loop.game.turns) == 2


def test_what_is_being_typed_is_kept(launch):
    driver = launch()
    driver.press_each("Mi perfil", "Nuevo perfil")
    WINDOW.dispatch("on_textinput", "Lupe")
    driver.pause()
    field = driver.screen.field
    assert (field.text, field.focus, field.input_type) == ("Lupe", True, "text")
