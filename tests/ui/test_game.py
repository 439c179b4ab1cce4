import pytest

from tests.support.games import dealt
from tests.support.playing import await_turn, play_to_the_end, play_turn, start_game
from tests.support.tiles import tiles
from tutor.activity.board.pieces import tiles_of
from tutor.rules.rulesets import INTERNACIONAL


@pytest.mark.parametrize(
    "choices", [(), ("Lupita", "Chema", "Reglas del curso", "Internacionales", "Volver")]
)
def test_a_whole_game_from_the_draw_to_the_score_and_on_to_the_next(launch, choices):
    driver = launch(seed=3)
    driver.press_each("Jugar", "Otra partida", *choices)
    start_game(driver)
    run = driver.activity
    play_to_the_end(driver)
    first = run.loop.game
    driver.press("Ver los puntos")
    driver.draw()
    for points in filter(None, first.outcome.scores):  # going out is not shown as a zero
        assert str(points).replace("-", "−") in driver.text.splitlines()
    driver.press("Revancha")
    await_turn(driver)
    assert run.loop.game.deal.starter == (first.deal.starter + 1) % first.players
    assert len(driver.layout.scene.rack.pieces) == 14


def test_a_restart_continues_the_game_with_the_half_made_turn(launch):
    driver = launch(seed=1)
    driver.press_each("Jugar", "Otra partida")
    start_game(driver)
    for _turn in range(4):
        play_turn(driver)
    first, second, *_others = driver.layout.scene.rack.pieces
    driver.drag(driver.at(first), driver.bare_wood)
    driver.drag(driver.at(second), driver.new_row)
    before = driver.table, driver.rack, driver.activity.loop.game
    driver = launch()
    driver.continue_the_game()
    assert (driver.table, driver.rack, driver.activity.loop.game) == before


def test_a_bots_turn_is_told_and_its_tiles_stay_marked(sit_at):
    driver = sit_at("10-12N", "2A", rival="12R 12A 12V 13N 1R")
    driver.press("Tomar una")
    await_turn(driver)
    assert "Bajé una tercia del 12 y el 13 negro." in driver.text
    drawn = driver.layout.scene.rack.pieces[-1].tile
    assert sorted(tiles_of(driver.layout.scene.fresh)) == sorted([drawn, *tiles("12R 12A 12V 13N")])


def test_the_last_round_can_be_seen_again_without_losing_the_draft(sit_at):
    driver = sit_at("10-12N", "2A 5V", rival="13N 1R")
    driver.press("Tomar una")
    await_turn(driver)
    driver.drag(driver.at(*driver.in_rack("2A")), driver.new_row)
    driver.press("Ver otra vez la ronda")
    assert driver.table == "10N 11N 12N"
    await_turn(driver)
    assert driver.table == "10N 11N 12N 13N | 2A"


def test_a_refused_turn_marks_every_fault_and_loses_nothing(sit_at):
    driver = sit_at("10-12N | 7R 7A 7V", "7R 2A")
    driver.drag(driver.at(*driver.in_rack("7R")), driver.at(*driver.on_table("7A")))
    driver.drag(driver.at(*driver.in_rack("2A")), driver.new_row)
    before = driver.table
    driver.press("Terminar turno")
    assert "El 7 rojo no cabe ahí" in driver.text
    assert {"Color repetido", "Faltan dos"} <= set(driver.text.splitlines())
    assert driver.table == before


def test_the_table_is_locked_until_the_counter_reaches_25(sit_at):
    driver = sit_at("1-3V", "7R 7A 7N 1N 2N 3N 4V", opened=False)
    driver.tap_pieces(driver.in_rack("7R 7A 7N"))
    driver.tap(driver.new_row)
    assert "llevas 21 de 25" in driver.text
    driver.drag(driver.at(*driver.in_rack("4V")), driver.at(*driver.on_table("3V")))
    assert "primero hay que bajarse" in driver.text
    assert "4V" in driver.rack
    driver.tap_pieces(driver.in_rack("1N 2N 3N"))
    driver.tap(driver.new_row)
    driver.drag(driver.at(*driver.in_rack("4V")), driver.at(*driver.on_table("3V")))
    assert driver.table.startswith("1V 2V 3V 4V")


def test_international_rules_keep_the_table_locked_through_the_opening_turn(sit_at):
    driver = sit_at("1-3V", "10R 10A 10N 4V", opened=False, rules=INTERNACIONAL)
    driver.tap_pieces(driver.in_rack("10R 10A 10N"))
    driver.tap(driver.new_row)
    driver.drag(driver.at(*driver.in_rack("4V")), driver.at(*driver.on_table("3V")))
    assert driver.rack == "4V"
    assert "a partir del turno que sigue" in driver.text


def test_on_a_phone_every_rival_who_laid_is_heard_and_a_joker_explains_its_opening(launch):
    driver = launch(size=(360, 740))
    driver.sit_at(dealt("1A 5V", "4R C 6R 13N", "10A 10N 10V 2N", pool="13V 1V 2V"))
    driver.press("Tomar una")
    await_turn(driver)
    assert "Me bajé: el comodín cuenta 25 puntos." in driver.text
    assert "Me bajé con los dieces." in driver.text


def test_a_rival_who_opens_and_moves_the_table_says_that_it_has_opened(sit_at):
    driver = sit_at("4-7V", "1A 2N", rival="10A 10N 10V 7R 7A 1R", opened=False)
    driver.press("Tomar una")
    await_turn(driver)
    assert "Me bajé con 5 fichas." in driver.text


def test_an_opening_that_a_joker_brings_to_the_minimum_says_so(sit_at):
    driver = sit_at("", "1V C 3V 9N", opened=False)
    driver.tap_pieces(driver.in_rack("1V C 3V"))
    driver.press("Bajar")
    assert "Ya se vale: para bajarte, el comodín cuenta 25 puntos." in driver.text


def test_the_table_stays_open_while_the_opening_is_being_rebuilt(sit_at):
    driver = sit_at("10A 10N 10V 10R", "9A 11A 12A 13A 1R", opened=False)
    driver.tap_pieces(driver.in_rack("11A 12A 13A"))
    driver.tap(driver.new_row)
    driver.drag(driver.at(*driver.in_rack("9A")), driver.at(*driver.on_table("11A")))
    driver.drag(driver.at(*driver.on_table("10A")), driver.at(*driver.on_table("11A")))
    assert driver.table == "10R 10N 10V | 9A 10A 11A 12A 13A"
