"""A rack like the wooden one."""

from tests.support.games import dealt, lesson_of
from tests.support.playing import await_turn
from tutor.activity.board.drops import Spot
from tutor.activity.settings import ASK_BEFORE_DRAWING


def spots(driver):
    return sorted((driver.layout.pieces[p], p.tile) for p in driver.layout.scene.rack.pieces)


def put(driver, tile, line, cell):
    place = driver.layout.rack_grid.rect_at(Spot(line, cell))
    driver.drag(driver.at(*driver.in_rack(tile)), place.center)
    return place


def test_a_tile_stays_wherever_it_is_left_through_turns_a_turned_tablet_and_a_restart(launch):
    driver = launch()
    driver.app.context.settings[ASK_BEFORE_DRAWING] = False
    driver.sit_at(dealt("8-10R 2A 5N 9V 13V", "1R 5A"))
    assert driver.layout.rack_grid.size.lines == 2
    for tile, line, cell in (("2A", 1, 3), ("9V", 1, 20), ("13V", 0, 29)):
        assert put(driver, tile, line, cell) == driver.layout.pieces[driver.in_rack(tile)[0]]
    before = spots(driver)
    driver.press("Tomar una")
    (drawn,) = driver.layout.scene.fresh
    assert [each for each in spots(driver) if each not in before] == [
        (driver.layout.pieces[drawn], drawn.tile)
    ]
    assert (drawn,) in driver.layout.scene.rack.clusters
    put(driver, "5N", 1, 12)  # while the rival plays
    before = spots(driver)
    await_turn(driver)
    driver.resize((800, 1280))
    driver.resize((1280, 800))
    assert spots(driver) == before
    driver = launch(kills=True)
    driver.continue_the_game()
    assert spots(driver) == before


def test_a_tile_dropped_between_two_pushes_only_those_in_its_way(sit_at):
    driver = sit_at("", "1R 2R 4R 3A 9V")
    put(driver, "9V", 0, 20)
    far = driver.layout.pieces[driver.in_rack("9V")[0]]
    driver.drag(driver.at(*driver.in_rack("3A")), driver.at(*driver.in_rack("4R"), 0.1))
    assert driver.rack == "1R 2R 3A 4R | 9V"
    assert driver.layout.pieces[driver.in_rack("9V")[0]] == far


def test_sorting_goes_round_and_only_real_sets_and_pairs_look_like_groups(sit_at):
    driver = sit_at("", "1R 5R 9R 4A 5A 6A 7A 7N 7V 12N 13N C")
    by_color = "1R 5R 9R 4A 5A 6A 7A 7N 12N 13N 7V C"
    assert driver.rack == by_color
    for words, rack in (
        ("por número", "1R 4A 5R 5A 6A 7A 7N 7V 9R 12N 13N C"),
        ("por juegos y pares", "4A 5A 6A | 7A 7N 7V | 12N 13N | 1R | 5R | 9R | C"),
        ("por color", by_color),
    ):
        driver.press("Ordenar")
        assert driver.rack == rack and words in driver.text


def test_without_aids_sorting_finds_no_sets(launch):
    rack = "1R 5R 9R 4A 5A 6A 7N 7V"
    step = f'tipo = "jugada"\nbase = "{rack}"\nmeta = {{fichas = 3}}\nayudas = false'
    driver = launch(lesson_of(step))
    for _press in range(4):
        driver.press("Ordenar")
        assert "|" not in driver.rack


def test_a_full_rack_gains_a_tier_and_a_drawn_tile_moves_no_other(sit_at):
    driver = sit_at("", "1-10R 1-9A", rival="1N 5V")
    driver.use((360, 740))
    for tiers in (2, 3, 3):
        before = driver.layout.whole_rack.spots
        driver.press("Tomar una")
        await_turn(driver)
        assert driver.layout.rack_grid.size.lines == tiers and driver.layout.rack_grid.tile == 32
        assert before.items() < driver.layout.whole_rack.spots.items()
