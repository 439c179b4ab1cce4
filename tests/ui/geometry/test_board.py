from random import Random

import pytest

from tests.support.inspection import board_flaws
from tests.support.positions import random_position
from tutor.activity.board.desk import Desk
from tutor.activity.board.draft import Draft
from tutor.activity.board.drops import InRack, NewRow, OnRow
from tutor.activity.board.pieces import pieces_in
from tutor.ui.geometry.board import Measures, lay_out
from tutor.ui.geometry.rect import Rect
from tutor.ui.geometry.targets import piece_at

# What a game leaves for the board in each window size.
AREAS = [Rect(16, 82, 992, 406), Rect(16, 82, 1248, 606), Rect(16, 154, 768, 1014)]
MEASURES = Measures(
    1, 24, lambda caption: 10 * len(caption), 26, widest=64, strip_height=50, beside_rack=150
)


def desk_with(rng, on_table, in_rack):
    return Desk(Draft.restored(random_position(rng, on_table, in_rack), None), lambda: None)


@pytest.mark.parametrize("area", AREAS, ids=str)
def test_through_any_moves_every_tile_stays_visible_and_can_be_touched(area):
    rng = Random(4)
    for in_rack in range(1, 56, 6):
        desk, layout = desk_with(rng, 106 - in_rack, in_rack), None
        for _move in range(15):
            layout = lay_out(desk.scene(), area, MEASURES, layout)
            assert list(board_flaws(layout, area)) == []
            draft = desk.draft
            pieces = tuple(rng.sample(pieces_in(draft.rows) + draft.rack.pieces, rng.randint(1, 3)))
            assert all(piece_at(layout, layout.pieces[piece].center) == piece for piece in pieces)
            apart = InRack(rng.choice(draft.rack.pieces or [None]), apart=True)
            desk.move(pieces, rng.choice([NewRow(), apart, OnRow(rng.choice(draft.rows).id, 0)]))


@pytest.mark.parametrize(
    ("area", "on_table", "width"),
    list(zip(AREAS, (30, 70, 70), (40, 42, 42), strict=True)),
    ids=str,
)
def test_tiles_stay_large_on_a_busy_table(area, on_table, width):
    for seed in range(10):
        layout = lay_out(desk_with(Random(seed), on_table, 14).scene(), area, MEASURES)
        assert min(rect.width for rect in layout.pieces.values()) >= width


@pytest.mark.parametrize("area", AREAS, ids=str)
def test_laying_out_the_same_scene_again_moves_nothing(area):
    for seed in range(10):
        scene = desk_with(Random(seed), 10 * seed, 14).scene()
        first = lay_out(scene, area, MEASURES)
        for piece, rect in lay_out(scene, area, MEASURES, first).pieces.items():
            assert rect == pytest.approx(first.pieces[piece])
