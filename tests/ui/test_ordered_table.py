"""The table is in order when a turn begins, and a position always looks the same."""

from random import Random

import pytest

from tests.support.games import dealt, in_play, lesson_of
from tests.support.inspection import is_in_order
from tests.support.playing import await_turn, play_turn
from tests.support.positions import random_table
from tests.support.tiles import tiles
from tests.support.tour import PHONES, SIZES
from tutor.activity.board.pieces import tiles_of
from tutor.activity.settings import ASK_BEFORE_DRAWING, LESS_MOTION, ORDER_TABLE
from tutor.rules.match import Match
from tutor.rules.notation import format_table, format_tiles
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.tiles import BOX, flatten, without

HOLD = 1
HEAP = "9N 9R 9A | 8-10V | 2A 2V 2R | 5-7R | 1-3R | 4-6A"


def as_read(driver):
    """The rows by lines, and in each from the left."""
    rects = driver.layout.rows
    rows = sorted(driver.layout.scene.rows, key=lambda r: (-rects[r.id].top, rects[r.id].x))
    return format_table(tuple(row.tiles for row in rows))


def test_runs_lie_by_colour_on_one_side_and_groups_by_number_on_the_other(sit_at):
    driver = sit_at(HEAP, "13N")
    assert as_read(driver) == "1R 2R 3R | 5R 6R 7R | 2R 2A 2V | 9R 9A 9N | 4A 5A 6A | 8V 9V 10V"
    assert is_in_order(driver.layout)
    driver.resize((360, 740))
    assert as_read(driver) == "1R 2R 3R | 5R 6R 7R | 4A 5A 6A | 8V 9V 10V | 2R 2A 2V | 9R 9A 9N"


def test_a_set_that_the_button_lays_goes_to_the_side_of_its_kind(sit_at):
    driver = sit_at(HEAP, "12R 12A 12N 1N 2N 3N 13V")
    for rack in ("12R 12A 12N", "1N 2N 3N"):
        driver.tap_pieces(driver.in_rack(rack))
        driver.press("Bajar")
    runs, groups = sides(driver)
    assert tiles("1-3N") in runs and tiles("12R 12A 12N") in groups


def test_a_heap_and_a_lesson_keep_the_order_given(sit_at, launch):
    driver = sit_at(HEAP, "13N")
    driver.app.context.settings[ORDER_TABLE] = False
    driver.apply_settings()
    assert as_read(driver) == "9R 9A 9N | 8V 9V 10V | 2R 2A 2V | 5R 6R 7R | 1R 2R 3R | 4A 5A 6A"
    assert not is_in_order(driver.layout)
    step = f'tipo = "jugada"\nmesa = "{HEAP}"\nbase = "4R"\nmeta = {{vaciar = true}}'
    driver = launch(lesson_of(step), folder="other")
    assert as_read(driver) == "9N 9R 9A | 8V 9V 10V | 2A 2V 2R | 5R 6R 7R | 1R 2R 3R | 4A 5A 6A"


@pytest.mark.parametrize("size", SIZES + PHONES, ids=str)
def test_any_table_is_in_order_with_large_tiles(launch, size):
    driver, rng = launch(size=size), Random(3)
    for count in (*[70] * (30 if size == (1280, 800) else 2), 20, 45, 85, 100):
        table = random_table(rng, count)
        left = without(BOX, flatten(table))
        driver.sit_at(
            in_play(format_table(table), format_tiles(left[1:15]), format_tiles(left[:1]))
        )
        least = min(rect.width for rect in driver.layout.pieces.values())
        assert is_in_order(driver.layout)
        assert least >= (48 if size == (1280, 800) and len(flatten(table)) <= 70 else 32)


@pytest.mark.parametrize("has_less_motion", [False, True])
def test_a_rivals_play_lands_first_then_glides_to_its_place_and_stays_marked(
    sit_at, has_less_motion
):
    driver = sit_at("5-7A | 9R 9A 9N", "13N", rival="1A 2A 3A 12V")
    driver.app.context.settings[LESS_MOTION] = has_less_motion
    driver.apply_settings()
    (five,) = driver.on_table("5A")
    was = driver.layout.pieces[five]
    driver.press("Tomar una")
    driver.wait_until(lambda: driver.activity.loop.beat)
    for _frame in range(2):
        driver.wait(0.6)
    assert driver.layout.pieces[five] == was and driver.on_table("1A")
    while not driver.activity.loop.desk.is_in_turn:
        driver.wait(0.1)
    driver.wait(0.1)
    now, home = driver.screen.board.picture.sprites.rect_of(five), driver.layout.pieces[five]
    assert now == home != was if has_less_motion else was.x < now.x < home.x
    assert is_in_order(driver.layout)
    assert sorted(tiles_of(driver.layout.scene.fresh & driver.layout.on_felt)) == [*tiles("1-3A")]


@pytest.mark.parametrize("is_ordered", [True, False])
@pytest.mark.parametrize("size", [(1280, 800), (360, 740)], ids=str)
def test_a_game_looks_the_same_after_it_is_killed_at_any_gesture(launch, size, is_ordered):
    driver, rng = launch(size=size), Random(7)
    driver.app.context.settings[ASK_BEFORE_DRAWING] = False
    driver.app.context.settings[ORDER_TABLE] = is_ordered
    driver.sit_at(Match.start(3, 0, REGLAMENTO, rng).game)
    while len(driver.layout.on_felt) < 35 or not driver.activity.loop.game.opened[0]:
        play_turn(driver)
    for _gesture in range(8):
        before = driver.places
        driver = launch(size=size, kills=True)
        driver.continue_the_game()
        assert driver.places == before
        first, second = rng.sample(sorted(driver.layout.pieces), 2)
        driver.carry(first, rng.choice([second, None]), hold=rng.choice([0, HOLD]))


def test_what_is_new_is_still_marked_after_a_restart_until_the_turn_ends(launch):
    driver = launch()
    driver.sit_at(dealt("1A 5V", "10A 10N 10V 2N 6A"))
    driver.press("Tomar una")
    await_turn(driver)
    driver = launch(kills=True)
    driver.continue_the_game()
    assert sorted(tiles_of(driver.layout.scene.fresh)) == sorted(tiles("10A 10N 10V 1R"))
    driver.press("Tomar una")
    assert tiles_of(driver.layout.scene.fresh) == tiles("2R")


def test_the_review_shows_a_table_as_the_game_did(launch):
    driver, seen = launch(), {}
    driver.app.context.settings[ASK_BEFORE_DRAWING] = False
    driver.sit_at(dealt("11N 11R 11A 1-3V 2R 13A", "7-10A 5V 5N 5R 12V 1N", pool="4V 13R 9N 6A"))
    loop = driver.activity.loop
    while not loop.is_over:
        seen[len(loop.game.turns)] = sides(driver)
        play_turn(driver)
    driver.press_each("Ver los puntos", "Repasar la partida")
    driver.wait_until(lambda: driver.activity.found)
    driver.press("Ver turno por turno")
    for turns, was in list(seen.items())[1:]:
        driver.activity.go_to(turns - 1)
        assert sides(driver) == was and is_in_order(driver.layout)
    assert len(seen) > 2


def sides(driver):
    rects, divider = driver.layout.rows, driver.layout.now.divider
    rows = sorted(driver.layout.scene.rows, key=lambda r: (-rects[r.id].top, rects[r.id].x))
    spots = driver.layout.now.spots
    return [
        [row.tiles for row in rows if (spots[row.id].cell < divider) is side]
        for side in (True, False)
    ]
