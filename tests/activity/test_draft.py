from random import Random

from tests.support.positions import random_position
from tests.support.tiles import position, table, tiles
from tutor.activity.board.draft import Draft
from tutor.activity.board.drops import InRack, NewRow, OnRow
from tutor.activity.board.pieces import pick, pieces_in, tiles_of
from tutor.rules.tiles import contains, flatten
from tutor.storage.drafts import SavedDraft


def test_taking_a_tile_from_the_middle_of_a_long_run_leaves_two_runs():
    draft = Draft.restored(position("1-7N", "4R"), None)
    draft.move(pick(tiles("4N"), pieces_in(draft.rows)), NewRow())
    assert draft.table == table("1-3N | 5-7N | 4N")


def test_either_twin_may_go_back_if_one_was_laid():
    draft = Draft.restored(position("4-7R", "7R"), None)
    (old,) = pick(tiles("7R"), pieces_in(draft.rows))
    draft.move(draft.rack.pieces, NewRow())
    assert draft.refusal((old,), InRack()) is None
    draft.move((old,), InRack())
    assert (draft.table, draft.rack.arrangement) == (table("4-6R | 7R"), table("7R"))


def test_a_saved_draft_that_no_longer_fits_is_dropped():
    draft = Draft.restored(position("4-6R", "7R"), SavedDraft(table("1-4N"), table("9V")))
    assert (draft.table, draft.rack.arrangement) == (table("4-6R"), table("7R"))


def test_no_move_loses_a_tile_and_undoing_them_all_gives_the_start():
    rng = Random(5)
    for _turn in range(30):
        start = random_position(rng, 25, 10, opened=rng.random() < 0.7, highest=6)
        draft = Draft.restored(start, None)
        for _move in range(30):
            pieces = tuple(rng.sample(pieces_in(draft.rows) + draft.rack.pieces, rng.randint(1, 3)))
            place = rng.choice([NewRow(), InRack(), *(OnRow(r.id, 1) for r in draft.rows[-3:])])
            if draft.refusal(pieces, place) is None:
                draft.move(pieces, place)
            on_show = flatten(draft.table) + tiles_of(draft.rack.pieces)
            assert sorted(on_show) == sorted(flatten(start.table) + start.rack)
            assert contains(flatten(draft.table), flatten(start.table))
            assert Draft.restored(start, draft.saved).saved == draft.saved
        while draft.can_undo:
            draft.undo()
        assert draft.table == start.table
