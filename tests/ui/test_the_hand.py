"""The app never makes part of the play, refuses a right choice, or mends a mistake in silence."""

from itertools import permutations
from random import Random

import pytest

from tests.support.driver import Finger
from tests.support.games import in_play, lesson_of
from tests.support.inspection import flaws
from tests.support.playing import ask_for_hint, await_turn, follow_the_finger, is_cheered
from tests.support.tiles import table, tiles
from tutor.activity.board.pieces import pieces_in
from tutor.activity.match.starter_draw import DrawForStarter
from tutor.activity.steps.run import StepRun
from tutor.moves.move import Technique
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.turn import rows_not_in
from tutor.training.making import make_exercise
from tutor.training.rating import orders_for
from tutor.ui.board.marks import row_badges
from tutor.ui.geometry.atlas import Emblem
from tutor.ui.view.nodes import Lettering


def puzzle(on_table, rack, more="", goal=0):
    goal = goal or len(rack.split())
    keys = f'mesa = "{on_table}"\n' if on_table else ""
    return lesson_of(f'tipo = "jugada"\n{keys}base = "{rack}"\nmeta = {{fichas = {goal}}}\n{more}')


def lay(driver, rack):
    driver.tap_pieces(driver.in_rack(rack))
    driver.press("Bajar")


def sets(driver):
    return sorted(driver.table.split(" | "))


@pytest.mark.parametrize(
    ("on_table", "rack"),
    [("3-7N", "5N"), ("9-12R", "11R 13R"), ("7R 7A 7N 7V", "5A 6A"), ("4-6A", "7A 4R 4V")],
)
def test_the_main_button_takes_nothing_from_the_table(launch, on_table, rack):
    driver = launch(puzzle(on_table, rack))
    lay(driver, rack)
    after = [row.tiles for row in driver.layout.scene.rows]
    assert rows_not_in(table(on_table), after) == () and len(after) == 2
    assert not is_cheered(driver)


@pytest.mark.parametrize(
    "technique", [each for each in Technique if each.rank > Technique.ADD.rank]
)
def test_the_main_button_solves_no_exercise_on_rearranging(launch, technique):
    driver = launch()
    for seed in range(3):
        exercise = make_exercise(orders_for(technique, None, REGLAMENTO)[0], Random(seed))
        driver.stand_on_home(StepRun(driver.app.context, "", exercise.as_step()))
        driver.tap_pieces(driver.layout.scene.rack.pieces)
        driver.press("Bajar")
        assert not driver.activity.attempt.is_solved


@pytest.mark.parametrize(
    ("on_table", "rack"),
    [
        ("1V 2V 3V C 5V 6V 7V 8V", "5A"),
        ("6V 7V 8V C 10V", "12V"),
        ("7R 7A 7N 7V", "5A 6A"),
        ("2-8R", "5A 5N"),
    ],
)
def test_tiles_dropped_on_a_set_borrow_nothing_from_it(sit_at, on_table, rack):
    driver = sit_at(on_table, f"{rack} 13N")
    picked = driver.in_rack(rack)
    driver.tap_pieces(picked)
    driver.carry(picked[0], driver.layout.scene.rows[0].pieces[-1])
    assert len(driver.layout.scene.rows) == len(driver.layout.scene.faults) == 1


@pytest.mark.parametrize(
    ("on_table", "rack", "after"),
    [
        ("9-12R", "11R 13R", "9-11R | 11-13R"),
        ("7R 7A 7N 7V", "7R 7A", "7R 7A 7N | 7R 7A 7V"),
        ("4-6R", "9R 9A 9N", "4-6R | 9R 9A 9N"),
    ],
)
def test_tiles_dropped_on_a_set_may_part_it_or_lie_beside_it(sit_at, on_table, rack, after):
    driver = sit_at(on_table, f"{rack} 13N")
    picked = driver.in_rack(rack)
    driver.tap_pieces(picked)
    driver.carry(picked[0], driver.layout.scene.rows[0].pieces[-1])
    assert sorted(map(sorted, table(driver.table))) == sorted(map(sorted, table(after)))


def test_a_tap_picks_a_tile_of_a_run_without_its_joker(sit_at):
    driver = sit_at("5-9A | 1V 2V 3V C 5V 6V 7V 8V", "13N")
    fives, before = driver.on_table("5A 5V"), driver.table
    driver.tap_pieces(fives)
    assert driver.table == before and driver.layout.scene.chosen == {*fives}


def test_a_group_and_a_run_are_laid_as_two_sets_in_any_order_of_picking(sit_at):
    driver = sit_at("", "6R 6A 6N 2N 3N 4N 13V")
    orders = [*permutations(["6R", "6A", "6N", "2N", "3N", "4N"])]
    for order in Random(1).sample(orders, 12):
        lay(driver, " ".join(order))
        laid = sorted(sorted(row.tiles) for row in driver.layout.scene.rows)
        assert laid == [sorted(tiles("6R 6A 6N")), sorted(tiles("2-4N"))]
        driver.press("Deshacer")


def test_without_aids_they_stay_one_row_and_the_correction_says_to_separate_them(launch):
    driver = launch(puzzle("", "6R 6A 6V 2N 3N 4N", "ayudas = false"))
    lay(driver, "6R 2N 6A 3N 6V 4N")
    assert len(driver.layout.scene.rows) == 1
    driver.press("Terminar turno")
    assert "Son una tercia y una corrida: sepáralas." in driver.text


def test_one_tile_joins_the_only_set_that_it_fits(sit_at):
    driver = sit_at("4-6R | 9R 9A 9N", "7R 2A")
    lay(driver, "7R")
    assert sets(driver) == ["4R 5R 6R 7R", "9R 9A 9N"]


def test_where_it_fits_two_or_there_are_no_aids_the_app_asks_where(sit_at, launch):
    for open_it in (
        lambda: sit_at("4-6R | 7A 7N 7V", "7R 2A"),
        lambda: launch(puzzle("4-6R | 9R 9A 9N", "7R 8R 2A", "ayudas = false", goal=2)),
    ):
        driver = open_it()
        lay(driver, "7R")
        assert "¿Dónde va?" in driver.text and driver.layout.scene.chosen == {*driver.in_rack("7R")}
        driver.tap_pieces(driver.on_table("5R"))
        assert "4R 5R 6R 7R" in sets(driver) and "¿Dónde va?" not in driver.text


@pytest.mark.parametrize(("laid", "is_legal"), [("9R 9A 9N", True), ("9R 9A", False)])
def test_with_tiles_laid_the_pool_only_offers_and_nothing_moves_until_it_is_chosen(
    launch, laid, is_legal
):
    driver = launch()
    driver.sit_at(in_play("4-6R", "9R 9A 9N 2A", "1R 5N"))
    lay(driver, laid)
    before = driver.places
    driver.press("Montón")
    assert ("Ya bajaste fichas: termina tu turno." in driver.text) == is_legal
    driver.press("Seguir con mi jugada")
    assert driver.places == before
    driver.press_each("Montón", "Regresar mis fichas y tomar")
    assert (driver.table, len(driver.layout.scene.rack.pieces)) == ("4R 5R 6R", 5)


@pytest.mark.parametrize("button", ["Tomar una", "Montón"])
def test_drawing_asks_before_it_undoes_a_table_that_was_only_rearranged(launch, button):
    driver = launch()
    driver.sit_at(in_play("4-7R", "8R 2A", "1R 5N"))
    driver.carry(*driver.on_table("5R"))
    before = driver.places
    driver.press(button)
    assert "Moviste la mesa" in driver.text
    driver.press("Seguir con mi jugada")
    assert driver.places == before
    driver.press_each(button, "Tomar de todos modos")
    assert (driver.table, len(driver.layout.scene.rack.pieces)) == ("4R 5R 6R 7R", 3)


def test_the_pools_offer_can_end_a_legal_turn(sit_at):
    driver = sit_at("4-6R", "9R 9A 9N 2A")
    lay(driver, "9R 9A 9N")
    driver.press_each("Montón", "Terminar turno")
    assert driver.activity.loop.game.racks[0] == tiles("2A")


def test_a_lessons_pool_offers_the_same(at_step):
    driver = at_step("corridas/partida")
    lay(driver, "9R 9A 9N")
    driver.press("Montón")
    assert "Ya bajaste fichas" in driver.text
    driver.press("Regresar mis fichas y tomar")
    assert len(driver.layout.scene.rack.pieces) == 8


def test_starting_again_keeps_a_good_set_of_ones_own_unless_all_is_asked_for(sit_at):
    driver = sit_at("4-7V", "9R 9A 9N 2A 5N 7R 7A")
    lay(driver, "9R 9A 9N")
    lay(driver, "2A 5N")
    driver.tap_pieces(driver.in_rack("7R 7A") + driver.on_table("7V"))
    driver.press_each("Bajar", "Reiniciar mi jugada")
    assert sets(driver) == ["4V 5V 6V 7V", "9R 9A 9N"] and "Dejé tu juego" in driver.text
    assert "lo demás regresó" in driver.text
    driver.press("Regresar todas mis fichas")
    assert driver.table == "4V 5V 6V 7V"


def test_in_the_guided_game_a_tile_of_the_table_springs_back_and_the_guide_goes_on(launch):
    driver = launch()
    driver.stand_on_home(DrawForStarter(driver.app.context))
    driver.tap_pieces(pieces_in(driver.layout.scene.rows)[:1])
    driver.press("Repartir")
    loop = driver.activity.loop
    while not (loop.game.opened[loop.seat] and loop.desk.is_in_turn):
        await_turn(driver)
        follow_the_finger(driver)
        await_turn(driver)
    driver.wait(0)
    guide, cue, before = loop.desk.prompt.text, driver.layout.scene.cue, driver.places
    driver.drag(driver.at(driver.layout.scene.rows[0].pieces[0]), driver.bare_wood)
    assert driver.places == before and "se queda en la mesa" in driver.text
    assert (loop.desk.said.text, driver.layout.scene.cue) == (guide, cue) and cue
    turns = len(loop.game.turns)
    for _gesture in range(12):
        if len(loop.game.turns) == turns:
            follow_the_finger(driver)
    assert len(loop.game.turns) > turns


@pytest.mark.parametrize(
    ("step", "wrongly", "stays", "words", "rightly"),
    [
        ("comodin/hueco", ("7V", 1.2), "5V 7V C", "falta el 6. Ponlo después del 5.", ("5V", 1.0)),
        ("juegos/limites", ("13A", 1.2), "11A 12A 13A C", "Después del 13 no sigue", ("11A", -0.2)),
    ],
)
def test_where_the_jokers_place_is_the_question_it_stays_and_is_corrected(
    at_step, step, wrongly, stays, words, rightly
):
    driver = at_step(step)
    driver.carry(*driver.in_rack("C"), *driver.on_table(wrongly[0]), wrongly[1])
    assert stays in sets(driver) and words in driver.text and not is_cheered(driver)
    driver.carry(*driver.on_table("C"), *driver.on_table(rightly[0]), rightly[1])
    assert is_cheered(driver)


def test_elsewhere_the_joker_is_seen_to_slide_and_that_is_said(sit_at):
    driver = sit_at("11-13A", "C 2V")
    (joker,), end = driver.in_rack("C"), driver.at(*driver.on_table("13A"), 1.2)
    finger = Finger(driver.at(joker))
    finger.slide((end[0], end[1] - 60))
    finger.slide(end)
    finger.lift()
    driver.wait(0.25)
    on_its_way = driver.screen.board.picture.sprites.rect_of(joker)
    assert driver.layout.pieces[joker].right < on_its_way.right < end[0]
    assert driver.table == "C 11A 12A 13A" and "ahí hace de 10" in driver.text


@pytest.mark.parametrize("aids", ["true", "false"])
def test_a_tile_taken_from_a_run_leaves_its_gap_and_closes_it_again(launch, aids):
    driver = launch(puzzle("6-10R", "11R", f"ayudas = {aids}"))
    before = dict(driver.layout.pieces)
    (nine,) = driver.on_table("9R")
    driver.carry(nine)
    assert sets(driver) == ["10R", "6R 7R 8R", "9R"]
    assert all(driver.layout.pieces[p] == before[p] for p in driver.on_table("6R 7R 8R 10R"))
    driver.drag(driver.at(nine), before[nine].center)
    assert (driver.table, driver.layout.pieces) == ("6R 7R 8R 9R 10R", before)


def test_a_hint_moves_no_set_even_for_a_grid(sit_at):
    driver = sit_at("4R 4A 4N | 1-3V | 5N 5R 5A | 6A 6N 6R", "7R")
    before = driver.places
    while "Ver lo que sigue" not in driver.buttons:
        ask_for_hint(driver)
        assert driver.places == before


def test_the_tools_words_grow_with_the_text(sit_at):
    driver = sit_at("4-6R", "7R 2A")
    for size in ((1280, 800), (1024, 600), (360, 740), (740, 360)):
        grown = []
        for text in (100, 125, 150):
            driver.use(size, text=text)
            words = {each.mark.prose: each.mark.size for each in driver.placed(Lettering)}
            grown.append([words[tool] for tool in ("Ordenar", "Deshacer", "Pista")])
        assert all(small < middle < large for small, middle, large in zip(*grown, strict=True))


@pytest.mark.parametrize("size", [(360, 740), (740, 360)], ids=str)
def test_on_a_phone_the_marks_of_a_broken_set_and_the_scissors_lie_outside_the_tiles(sit_at, size):
    driver = sit_at("1-6R | 2-7A | 3-9N | 4-8V | 10R 10A 10N | 11R 11A 11V", "13N")
    driver.use(size)
    driver.carry(*driver.on_table("3A"))
    driver.tap_pieces(driver.on_table("6N"))
    warnings = [rect for emblem, rect in row_badges(driver.layout) if emblem is Emblem.WARNING]
    assert len(warnings) == 2
    for rect in (*warnings, driver.buttons["✂ Partir aquí"].rect):
        assert not any(map(rect.overlaps, driver.layout.pieces.values()))
    assert list(flaws(driver)) == []
