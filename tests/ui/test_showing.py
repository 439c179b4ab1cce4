"""Lessons show what they say."""

import pytest

from tests.support.games import lesson_of
from tests.support.playing import (
    answer_rightly,
    enter_number,
    follow_the_finger,
    is_cheered,
    make_play,
)
from tutor.activity.settings import LESS_MOTION
from tutor.course.catalog import built_in_course

SHOWN = [
    f"{lesson.id}/{step.id}"
    for lesson in built_in_course().lessons
    for step in lesson.steps
    if getattr(step, "manner", None) or getattr(step, "is_guided", False)
]


@pytest.mark.parametrize("size", [(1280, 800), (360, 740)], ids=str)
@pytest.mark.parametrize("name", SHOWN)
def test_doing_what_the_finger_does_solves_the_step(at_step, name, size):
    driver = at_step(name, size)
    for _gesture in range(30):
        if not is_cheered(driver):
            follow_the_finger(driver)
    assert is_cheered(driver)


def test_the_finger_makes_way_for_a_touch_and_comes_back(at_step):
    driver = at_step("fichas/arrastra")
    driver.wait(1)
    assert driver.screen.fingertip.is_on_show
    driver.tap(driver.new_row)
    assert not driver.screen.fingertip.is_on_show
    driver.wait(5)
    assert driver.screen.fingertip.is_on_show


def test_an_idle_learner_is_pointed_to_the_hint(at_step):
    driver = at_step("tercias/gemela")
    driver.app.context.settings[LESS_MOTION] = True
    driver.apply_settings()
    driver.wait(20)
    assert not driver.screen.fingertip.is_on_show
    follow_the_finger(driver)
    assert "se queda en tu base" in driver.text


def test_the_gap_is_shown_and_filled_without_moving_its_neighbours(at_step):
    driver = at_step("comodin/hueco")
    (gap,) = driver.layout.gaps.values()
    left, right = (driver.layout.pieces[piece] for piece in driver.on_table("5V 7V"))
    assert left.right < gap.x < gap.right < right.x
    driver.drag(driver.at(*driver.in_rack("C")), gap.center)
    assert [driver.layout.pieces[piece] for piece in driver.on_table("5V C 7V")] == [
        left,
        gap,
        right,
    ]
    assert is_cheered(driver) and not driver.layout.gaps


def test_where_finishing_is_a_decision_it_takes_the_games_button(at_step):
    driver = at_step("turno/ahora-si")
    step = driver.activity.attempt.step
    make_play(driver, step.position, step.solution())
    assert not is_cheered(driver)
    driver.press("Terminar turno")
    assert is_cheered(driver)


@pytest.mark.parametrize(
    ("name", "answer", "table", "tag"),
    [
        ("jugadas/todo-vale", "Sí", "4V 5V | 3R 3N 3V", "Falta una ficha"),
        ("jugadas/todo-vale", "No", "4V 5V | 3R 3N 3V", "Falta una ficha"),
    ],
)
def test_an_answer_shows_its_consequence(at_step, name, answer, table, tag):
    driver = at_step(name)
    driver.press(answer)
    assert driver.table == table and tag in driver.text


def test_points_add_up_tile_by_tile(launch):
    driver = launch(lesson_of('tipo = "numero"\nbajada_de = "3R 3N C"'))
    enter_number(driver, 31)
    assert driver.text.endswith("\n3")
    driver.wait(1)
    driver.wait(1)
    assert driver.text.endswith("\n3\n+3\n+25 = 31")


def test_seats_are_tapped_where_they_sit(at_step):
    driver = at_step("turno/quien-sigue")
    left, across, right = (driver.buttons[n].rect for n in ("Lupita", "Chema", "Toño"))
    assert left.x < across.x < right.x and across.y > left.y
    driver.tap(right.center)
    assert "a tu derecha" in driver.text and not is_cheered(driver)
    driver.tap(left.center)
    assert is_cheered(driver)


def test_the_button_that_the_finger_shows_is_amber(at_step):
    driver = at_step("partir/tijeras")
    follow_the_finger(driver)
    assert driver.amber == ["✂ Partir aquí"]


def test_praise_varies_and_names_what_was_done(launch):
    step = 'tipo = "jugada"\nmesa = "4-6R"\nbase = "7R"\nmeta = {vaciar = true}'
    driver = launch(lesson_of(f'{step}\n[[paso]]\nid = "otro"\ntexto = "Otra vez."\n{step}'))
    answer_rightly(driver)
    assert "¡Eso! Bajaste el 7 rojo" in driver.text
    driver.press("Siguiente")
    answer_rightly(driver)
    assert "¡Muy bien! Bajaste el 7 rojo" in driver.text


def test_a_tile_that_spoils_its_row_is_corrected_at_once_and_can_be_taken_back(at_step):
    driver = at_step("fichas/deshacer")
    driver.drag(driver.at(*driver.in_rack("2N")), driver.at(*driver.on_table("12A")))
    assert "no cabe ahí" in driver.text and driver.layout.scene.lit == {*driver.on_table("2N")}
    driver.press("La regla")
    assert "números seguidos del mismo color" in driver.text
    driver.press_each("Entendido", "Regresar esa ficha")
    assert driver.rack == "2N 13A"


def test_a_short_game_goes_on_after_a_restart(at_step, launch):
    driver = at_step("corridas/partida")
    driver.press("Tomar una")
    assert "Tienes jugada" in driver.text
    driver.press("Tomar una")
    before = driver.rack
    driver = launch("corridas")
    driver.wait_until(lambda: "Tomar una" in driver.buttons)
    assert (driver.rack, driver.table) == (before, "3V 4V 5V | 1R 2R 3R")


def test_a_lost_short_game_can_be_played_again(launch):
    racks = 'base = "4R 5R 6R 9A 9N"\nrival = "3R 7R"\nmonton = "9V 1A 9R 12V"'
    driver = launch(lesson_of(f'tipo = "partida"\nbot = "intermedio"\n{racks}'))
    driver.tap_pieces(driver.in_rack("4R 5R 6R"))
    driver.press_each("Bajar", "Terminar turno")
    driver.wait_until(lambda: "Esta vez ganó Lupita" in driver.text)
    driver.press("Otra vez")
    answer_rightly(driver)
    assert "¡Ganaste!" in driver.text


def test_a_step_without_aids_still_corrects_the_mistake_that_it_tests(at_step):
    driver = at_step("corridas/tope")
    driver.drag(driver.at(*driver.in_rack("1R")), driver.at(*driver.on_table("13R"), across=0.9))
    assert "después del 13 no sigue el 1" in driver.text


def test_tiles_laid_one_by_one_are_told_to_come_together(at_step):
    driver = at_step("corridas/primera")
    for tile in ("7A", "5A", "6A"):
        assert "✗" not in driver.text
        driver.drag(driver.at(*driver.in_rack(tile)), driver.new_row)
    assert "Junta esas fichas" in driver.text


def test_the_guide_names_a_wrong_tile_and_takes_back_only_that_one(at_step):
    driver = at_step("corridas/partida")
    driver.tap_pieces(driver.in_rack("9R 9A 9N"))
    driver.press("Bajar")
    driver.drag(driver.at(*driver.in_rack("4R")), driver.at(*driver.on_table("9N")))
    driver.wait(0)
    assert "El 4 rojo no cabe ahí" in driver.text
    driver.press("Regresar esa ficha")
    assert driver.table == "3V 4V 5V | 9R 9A 9N"


def test_the_main_button_has_the_same_corner_in_a_lesson_a_short_game_and_a_game(at_step, sit_at):
    for open_it in (
        lambda: at_step("turno/ahora-si"),
        lambda: at_step("jugadas/partida"),
        lambda: sit_at("", "1R"),
    ):
        driver = open_it()
        drawing = driver.buttons["Tomar una"].rect
        driver.carry(driver.layout.scene.rack.pieces[0])
        assert "Tomar una" not in driver.buttons
        assert driver.buttons["Terminar turno"].rect == drawing
        assert (drawing.right, drawing.y) == (1264, 10)
