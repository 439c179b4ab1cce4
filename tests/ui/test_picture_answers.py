"""Questions for those who hardly read: answers that are tiles, and drags that mean taps."""

from tests.support.driver import Finger
from tests.support.playing import ask_for_hint, is_cheered

RUN = "9 azul, 10 azul y 11 azul"


def test_a_wrong_picture_is_crossed_out_with_its_reason_and_the_right_one_is_ticked(at_step):
    driver = at_step("corridas/cual-es")
    driver.press("12 rojo, 13 rojo y 1 rojo")
    assert "no sigue el 1" in driver.text and "12 rojo, 13 rojo y 1 rojo" not in driver.buttons
    driver.press(RUN)
    assert is_cheered(driver) and {"✓", "✗"} <= set(driver.text.splitlines())


def test_a_slow_drag_from_a_picture_is_a_tap_on_it(at_step):
    driver = at_step("corridas/cual-es")
    driver.drag(driver.buttons[RUN].rect.center, (640, 100), hold=6)
    assert is_cheered(driver)


def test_a_slow_drag_from_a_tile_is_a_tap_on_it_and_a_resting_hand_is_not(at_step):
    driver = at_step("fichas/verdes")
    point = driver.at(*driver.on_table("3V"))
    finger = Finger(point)
    driver.wait(6)
    finger.lift()
    assert "Esa sí" not in driver.text
    driver.drag(point, (point[0] + 200, point[1] - 100), hold=6)
    assert "Esa sí" in driver.text


def test_to_begin_the_play_that_is_asked_about_answers_yes(at_step):
    driver = at_step("turno/espera")
    driver.drag(driver.at(*driver.in_rack("13N")), driver.at(*driver.on_table("12V")))
    assert "contesta con los botones" in driver.text
    driver.drag(driver.at(*driver.in_rack("5R")), driver.at(*driver.on_table("12V")))
    assert "✗ Sí" in driver.text and "se acaba tu turno" in driver.text


def test_a_tile_is_chosen_from_the_table_beside_a_rack_that_is_only_shown(at_step):
    driver = at_step("quitar/sirve-y-sobra")
    driver.tap_pieces(driver.in_rack("4R"))
    assert "fichas de la mesa" in driver.text
    driver.tap_pieces(driver.on_table("6R"))
    assert is_cheered(driver) and "4R 5R 6R" in driver.table


def test_a_hint_that_names_a_pattern_leads_to_its_picture(at_step):
    driver = at_step("puente/real-1")
    while "Ejemplo" not in driver.buttons:
        ask_for_hint(driver)
    assert "«El puente»" in driver.text
    driver.press("Ejemplo")
    assert "se unen en una sola" in driver.text and {"Antes", "Después"} <= set(driver.text.split())


def test_a_refused_tile_is_marked_until_the_next_tap(at_step):
    driver = at_step("leer/no-tiene")
    driver.tap_pieces(driver.in_rack("6A"))
    assert driver.layout.scene.lit == set(driver.in_rack("6A"))
    driver.tap_pieces(driver.in_rack("5A"))
    assert not driver.layout.scene.lit
