"""Tests that read the drawn frame."""

import pytest

from tests.support.headless import HAS_REAL_GL  # isort: split

from kivy.graphics import Color
from PIL import Image

from tests.support.inspection import flaws, name_of
from tests.support.pictures import DIFFERENCES, MOST_PIXELS_OFF, WINDOWS, pictures, pixels_off
from tests.support.sight import unseen
from tests.support.tour import tour
from tutor.rules.notation import parse_tiles
from tutor.ui.board import poses
from tutor.ui.geometry import atlas
from tutor.ui.render import lettering, paint
from tutor.ui.render.painters import PAINTERS
from tutor.ui.view.groups import Overlay
from tutor.ui.view.nodes import Lettering
from tutor.ui.view.pictures import Glyph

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


@pytest.mark.long
@pytest.mark.parametrize("size", WINDOWS.values(), ids=str)
def test_every_screen_shows_what_it_says(launch, size):
    driver = launch()
    driver.use(size)
    stops = (stop for stop in tour(driver) if stop != "game-drag")  # a tile is in the air there
    assert [(stop, flaw) for stop in stops for flaw in unseen(driver)] == []


def test_invisible_text_is_noticed(sit_at, monkeypatch):
    def write_with_no_ink(text, rect):
        with monkeypatch.context() as patch:
            patch.setattr(paint, "ink", lambda _color: Color(0, 0, 0, 0))
            return write(text, rect)

    write = lettering.write
    monkeypatch.setattr(lettering, "write", write_with_no_ink)
    driver = sit_at("3-5A", "6A 9R")
    texts = driver.placed(Lettering)
    assert len(texts) > 5
    assert sorted(unseen(driver)) == sorted(f"{name_of(each)} is not drawn" for each in texts)


def test_a_tile_with_another_number_is_noticed(sit_at, monkeypatch):
    cell_of, (six, eight) = atlas.cell_of, parse_tiles("6A 8A")
    monkeypatch.setattr(
        poses, "cell_of", lambda tile, *more: cell_of(eight if tile == six else tile, *more)
    )
    assert [*unseen(sit_at("3-5A", "6A 9R"))] == [f"{six} is drawn as {eight}"]


def test_a_button_drawn_over_another_is_noticed(launch, monkeypatch):
    monkeypatch.setattr("tutor.ui.view.frames.bar", lambda _scale, parts: Overlay(parts))
    driver = launch()
    driver.press("Empezar")
    assert "'Volver' overlaps 'Reglas'" in flaws(driver)
    assert "'Volver' is not drawn" in unseen(driver)


def test_a_picture_that_has_changed_is_saved_beside_its_difference(launch, monkeypatch, tmp_path):
    monkeypatch.setattr("tests.support.pictures.DIFFERENCES", tmp_path)
    monkeypatch.setitem(PAINTERS, Glyph, lambda *_arguments: None)
    path, picture = next(pictures(launch(), "tablet"))
    assert pixels_off(path, picture) > MOST_PIXELS_OFF
    assert Image.open(tmp_path / "tablet-learn.png").size == (3 * picture.width, picture.height)
