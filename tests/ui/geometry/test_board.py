from random import Random

import pytest

from tests.support.inspection import board_flaws
from tests.support.positions import random_position
from tests.support.tiles import position, table
from tutor.activity.board.desk import Desk
from tutor.activity.board.draft import Draft
from tutor.activity.board.drops import InRack, NewRow, OnRow, Spot
from tutor.activity.board.pieces import pieces_in
from tutor.storage.drafts import SavedDraft
from tutor.ui.geometry.board import lay_out
from tutor.ui.geometry.measures import Measures
from tutor.ui.geometry.rect import Rect
from tutor.ui.geometry.targets import piece_at

# What a game leaves for the board on a small tablet, a large one, and a phone either way up.
AREAS = [
    Rect(16, 10, 992, 508),
    Rect(16, 10, 1248, 708),
    Rect(8, 60, 344, 620),
    Rect(70, 6, 476, 348),
]
MEASURES = Measures(1, 32, 64, 54, 24, lambda caption: 10 * len(caption), is_a_game=True)


def desk_with(rng, on_table, in_rack):
    draft = Draft.restored(random_position(rng, on_table, in_rack), None)
    return Desk(draft, lambda: None, is_ordered=rng.random() < 0.7)


@pytest.mark.parametrize("area", AREAS, ids=str)
def test_through_any_moves_every_tile_is_large_and_can_be_reached(area):
    rng = Random(4)
    for in_rack in range(1, 56, 6):
        desk, layout = desk_with(rng, 106 - in_rack, in_rack), None
        for _move in range(15):
            layout = lay_out(desk.scene(), area, MEASURES, layout)
            desk.remember(layout.scene, layout.berths, layout.whole_rack)
            assert list(board_flaws(layout, area)) == []
            draft = desk.draft
            pieces = tuple(rng.sample(pieces_in(draft.rows) + draft.rack.pieces, rng.randint(1, 3)))
            for piece in pieces:
                seen = layout.revealing(layout.pieces[piece]) if piece in layout.on_felt else layout
                assert piece_at(seen, seen.pieces[piece].center) == piece
            assert min(rect.width for rect in layout.pieces.values()) >= 32
            spot = Spot(rng.randrange(3), rng.randrange(18))
            desk.move(
                pieces,
                rng.choice(
                    [NewRow(), NewRow(spot), InRack(spot), OnRow(rng.choice(draft.rows).id, 0)]
                ),
            )


@pytest.mark.parametrize("area", AREAS, ids=str)
def test_laying_out_the_same_scene_again_moves_nothing(area):
    for seed in range(10):
        scene = desk_with(Random(seed), 10 * seed, 14).scene()
        first = lay_out(scene, area, MEASURES)
        for piece, rect in lay_out(scene, area, MEASURES, first).pieces.items():
            assert rect == pytest.approx(first.pieces[piece])


def test_spots_that_were_stored_for_a_far_larger_rack_do_not_shrink_its_tiles():
    saved = SavedDraft((), table("1R | 5A"), rack_spots=((0, 400), (400, 0)))
    scene = Desk(Draft.restored(position("", "1R 5A"), saved), lambda: None).scene()
    layout = lay_out(scene, AREAS[1], MEASURES)
    assert layout.rack_grid[:2] == (54, (2, 32)) and list(board_flaws(layout, AREAS[1])) == []
