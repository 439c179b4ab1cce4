"""A table that does not fit."""

import pytest

from tests.support.driver import Finger
from tests.support.games import FULL_TABLE, in_play
from tests.support.inspection import flaws, is_inside
from tests.support.playing import ask_for_hint, await_turn
from tests.support.tour import PHONES
from tutor.activity.board.drops import Spot
from tutor.activity.settings import ASK_BEFORE_DRAWING
from tutor.storage.matches import Seat
from tutor.ui.view.layout import Pane


@pytest.fixture(params=PHONES, ids=str)
def driver(request, sit_at):
    driver = sit_at(FULL_TABLE, "13V 1A", rival="1R")
    driver.use(request.param)
    assert driver.layout.scrolls and driver.layout.scroll == 0
    return driver


def test_a_finger_on_bare_felt_scrolls_it_and_drops_nothing(driver):
    driver.tap_pieces(driver.in_rack("1A"))
    view, table = driver.layout.view, driver.table
    x, y = view.right - 8, driver.layout.grid.rect_at(Spot(3, 0)).top + 3
    driver.drag((x, y), (x, y + 90))
    assert driver.layout.scroll == 90
    assert driver.table == table and driver.layout.scene.chosen == {*driver.in_rack("1A")}


def test_a_flick_that_begins_on_a_tile_scrolls_and_breaks_no_set(driver):
    table, (x, y) = driver.table, driver.at(*driver.on_table("2A"))
    finger, scroll = Finger((x, y)), driver.layout.scroll + 45
    for risen in (20, 45):
        driver.wait(0.05)
        finger.slide((x + 4, y + risen))
    finger.lift()
    assert (driver.table, driver.layout.scroll) == (table, scroll)
    assert not driver.layout.scene.chosen


def test_a_long_run_closes_its_seams_rather_than_leave_a_full_line(sit_at):
    driver = sit_at("2-4N | 6-10N | 2-10A", "5N 11N 1A")
    driver.use(PHONES[0])
    line = driver.layout.pieces[driver.on_table("6N")[0]].y
    driver.carry(*driver.in_rack("5N"), *driver.on_table("4N"))
    driver.carry(*driver.in_rack("11N"), *driver.on_table("10N"))
    for _moment in ("at once", "after a touch"):
        assert {driver.layout.pieces[piece].y for piece in driver.on_table("2-11N")} == {line}
        assert list(flaws(driver)) == []
        driver.tap_pieces(driver.in_rack("1A"))


def test_it_scrolls_by_itself_under_a_tile_that_is_held_at_its_edge(driver):
    view, (thirteen,) = driver.layout.view, driver.on_table("13N")
    finger = Finger(driver.at(*driver.in_rack("13V")))
    finger.slide(view.center)
    finger.slide((view.center[0], view.y + 2))
    driver.wait(0.1)
    assert driver.layout.scroll == 0  # it may only be passing
    for _frame in range(60):
        driver.wait(0.1)
    assert driver.layout.scroll == driver.layout.hidden and driver.sees(thirteen)
    finger.slide(driver.at(thirteen, across=0.9))
    finger.lift()
    assert "13R 13A 13N 13V" in driver.table


def test_one_tap_shows_it_whole_and_another_goes_to_the_place_tapped(driver):
    (thirteen,) = driver.on_table("13N")
    driver.press("Ver todo")
    layout = driver.layout
    assert all(is_inside(layout.pieces[piece], layout.view) for piece in layout.on_felt)
    driver.tap_pieces(driver.in_rack("13V"))
    assert thirteen in driver.screen.board.neighbours and driver.layout.is_overview
    driver.tap(driver.layout.pieces[thirteen].center)
    assert driver.layout.grid.tile == 32 and driver.sees(thirteen)
    assert driver.rack == "1A 13V" and list(flaws(driver)) == []


def test_a_tile_dragged_onto_the_whole_table_lands_on_the_set_that_is_seen_there(driver):
    driver.press("Ver todo")
    driver.drag(driver.at(*driver.in_rack("13V")), driver.at(*driver.on_table("13N"), across=0.9))
    assert "13R 13A 13N 13V" in driver.table and not driver.layout.is_overview
    assert driver.sees(*driver.on_table("13V"))


def test_the_whole_table_stays_in_sight_through_a_rivals_play(sit_at):
    driver = sit_at(FULL_TABLE, "1A 5N", rival="13V 1R")
    driver.use(PHONES[0])
    driver.press_each("Ver todo", "Tomar una")
    await_turn(driver)
    assert driver.layout.is_overview and driver.sees(*driver.on_table("13V"))


def test_the_felt_stays_as_it_is_scrolled_when_the_rivals_words_give_way(launch):
    seats = Seat(), *[Seat("principiante")] * 3
    driver = launch(size=PHONES[0])
    driver.app.context.settings[ASK_BEFORE_DRAWING] = False
    driver.sit_at(in_play(FULL_TABLE, "1A 5N", "13V 1V", "12V 1N", "11N 5A"), seats)
    driver.press("Tomar una")
    await_turn(driver)
    driver.screen.board.scroll_by(9999)
    before = {piece: driver.layout.pieces[piece] for piece in driver.layout.on_felt}
    assert driver.layout.covered
    driver.tap_pieces(driver.in_rack("1A"))
    assert not driver.layout.covered and before.items() <= driver.layout.pieces.items()
    assert list(flaws(driver)) == []


def test_what_is_hidden_under_the_rack_cannot_be_touched(driver):
    layout = driver.layout
    hidden = [p for p in layout.on_felt if layout.rack.holds(layout.pieces[p].center)]
    for piece in hidden:
        driver.tap(layout.pieces[piece].center)
        assert driver.layout.scene.chosen.isdisjoint(hidden)
    assert hidden


def test_it_scrolls_to_what_has_just_been_laid(driver):
    driver.tap_pieces(driver.in_rack("13V"))
    driver.tap(driver.at(*driver.on_table("13N")))
    driver.press("Deshacer")
    driver.screen.board.scroll_by(-9999)
    driver.press("Rehacer")
    assert driver.sees(*driver.on_table("13V")) and driver.layout.scroll > 0


def test_a_run_too_long_for_the_line_wraps_and_takes_a_tile_at_its_end(sit_at):
    driver = sit_at("1-12R | 5A 5N 5V", "13R 1A")
    driver.use(PHONES[0])
    first, last = (driver.layout.pieces[piece] for piece in driver.on_table("1R 12R"))
    assert last.top < first.y and first.width == 32
    driver.carry(*driver.in_rack("13R"), *driver.on_table("12R"), across=1.3)
    assert "12R 13R" in driver.table and list(flaws(driver)) == []


def test_long_words_rise_over_the_felt_to_be_read_whole_and_move_no_set(sit_at):
    driver = sit_at("4R 4A 4N | 1-3V | 5N 5R 5A | 6A 6N 6R | 1-4R | 8-10A | 9-11N", "7R")
    driver.use(PHONES[0], text=125)
    before = driver.places
    while "Ver lo que sigue" not in driver.buttons:
        ask_for_hint(driver)
    assert driver.layout.covered and not driver.placed(Pane)
    assert driver.places == before and list(flaws(driver)) == []
