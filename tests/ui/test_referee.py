import re

import pytest

from tests.support.driver import Finger
from tests.support.playing import enter_position, in_palette, tap_in_palette
from tests.support.tiles import table, tiles
from tutor.rules.notation import format_table, format_tiles
from tutor.rules.tiles import JOKER


def ask(driver, question, table="", rack="", *more):
    driver.press_each("En familia", "¿Se vale?", question)
    enter_position(driver, table, rack)
    driver.press_each(*more, "Preguntar")
    return driver.text


@pytest.mark.parametrize(
    ("question", "table", "rack", "answer"),
    [
        ("¿Valen estos juegos?", "5N 3N 4N | 7R 7A C", "", "Sí se vale."),
        ("¿Valen estos juegos?", "12A 13A 1A", "", "después del 13 no sigue el 1"),
        ("¿Puedo bajarme?", "", "7R 7A 7V 13N", "llegas a 21 de 25 puntos."),
        ("¿Puedo bajarme?", "", "1V 2V C", "Sí puedes bajarte"),
        ("¿Qué puedo bajar?", "3-7N", "5N 1R", "Puedes bajar 1 ficha."),
        ("¿Qué puedo bajar?", "3-7N", "1R", "No hay jugada"),
        ("¿Qué puedo bajar?", "3N 4N", "1R", "La mesa debe empezar con puros juegos."),
        ("¿Cuántos puntos pierdo?", "", "C 12A 3V", "Pierdes 40 puntos."),
        ("¿Cuántos puntos pierdo?", "", "", "Primero toca las fichas"),
    ],
)
def test_each_question_gets_the_engines_answer(launch, question, table, rack, answer):
    assert answer in ask(launch(), question, table, rack)


def test_a_dispute_about_a_turn_is_settled_with_its_rules(launch):
    driver = launch()
    ask(driver, "¿Se vale este turno?", "10-12N", "7R 7A 7V 13N", "✓ Ya me bajé")
    driver.drag(driver.at(*driver.in_rack("13N")), driver.at(*driver.on_table("12N")))
    driver.tap_pieces(driver.in_rack("7R 7A 7V"))
    driver.tap(driver.new_row)
    driver.press("Revisar")
    assert all(words in driver.text for words in ("No se vale.", "21 de 25", "La regla"))
    driver.press_each("Volver", "Ya me bajé", "Preguntar")
    driver.drag(driver.at(*driver.in_rack("13N")), driver.at(*driver.on_table("12N")))
    driver.press("Revisar")
    assert "Sí se vale." in driver.text


def test_no_third_copy_can_be_entered_until_one_is_removed(launch):
    driver = launch()
    driver.press_each("En familia", "¿Se vale?", "¿Qué puedo bajar?")
    enter_position(driver, "7R C C", "7R")
    assert "★ Comodín" not in driver.buttons
    tap_in_palette(driver, tiles("7R"))
    assert "ya pusiste las dos del 7 rojo" in driver.text
    driver.press("Entendido")
    driver.tap_pieces(driver.in_rack("7R"))
    tap_in_palette(driver, tiles("7R"))
    assert driver.rack == "7R"


@pytest.mark.parametrize("size", [(1280, 800), (360, 740)], ids=str)
def test_eight_sets_and_seven_tiles_take_25_gestures_at_most(launch, monkeypatch, size):
    sets = table("3-7A | 9R 9A 9N | 10V C 12V | 1-4N | 11-13R | 5R 5N 5V | 2R 2A 2N 2V | 6-8V")
    rack, driver, touches = tiles("5A 9V 1R 1V 8N 13A 4R"), launch(size=size), []
    monkeypatch.setattr(
        Finger, "lift", lambda finger, lift=Finger.lift: (touches.append(1), lift(finger))
    )
    driver.press_each("En familia", "¿Se vale?", "¿Qué puedo bajar?")
    for meld in sets:
        stretches = [[]]
        for tile in meld:
            last = (stretches[-1] or [JOKER])[-1]
            is_next = (
                JOKER not in (last, tile)
                and abs(tile.color - last.color) + tile.number - last.number == 1
            )
            stretches += [] if is_next else [[]]
            stretches[-1].append(tile)
        for first, *rest in filter(None, stretches):
            if rest:
                driver.drag(in_palette(driver, first), in_palette(driver, rest[-1]))
            else:
                tap_in_palette(driver, [first])
    enter_position(driver, rack=format_tiles(rack))
    assert (driver.table, driver.rack) == (format_table(sets), format_tiles(rack))
    driver.press("Preguntar")
    assert "Puedes bajar" in driver.text and len(touches) <= 25


def test_a_joker_that_was_kept_can_be_moved_and_is_ruled_out(launch):
    driver = launch()
    ask(driver, "¿Se vale este turno?", "5V C 7V", "6V 2A")
    driver.drag(driver.at(*driver.in_rack("6V")), driver.at(*driver.on_table("7V")))
    driver.drag(driver.at(*driver.on_table("C")), driver.bare_wood)
    assert driver.table == "5V 6V 7V" and "C" in driver.rack
    driver.press("Revisar")
    assert "No se vale. El comodín ya estaba en la mesa, y ahí se queda" in driver.text
    assert not re.search(r"[KR]\d", driver.text)
    driver.press_each("Deshacer", "Revisar")
    assert "Sí se vale." in driver.text


def test_a_table_that_got_mixed_up_is_put_back_together(launch):
    driver = launch()
    assert "No cabe el 13 azul." in ask(
        driver, "Se nos revolvió la mesa", "", "9A 4R 9N 13A 5R 9V 6R"
    )
    assert sorted(driver.table.split(" | ")) == ["4R 5R 6R", "9A 9N 9V"]
    driver.press("Volver")
    driver.tap_pieces(driver.on_table("13A"))
    driver.press("Preguntar")
    assert "Todas caben." in driver.text


def test_tiles_entered_for_one_question_do_not_count_against_another(launch):
    driver = launch()
    ask(driver, "¿Valen estos juegos?", "7R C C | 7R 7A 7N")
    driver.go_home()
    assert "Pierdes 32 puntos." in ask(driver, "¿Cuántos puntos pierdo?", "", "7R C")


def test_the_referee_and_the_sheet_follow_the_house_rules(launch):
    driver = launch()
    driver.press_each("Mi perfil", "Ajustes", "Cambiar las reglas", "Cuenta lo que sustituye")
    driver.go_home()
    assert "llegas a 6 de 25" in ask(driver, "¿Puedo bajarme?", "", "1V 2V C")
    driver.press("Reglas")
    assert "el comodín cuenta el número al que sustituye" in driver.text


def test_the_rack_is_chosen_by_a_tap_and_a_tile_dragged_to_it_is_not_lost(launch):
    driver = launch()
    driver.press_each("En familia", "¿Se vale?", "¿Qué puedo bajar?")
    tap_in_palette(driver, tiles("3A 4A 5A 9R"))
    driver.tap(driver.layout.rack.center)
    tap_in_palette(driver, tiles("1N"))
    layout = driver.layout
    nine = next(rect for piece, rect in layout.pieces.items() if piece.tile.number == 9)
    driver.drag(nine.center, layout.rack.center)
    assert (driver.table, sorted(driver.rack.split())) == ("3A 4A 5A", ["1N", "9R"])
