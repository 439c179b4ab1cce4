"""The table holds still, understands what was meant, and has no dead end."""

from random import Random
from statistics import median

import pytest

from tests.support.economy import Tallier, by_drags, by_taps, gestures_a_tile, puzzles_from_games
from tests.support.games import in_play, lesson_of
from tests.support.playing import ask_for_hint, await_turn, start_game
from tests.support.positions import random_position
from tests.support.stillness import Watcher, replay_exercises, replay_games
from tests.support.tiles import tiles
from tutor.activity.board.pieces import tiles_of
from tutor.activity.settings import ASK_BEFORE_DRAWING
from tutor.rules.notation import format_table, format_tiles
from tutor.rules.tiles import BOX, flatten, without

HOLD = 1


@pytest.mark.parametrize(
    "size", [(1024, 600), pytest.param((800, 1280), marks=pytest.mark.long)], ids=str
)
def test_untouched_sets_hardly_ever_move_and_tiles_keep_their_size(tmp_path, size):
    driver = Watcher.launch(tmp_path, size=size)
    try:
        replay_exercises(driver, 12)
        replay_games(driver, 2)
    finally:
        driver.close()
    counts = driver.counts
    assert counts["gestures"] > 150
    assert counts["resized"] == counts["moved afar"] == counts["rack moved"] == 0
    assert counts["out of order"] == 0 and len(driver.turns) > 20
    assert counts["moved"] <= 0.02 * counts["gestures"]


@pytest.mark.parametrize(("make", "most"), [(by_drags, 1.2), (by_taps, 1.7)])
def test_a_play_takes_few_gestures_for_each_tile_that_must_move(tmp_path, make, most):
    driver = Tallier.launch(tmp_path)
    try:
        ratios = [gestures_a_tile(driver, puzzle, make) for puzzle in puzzles_from_games(9)]
    finally:
        driver.close()
    assert 0.5 < median(ratios) <= most


def test_a_game_has_three_tools_and_one_main_button_whose_words_follow_the_hand(sit_at):
    driver = sit_at("4-6R", "7R 2A")

    def names():
        return [button.name for button in driver.all_buttons if button.name != "Montón"]

    assert names() == ["Menú", "Ordenar", "Deshacer", "Pista", "Tomar una"]
    assert driver.amber == []
    driver.tap_pieces(driver.in_rack("7R"))
    assert names()[4:] == driver.amber == ["Bajar"]
    driver.press("Bajar")
    assert names()[4:] == driver.amber == ["Terminar turno"]
    driver.tap_pieces(driver.in_rack("2A"))
    assert (names()[4:], driver.amber) == (["Bajar"], [])
    driver.press("Bajar")
    assert (names()[4:], driver.amber) == (["Terminar turno"], [])


def test_each_kind_of_gesture_is_undone_by_itself_and_can_be_done_again(sit_at):
    driver = sit_at("4-6R | 1-6N", "7R 2A 9V")
    seen = [driver.places]
    for gesture in (
        lambda: driver.carry(*driver.in_rack("7R"), *driver.on_table("6R")),
        lambda: driver.drag(driver.at(*driver.in_rack("2A")), driver.bare_wood),
        lambda: driver.drag(driver.at(*driver.on_table("4R")), (900, 400), HOLD),
        lambda: driver.press("Ordenar"),
        lambda: driver.carry(*driver.on_table("3N")),
        lambda: driver.press("Reiniciar mi jugada"),
    ):
        gesture()
        assert driver.places != seen[-1]
        seen.append(driver.places)
    for places in reversed(seen[:-1]):
        driver.press("Deshacer")
        assert driver.places == places
    assert "Deshacer" not in driver.buttons
    for places in seen[1:]:
        driver.press("Rehacer")
        assert driver.places == places


def test_a_tile_lies_where_it_is_dropped(sit_at):
    driver = sit_at("4-6R", "9V 2A")
    (piece,), felt = driver.in_rack("9V"), driver.layout.felt
    spot = felt.right - 150, felt.top - 70
    driver.drag(driver.at(piece), spot)
    assert driver.layout.pieces[piece].holds(spot)


def test_holding_a_tile_of_the_rack_lifts_its_group(sit_at):
    driver = sit_at("", "1R 7R 8R 9R 2A")
    driver.drag(driver.at(*driver.in_rack("8R")), driver.new_row, HOLD)
    assert driver.table == "7R 8R 9R"


def test_tiles_that_make_two_melds_become_two(sit_at):
    driver = sit_at("", "3R 3A 3V 12R 12A 12V 1N")
    driver.tap_pieces(driver.in_rack("3R 12R 3A 12A 3V 12V"))
    assert driver.amber == ["Bajar"]
    driver.press("Bajar")
    assert sorted(driver.table.split(" | ")) == ["12R 12A 12V", "3R 3A 3V"]
    driver = sit_at("9-12R", "11R 13R 1N")
    driver.tap_pieces(driver.in_rack("11R 13R") + driver.on_table("10R"))
    assert sorted(driver.table.split(" | ")) == ["11R 12R 13R", "9R 10R 11R"]


def test_without_aids_they_stay_one_row(launch):
    step = (
        'tipo = "jugada"\nmesa = "9-12R"\nbase = "11R 13R"\nmeta = {vaciar = true}\nayudas = false'
    )
    driver = launch(lesson_of(step))
    driver.tap_pieces(driver.in_rack("11R 13R"))
    driver.drag(driver.at(*driver.in_rack("11R")), driver.at(*driver.on_table("10R")))
    assert driver.table == "9R 10R 11R 11R 12R 13R"


def test_a_tap_on_a_spare_tile_picks_it_up_with_mine(sit_at):
    driver = sit_at("9R 9A 9N 9V", "10R 11R 2A")
    driver.tap_pieces(driver.in_rack("10R 11R") + driver.on_table("9R"))
    driver.press("Bajar")
    assert driver.table == "9A 9N 9V | 9R 10R 11R"


@pytest.mark.parametrize("size", [(1280, 800), (360, 740)], ids=str)
def test_from_any_draft_the_turn_ends_in_two_taps(launch, size):
    driver, rng = launch(size=size), Random(5)
    assert driver.app.context.settings[ASK_BEFORE_DRAWING]
    for case in range(16):
        position = random_position(rng, 4 * case, 12)
        spare = without(BOX, flatten(position.table) + position.rack)[:5]
        driver.sit_at(
            in_play(
                format_table(position.table),
                format_tiles(position.rack),
                format_tiles(spare),
                opened=case % 3 > 0,
            )
        )
        run = driver.activity
        for _gesture in range(rng.randrange(7)):
            first, second = (driver.at(p) for p in rng.sample(list(driver.layout.pieces), 2))
            rng.choice(
                [
                    lambda a, _b: driver.tap(a),
                    driver.drag,
                    lambda a, _b: driver.drag(a, driver.new_row),
                ]
            )(first, second)
        for _hint in range(rng.randrange(5)):
            if "Pista" in driver.buttons:  # or else the play is being shown already
                ask_for_hint(driver)
        driver.press("Montón")
        if driver.activity.is_card:
            driver.tap(driver.all_buttons[-1].rect.center)
        assert run.loop.game.turns and len(run.loop.game.racks[0]) == 13


@pytest.mark.parametrize(
    ("rest", "amber"), [("2-4N", []), ("2N 9A", ["Regresar todas mis fichas"])]
)
def test_taking_back_a_short_opening_is_amber_only_if_it_cannot_be_completed(sit_at, rest, amber):
    driver = sit_at("", f"5-7R {rest}", opened=False)
    driver.tap_pieces(driver.in_rack("5-7R"))
    driver.press_each("Bajar", "Terminar turno")
    assert "Llevas 18 puntos" in driver.text and driver.amber == amber


def test_the_amber_button_is_the_one_that_the_coach_names(sit_at):
    driver = sit_at("4-6R", "9V 2A")
    driver.drag(driver.at(*driver.in_rack("2A")), driver.new_row)
    ask_for_hint(driver)
    assert "Deja la mesa como estaba." in driver.text
    assert driver.amber == ["Reiniciar mi jugada"]
    driver.press("Reiniciar mi jugada")
    ask_for_hint(driver)
    assert driver.amber == ["Tomar una"]
    driver = sit_at("4-6R", "7R 2A")
    ask_for_hint(driver)
    assert driver.amber == []
    driver.drag(driver.at(*driver.in_rack("2A")), driver.new_row)
    ask_for_hint(driver)
    assert "Regrésalas" in driver.text and driver.amber == ["Reiniciar mi jugada"]


def test_the_rules_keep_the_correction_on_show(sit_at):
    driver = sit_at("4-6R", "9V 2A")
    driver.drag(driver.at(*driver.in_rack("2A")), driver.new_row)
    driver.press_each("Terminar turno", "Menú", "Reglas", "Volver")
    assert "El 2 azul no basta" in driver.text


def test_the_pile_is_tapped_to_draw_and_what_is_new_or_mine_is_marked(sit_at):
    driver = sit_at("4-6R", "7R 2A")
    driver.press("Montón")
    await_turn(driver)
    driver.drag(driver.at(*driver.in_rack("7R")), driver.at(*driver.on_table("6R")))
    assert tiles_of(driver.layout.scene.own) == tiles("7R")
    assert tiles_of(driver.layout.scene.fresh) == tiles("2R")


def test_the_terms_of_a_match_hold_after_a_restart(launch):
    driver = launch(seed=1)
    driver.press_each(
        "Jugar", "Otra partida", "Alguien más como Rita", "3 partidas", "Sin ayudas", "1 min"
    )
    start_game(driver)
    driver = launch()
    driver.continue_the_game()
    run = driver.activity
    assert (run.ledger.names, run.ledger.match.length) == (["Tú", "Rita", "Nora"], 3)
    assert "Pista" not in driver.buttons and "1:00" in driver.text
    driver.press("Menú")
    driver.wait(100)
    driver.press("Volver")
    assert len(run.loop.game.racks[0]) == 14
    for _second in range(60):
        driver.wait(1.01)
    assert len(run.loop.game.racks[0]) == 15


def test_drawing_a_tile_takes_no_room_from_a_phones_table(sit_at):
    driver = sit_at("4-6R | 9R 9A 9N", "1R 1R 3A 3A 5N 5N 7V 13V")
    driver.resize((360, 740))
    before = driver.layout.felt
    driver.press("Tomar una")
    await_turn(driver)
    assert driver.layout.felt == before
