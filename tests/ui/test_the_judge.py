"""Hints, warnings, puzzles and the review all have the judge's word."""

import pytest

from tests.support.games import dealt, in_play
from tests.support.playing import ask_for_hint, await_turn, follow_the_finger, make_play
from tests.support.tiles import table, tiles
from tutor.activity.board.pieces import tiles_of
from tutor.activity.learn.sight import learners_sight
from tutor.judge.choices import table_of
from tutor.judge.sight import BEGINNER
from tutor.judge.weighing import weigh
from tutor.moves.move import Technique
from tutor.rules.match import Match
from tutor.rules.tiles import JOKER
from tutor.storage.matches import SavedMatch, Seat
from tutor.ui.view.slots import Chances

RIVAL = "1R 2A 4N 5A 7V 8A 10N 12V 13R"
WITH_A_JOKER = "3R 4A 1N 1N 5V C"


def test_a_hint_may_be_to_keep_the_joker_and_then_drawing_is_not_nagged_about(launch):
    driver = launch()
    driver.sit_at(in_play("7-9R", WITH_A_JOKER, RIVAL))
    ask_for_hint(driver)
    assert "Guarda el comodín y toma una." in driver.text and "%" not in driver.text
    assert tiles_of(driver.layout.scene.lit) == (JOKER,) and driver.amber == ["Tomar una"]
    driver.sit_at(in_play("7-9R", WITH_A_JOKER, RIVAL))
    driver.press("Tomar una")
    assert "Tomaste el" in driver.text


def test_a_hint_lays_the_rest_and_then_keeps_the_joker(sit_at):
    driver = sit_at("7-9R", f"10R {WITH_A_JOKER} 13V 13V 8A 11N 6N", RIVAL)
    ask_for_hint(driver)
    assert tiles_of(driver.layout.scene.lit) == tiles("10R")
    driver.carry(*driver.in_rack("10R"), *driver.on_table("9R"))
    assert "Ya se vale. La pista decía: «Fíjate en el 10 rojo" in driver.text
    assert driver.amber == ["Terminar turno"]
    ask_for_hint(driver)
    assert "Guarda el comodín y termina tu turno." in driver.text
    driver.press("Terminar turno")
    assert "Guarda" not in driver.text


def test_a_joker_that_was_thrown_away_can_be_taken_back(sit_at):
    driver = sit_at("7-9R", WITH_A_JOKER, RIVAL)
    driver.carry(*driver.in_rack("C"), *driver.on_table("9R"))
    ask_for_hint(driver)
    assert "Guarda el comodín y empieza de nuevo." in driver.text
    driver.press(*driver.amber)
    assert driver.table == "7R 8R 9R"


@pytest.mark.parametrize("borrowed", ["3V", ""], ids=["a loan", "a short row"])
@pytest.mark.parametrize("rest", ["11A 1N 5A 7R 13V 12R 6N 2A", ""], ids=["to keep", "to go out"])
def test_a_correction_asks_for_the_joker_only_if_it_is_worth_spending(sit_at, borrowed, rest):
    driver = sit_at("3-5V | 10-12N", f"3R 3N C {rest}", RIVAL)
    driver.tap_pieces((*driver.in_rack("3R 3N"), *driver.on_table(borrowed)))
    driver.tap(driver.new_row)
    driver.press("Terminar turno")
    assert ("grégale tu comodín" in driver.text) == (not rest)
    if rest:
        driver.press("Regresar esas fichas")
        assert sorted(driver.table.split(" | ")) == ["10N 11N 12N", "3V 4V 5V"]
    else:
        follow_the_finger(driver)
        assert "C" in driver.table


def test_a_play_that_was_never_taught_is_offered_and_not_nagged_about(launch):
    driver = launch()
    driver.sit_at(in_play("3-7N", "5N 12A", RIVAL))
    ask_for_hint(driver)
    assert "Hay una nueva para ti, «la gemela»" in driver.text
    ask_for_hint(driver)
    assert "Fíjate en el 5 negro" in driver.text
    driver.sit_at(in_play("3-7N", "5N 12A", RIVAL))
    driver.press("Tomar una")
    assert "Tomaste el" in driver.text


def test_sight_grows_with_the_lessons_that_are_finished(launch):
    driver = launch()
    assert learners_sight(driver.store) == BEGINNER
    driver.learn("partir", "reacomodar")
    assert learners_sight(driver.store) == BEGINNER | {Technique.SPLIT}


@pytest.mark.parametrize("is_right", [True, False])
def test_laying_or_holding_is_asked_and_explained(launch, is_right):
    driver = launch()
    driver.press_each("Practicar", "¿Bajar o guardar?")
    step = driver.activity.attempt.step
    assert sorted(tiles_of(driver.layout.scene.lit)) == sorted(step.laid)
    driver.press("Bajar" if step.is_to_lay == is_right else "Guardar y tomar una")
    assert ("✓ ¡" in driver.text) == is_right and "Aquí conviene" in driver.text
    driver.press("Siguiente")
    assert driver.activity.attempt.step != step


def test_an_ending_is_solved_by_its_choices_and_never_by_only_drawing(launch):
    driver = launch()
    driver.press_each("Practicar", "Finales")
    attempt, first = driver.activity.attempt, driver.table
    assert "Turno 1 de 3." in driver.text
    driver.press("Tomar una")
    driver.wait_until(lambda: attempt.may_go_on)
    assert "Podías bajar" in driver.text and not attempt.is_solved
    advised = weigh(attempt.step.start.view(0), attempt.step.sight).advised.choice.laid
    assert sorted(tiles_of(driver.layout.scene.lit)) == sorted(advised)
    driver.press("Otra vez")
    while not attempt.may_go_on:
        view = attempt.game.view(0)
        if after := table_of(weigh(view, attempt.step.sight).advised.choice, view.position):
            make_play(driver, view.position, after)
        driver.press("Terminar turno" if after else "Tomar una")
        driver.wait_until(lambda: attempt.desk.is_in_turn or attempt.may_go_on)
    assert "¡Resuelto!" in driver.text
    driver.press("Siguiente")
    assert driver.table != first


def test_an_ending_left_half_way_is_the_same_one_after_more_is_learnt(launch):
    driver = launch()
    driver.press_each("Practicar", "Finales")
    driver.carry(driver.layout.scene.rack.pieces[0])
    left = driver.table, driver.rack
    driver = launch()
    driver.learn("quitar", "recorrer", "partir", "liberar")
    driver.press("Practicar")
    with driver.slow_worker():  # it was made ahead
        driver.press("Finales")
        assert (driver.table, driver.rack) == left


def badly_played():
    """It opens, throws its joker away, overlooks a tile that fits, and loses."""
    game = dealt("9R 9A 9N C 1N 3R 13V 5A", "9V 10-12A 10-12N 1V 2V 3V 4V", starter=0)
    game = game.play(table("9R 9A 9N")).play(table("9R 9A 9N | 10-12A"))
    game = game.play(table("9R 9A 9N | 10-12A C")).play(table("9R 9A 9N | 10-12A C | 10-12N"))
    game = game.with_on_top(*tiles("13N")).draw().draw().draw()
    return game.play(table("9R 9A 9N 9V | 10-12A C | 10-12N | 1-4V"))


def test_a_review_opens_on_three_cards_that_each_lead_somewhere(launch):
    driver, game = launch(), badly_played()
    while not game.outcome:
        game = game.draw()
    saved = SavedMatch((Seat(), Seat("intermedio")), Match((game,), 1))
    driver.store.matches.save(saved, driver.app.context.today())
    driver.press_each("Jugar", "Mis partidas", "Repasar")
    assert "Te bajaste con 3 fichas." in driver.text and "%" not in driver.text
    assert "Lo que te costó" in driver.text and "jugadas a tu alcance" in driver.text
    driver.press("Verlo")
    assert "Turno 1 de" in driver.text and driver.table == "9R 9A 9N"
    driver.press("Volver")
    (line,) = driver.placed(Chances)
    path, mistake = line.mark.path(line.rect), line.mark.point(line.rect, 2)
    assert path.index(mistake) == 2 and path[1][1] > mistake[1]  # the line falls into it
    driver.tap(mistake)
    assert "Turno 2 de" in driver.text and "El comodín podía esperar" in driver.text
    driver.press_each("Volver", "Jugar desde ahí")
    assert driver.activity.ledger.terms.is_copy
    driver.press("Salir de la partida")
    driver.press(*driver.amber)
    assert driver.screen_name == "step"
    driver.open_profile()
    assert "Las jugadas que viste" in driver.text and "Bajarse: 1 de 1" in driver.text


def test_a_play_not_yet_taught_is_marked_and_shown_in_the_review(launch):
    driver = launch()
    game = dealt("9R 9A 9N 9V 7V 8V 1N", "10-12A 1-3R", starter=0)
    game = game.play(table("9R 9A 9N 9V")).play(table("9R 9A 9N 9V | 10-12A"))
    game = game.draw().play(table("9R 9A 9N 9V | 10-12A | 1-3R"))
    saved = SavedMatch((Seat(), Seat("intermedio")), Match((game,), 1))
    driver.store.matches.save(saved, driver.app.context.today())
    driver.press_each("Jugar", "Mis partidas", "Repasar")
    assert (
        "Algo nuevo para ti: «la que sobra»." in driver.text
        and "Tu línea empieza abajo" in driver.text
    )
    (line,) = driver.placed(Chances)
    driver.tap(line.mark.point(line.rect, 2))
    assert "le sobraba la ficha que te faltaba" in driver.text
    assert sorted(tiles_of(driver.layout.scene.lit)) == sorted(tiles("7V 8V"))
    driver.press("Ver cómo")
    assert "Junta el 9 verde con tu 7 verde y tu 8 verde." in driver.text


def test_the_finger_brings_the_racks_tile_to_the_set_that_lent(sit_at):
    driver = sit_at("7R 7A 7N", "5A 6A 7V 2R")
    driver.tap_pieces((*driver.in_rack("5A 6A"), *driver.on_table("7A")))
    driver.press_each("Bajar", "Terminar turno")
    assert "agrégale tu 7 verde" in driver.text
    scene = driver.layout.scene
    assert scene.lit == {*driver.in_rack("7V")} and len(scene.good) == 1
    assert [gap.tile for gap in scene.gaps.values()] == list(tiles("7V"))
    follow_the_finger(driver)
    driver.press("Terminar turno")
    await_turn(driver)
    assert driver.rack == "2R"


def test_only_the_mistake_is_taken_back_and_the_lender_gets_its_tile_again(sit_at):
    driver = sit_at("3-5V | 8-10A", "3R 3N 11A 13R")
    driver.carry(*driver.in_rack("11A"), *driver.on_table("10A"))
    driver.tap_pieces((*driver.in_rack("3R 3N"), *driver.on_table("3V")))
    driver.press_each("Bajar", "Terminar turno")
    assert "no le sobra el 3 verde" in driver.text
    driver.press("Regresar esas fichas")
    assert sorted(table(driver.table)) == sorted(table("3-5V | 8-11A"))
    assert driver.rack == "3R 13R | 3N"
