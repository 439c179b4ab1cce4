"""Each colour has one meaning, and a shape for eyes that do not see it."""

from dataclasses import replace
from itertools import combinations

import pytest
from PIL import ImageChops

from tests.support.headless import HAS_REAL_GL
from tests.support.sight import frame
from tests.support.tiles import tiles
from tutor.activity.board.pieces import tiles_of
from tutor.ui.board.marks import row_badges
from tutor.ui.geometry.atlas import Emblem


def test_a_good_set_is_ticked_and_a_correction_draws_the_missing_tile_in_its_place(sit_at):
    driver = sit_at("7R 7A 7N | 1-3V", "5A 6A 7V 2R")
    driver.tap_pieces(driver.in_rack("5A 6A") + driver.on_table("7A"))
    driver.press("Bajar")
    driver.carry(*driver.in_rack("7V"))
    driver.press("Terminar turno")
    scene = driver.layout.scene
    rows = {row.id: row.tiles for row in scene.rows}
    assert [rows[row] for row in scene.good] == [tiles("5-7A")]
    assert [rows[row] for row in scene.faults] == [tiles("7R 7N"), tiles("7V")]
    assert sorted(emblem for emblem, _rect in row_badges(driver.layout)) == [
        Emblem.TICK,
        Emblem.WARNING,
        Emblem.WARNING,
    ]
    ((row, gap),) = scene.gaps.items()
    assert row in scene.faults and (gap.tile,) == tiles_of(scene.cue.carried)


@pytest.mark.parametrize(
    ("on_table", "laid", "words"),
    [("6-10V | 7-11R", "8V", "Pon aparte el 8 verde"), ("1-8A | 3-7N", "5N", "aparte el 5 negro")],
)
def test_the_finger_begins_with_the_tile_that_a_correction_names(sit_at, on_table, laid, words):
    driver = sit_at(on_table, f"{laid} 2R")
    (piece,) = driver.in_rack(laid)
    other = next(row for row in driver.layout.scene.rows if piece.tile not in row.tiles)
    driver.carry(piece, other.pieces[-1])
    driver.press("Terminar turno")
    assert words in driver.text and driver.layout.scene.cue.carried == (piece,)


@pytest.mark.skipif(not HAS_REAL_GL, reason="nothing is drawn without OpenGL")
def test_the_marks_of_a_tile_and_of_a_row_differ_in_grey(sit_at, monkeypatch):
    driver = sit_at("4-6R", "2A")
    desk, (row,) = driver.activity.loop.desk, driver.layout.scene.rows
    piece, ids, plain = frozenset(row.pieces[-1:]), frozenset([row.id]), desk.scene()
    looks = {name: {name: piece} for name in ("chosen", "lit", "own")}
    looks |= {name: {name: ids} for name in ("good", "pointed", "locked")}
    looks |= {"faults": {"faults": {row.id: "."}}, "plain": {}}
    greys = {}
    for name, marks in looks.items():
        monkeypatch.setattr(desk, "scene", lambda marks=marks: replace(plain, **marks))
        driver.app.stage.show()
        greys[name] = frame(driver).convert("L")
    for one, other in combinations(greys, 2):
        unlike = ImageChops.difference(greys[one], greys[other]).point(
            lambda level: 255 * (level > 60)
        )
        assert unlike.histogram()[255] > 80, (one, other)
