"""Each gesture, on the real widgets."""

import pytest

from tests.support.driver import Finger
from tests.support.games import lesson_of
from tests.support.tiles import tiles
from tutor.activity.board.drops import OnRow
from tutor.activity.board.pieces import tiles_of
from tutor.activity.settings import LESS_MOTION, LIGHT_NEIGHBOURS

HOLD = 1


def put(driver, tile, onto, across=0.5):
    (piece,) = driver.in_rack(tile) or driver.on_table(tile)
    driver.drag(driver.at(piece), driver.at(*driver.on_table(onto), across))


def test_a_dropped_tile_goes_to_its_right_place(sit_at):
    driver = sit_at("4-6R", "3R 7R 2A")
    put(driver, "7R", "4R")
    put(driver, "3R", "6R")
    assert driver.table == "3R 4R 5R 6R 7R"


def test_a_tile_let_go_between_two_sets_joins_the_one_it_fits(sit_at):
    driver = sit_at("9R 9A 9N | 7R 7N 7V", "9V 2A")
    (nine,), (seven,) = driver.on_table("9N"), driver.on_table("7R")
    driver.drag(driver.at(*driver.on_table("9R")), (200, 500), HOLD)
    driver.drag(driver.at(seven), driver.at(nine, across=2.5), HOLD)
    assert 0 < driver.at(seven, 0)[0] - driver.at(nine, 1)[0] < 1.2 * driver.layout.grid.tile
    put(driver, "9V", "7R", across=-0.4)
    assert driver.table == "9R 9A 9N 9V | 7R 7N 7V"


def test_a_tile_is_tapped_and_then_its_destination(sit_at):
    driver = sit_at("4-6R", "7R 2A")
    driver.tap_pieces(driver.in_rack("7R") + driver.on_table("5R"))
    assert (driver.table, driver.rack) == ("4R 5R 6R 7R", "2A")


def test_a_second_tap_lets_a_tile_go(sit_at):
    driver = sit_at("4-6R", "7R 2A")
    driver.tap_pieces(driver.in_rack("7R") * 2)
    driver.tap(driver.new_row)
    assert driver.rack == "7R 2A"


def test_a_shaky_tap_is_still_a_tap(sit_at):
    driver = sit_at("", "7R 2A")
    x, y = driver.at(*driver.in_rack("7R"))
    finger = Finger((x, y))
    finger.slide((x + 9, y - 8))
    finger.lift()
    assert driver.screen.board.hand.pieces == driver.in_rack("7R")


@pytest.mark.parametrize(
    ("end", "across", "result"), [("4R", 0.1, "C 4R 5R 6R"), ("6R", 0.9, "4R 5R 6R C")]
)
def test_a_joker_stays_at_the_end_where_it_is_dropped_and_shows_its_face(
    sit_at, end, across, result
):
    driver = sit_at("4-6R", "C 2A")
    put(driver, "C", end, across)
    assert driver.table == result
    assert (*driver.layout.scene.joker_faces().values(),) == tiles("3R" if end == "4R" else "7R")


def test_a_twin_in_the_middle_splits_the_run(sit_at):
    driver = sit_at("3-7R", "5R 2A")
    put(driver, "5R", "6R")
    assert driver.table == "3R 4R 5R | 5R 6R 7R"


def test_several_tiles_from_rack_and_table_move_together(sit_at):
    driver = sit_at("8R 8A 8N 8V", "9V 10V 2A")
    driver.tap_pieces(driver.on_table("8V") + driver.in_rack("10V 9V"))
    driver.drag(driver.at(*driver.in_rack("9V")), driver.new_row)
    assert driver.table == "8R 8A 8N | 8V 9V 10V"


def test_holding_a_tile_splits_the_run_there_in_one_gesture(sit_at):
    driver = sit_at("1-8N", "2A")
    driver.drag(driver.at(*driver.on_table("5N")), driver.new_row, HOLD)
    assert driver.table == "1N 2N 3N 4N | 5N 6N 7N 8N"


def test_the_scissors_split_a_run_by_taps(sit_at):
    driver = sit_at("1-8N", "2A")
    driver.tap_pieces(driver.on_table("4N"))
    driver.press("✂ Partir aquí")
    assert driver.table == "1N 2N 3N | 4N 5N 6N 7N 8N"


def test_a_whole_set_moves_to_where_it_is_dropped_or_joins_another(sit_at):
    driver = sit_at("1-3N | 4-6N", "2A")
    (first,) = driver.on_table("1N")
    spot = driver.layout.felt.x + 120, driver.layout.felt.top - 60
    driver.drag(driver.at(first), spot, HOLD)
    assert driver.layout.pieces[first].distance_to(spot) < 30
    assert "Terminar turno" not in driver.buttons
    driver.drag(driver.at(first), driver.at(*driver.on_table("5N")), HOLD)
    assert driver.table == "1N 2N 3N 4N 5N 6N"


def test_a_broken_set_says_what_it_lacks(sit_at):
    driver = sit_at("4-6R", "2A")
    driver.drag(driver.at(*driver.on_table("6R")), driver.new_row)
    assert {"Falta una ficha", "Faltan dos"} <= set(driver.text.splitlines())


def test_a_tile_laid_this_turn_goes_back_by_a_drag_or_by_taps(sit_at):
    driver = sit_at("4-6R", "3R 7R 2A")
    put(driver, "7R", "4R")
    put(driver, "3R", "4R")
    driver.drag(driver.at(*driver.on_table("7R")), driver.at(*driver.in_rack("2A"), 1.5))
    driver.tap_pieces(driver.on_table("3R"))
    driver.tap(driver.at(*driver.in_rack("2A"), -0.5))
    assert (driver.table, driver.rack) == ("4R 5R 6R", "3R 2A 7R")


def test_a_laid_tile_is_picked_with_its_partner_in_the_rack_rather_than_sent_back(sit_at):
    driver = sit_at("4-6R", "9R 9A 9N")
    driver.carry(*driver.in_rack("9R"))
    driver.tap_pieces(driver.on_table("9R") + driver.in_rack("9A 9N"))
    driver.press("Bajar")
    assert driver.table == "4R 5R 6R | 9R 9A 9N"


def test_a_tile_that_was_on_the_table_stays_there(sit_at):
    driver = sit_at("4-7R", "2A")
    driver.drag(driver.at(*driver.on_table("7R")), driver.bare_wood)
    assert (driver.table, driver.rack) == ("4R 5R 6R 7R", "2A")
    assert "se queda en la mesa" in driver.text


def test_a_drop_on_nothing_returns_the_tile(sit_at):
    driver = sit_at("4-6R", "7R 2A")
    (piece,) = driver.in_rack("7R")
    driver.drag(driver.at(piece), (640, 790))
    driver.wait(1)
    assert driver.rack == "7R 2A"
    assert driver.screen.board.picture.sprites.rect_of(piece) == driver.layout.pieces[piece]


def test_a_near_miss_lands_on_the_set_and_the_landing_is_known_beforehand(sit_at):
    driver = sit_at("4-6R", "3R 2A")
    finger = Finger(driver.at(*driver.in_rack("3R")))
    finger.slide(driver.at(*driver.on_table("6R"), across=1.6))
    hand = driver.screen.board.hand
    assert isinstance(hand.target, OnRow)
    assert hand.desk.landing(hand.pieces, hand.target) == 0
    finger.lift()
    assert driver.table == "3R 4R 5R 6R"


def neighbours(driver, tile):
    driver.tap_pieces(driver.in_rack(tile))
    return sorted(tiles_of(driver.screen.board.neighbours))


def test_a_picked_tile_lights_its_neighbours_unless_that_is_turned_off(sit_at):
    driver = sit_at("3-6R | 7A 7N 7V | 7R C 9R | 1-3N", "7R 7A 8A 2A C")
    assert neighbours(driver, "7R") == sorted(tiles("6R 7A 7N 7V C 7A"))
    assert driver.on_table("C")[0] in driver.screen.board.neighbours
    assert "Brillan las que combinan." in driver.text
    driver.app.context.settings[LIGHT_NEIGHBOURS] = False
    driver.apply_settings()
    assert driver.screen.board.neighbours == set() and "vecinas" not in driver.text


def test_a_picked_pair_lights_only_what_goes_with_both(sit_at):
    driver = sit_at("4-7A | 6R 6N 6V | 5R 5N 5V", "5A 6A")
    assert neighbours(driver, "5A 6A") == sorted(tiles("4A 7A"))


def test_a_step_without_aids_neither_lights_up_nor_splits(launch):
    step = 'tipo = "jugada"\nmesa = "3-7R"\nbase = "5R"\nmeta = {vaciar = true}\nayudas = false'
    driver = launch(lesson_of(step))
    assert neighbours(driver, "5R") == []
    driver.tap_pieces(driver.on_table("5R"))
    assert driver.table == "3R 4R 5R 5R 6R 7R"


def test_a_second_finger_during_a_drag_does_nothing(sit_at):
    driver = sit_at("4-6R", "7R 2A")
    finger = Finger(driver.at(*driver.in_rack("7R")))
    finger.slide(driver.at(*driver.on_table("6R")))
    driver.drag(driver.at(*driver.in_rack("2A")), driver.new_row)
    driver.press("Tomar una")
    finger.lift()
    assert (driver.table, driver.rack) == ("4R 5R 6R 7R", "2A")
    assert driver.activity.loop.desk.is_in_turn


@pytest.mark.parametrize("rests_on", ["felt", "tile"])
def test_a_resting_palm_neither_blocks_nor_moves_anything(sit_at, rests_on):
    driver = sit_at("4-6R | 1-4N", "7R 2A")
    palm = Finger(driver.at(*driver.on_table("2N")) if rests_on == "tile" else (900, 400))
    driver.wait(1)
    driver.wait(4)
    driver.tap_pieces(driver.in_rack("7R") + driver.on_table("6R"))
    driver.tap_pieces(driver.in_rack("2A"))
    palm.lift()
    assert (driver.table, driver.rack) == ("4R 5R 6R 7R | 1N 2N 3N 4N", "2A")


def test_a_tile_can_be_taken_while_it_is_still_sliding(sit_at):
    driver = sit_at("4-6R", "7R 2A")
    (piece,) = driver.in_rack("7R")
    for point in (driver.at(piece), driver.at(*driver.on_table("6R"))):
        Finger(point).lift()
    assert driver.screen.board.picture.sprites.rect_of(piece) != driver.layout.pieces[piece]
    driver.drag(driver.at(piece), driver.new_row)
    assert driver.table == "4R 5R 6R | 7R"


def test_with_less_motion_tiles_do_not_slide(sit_at):
    driver = sit_at("4-6R", "7R 2A")
    driver.app.context.settings[LESS_MOTION] = True
    driver.apply_settings()
    (piece,) = driver.in_rack("7R")
    for point in (driver.at(piece), driver.at(*driver.on_table("6R"))):
        Finger(point).lift()
    assert driver.screen.board.picture.sprites.rect_of(piece) == driver.layout.pieces[piece]


def test_other_sets_stay_where_they_were_all_through_a_turn(sit_at):
    driver = sit_at("4-6R | 8R 8A 8N 8V | 1-3N | 10-12A", "7R 9V 10V 2A", rival="4N 1R")
    still = {piece: driver.layout.pieces[piece] for piece in driver.on_table("4R 1N 10A")}
    put(driver, "7R", "4R")
    driver.tap_pieces(driver.on_table("8V") + driver.in_rack("9V 10V"))
    driver.tap(driver.new_row)
    driver.press_each("Menú", "Reglas")
    driver.key("back")
    assert {piece: driver.layout.pieces[piece] for piece in still} == still


def test_turning_the_tablet_in_mid_drag_keeps_the_turn(sit_at):
    driver = sit_at("4-6R", "7R 2A")
    put(driver, "7R", "4R")
    finger = Finger(driver.at(*driver.in_rack("2A")))
    finger.slide(driver.new_row)
    driver.resize((800, 1280))
    finger.lift()
    assert (driver.table, driver.rack) == ("4R 5R 6R 7R", "2A")
    driver.press("Deshacer")
    assert driver.rack == "7R 2A"
