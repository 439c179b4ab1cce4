from datetime import date
from random import Random

import pytest

from tests.support.games import dealt
from tests.support.playing import ask_for_hint, await_turn
from tutor.moves.move import Technique
from tutor.rules.rulesets import REGLAMENTO
from tutor.training import asks, making
from tutor.training.making import Order, make_exercise, make_while_watched
from tutor.training.rating import orders_for


@pytest.mark.parametrize(
    "way", [("Por técnica", "Partir corridas"), ("Racha",), ("El reto de hoy", "Difícil")]
)
def test_a_correction_gives_no_answer_away_while_a_solve_would_count(launch, way):
    driver = launch()
    driver.press_each("Practicar", *way)
    driver.carry(driver.layout.scene.rack.pieces[0])
    driver.press("Terminar turno")
    scene = driver.layout.scene
    assert "todavía no es un juego: se necesitan al menos tres fichas." in driver.text
    assert not (scene.lit or scene.gaps or scene.cue)


def test_once_a_hint_has_been_counted_a_correction_shows_the_way(launch):
    driver = launch()
    driver.press_each("Practicar", "Por técnica", "Agregar")
    ask_for_hint(driver)
    driver.carry(driver.layout.scene.rack.pieces[0])
    driver.press("Terminar turno")
    assert driver.layout.scene.cue


def test_the_same_work_is_done_whether_or_not_there_is_a_play(monkeypatch):
    made = []
    monkeypatch.setattr(
        making, "_made", lambda _order, has_no_play, *_rest: made.append(has_no_play) or has_no_play
    )
    answers = {make_while_watched(Order(asks.ANY, 1), Random(seed), None) for seed in range(8)}
    assert answers == {False, True} and made == [False, True] * 8


def test_a_games_missed_plays_come_back_once(launch):
    driver = launch()
    driver.sit_at(dealt("9R 9A 9N", "10-12A"))
    driver.press_each("Tomar una", "Tomar de todos modos")
    await_turn(driver)
    driver.wait(0)
    (missed,) = driver.store.practice.due(date.max)
    driver.store.practice.bring_back(missed, date.max)
    driver = launch()
    driver.continue_the_game()
    driver.wait(1)
    assert "Ver los puntos" in driver.buttons and driver.store.practice.due(date(2999, 1, 1)) == []


def test_the_ratings_line_is_in_the_order_played_though_the_clock_is_set_back(launch):
    practice, line = launch().store.practice, [700]
    exercise = make_exercise(orders_for(Technique.ADD, 1, REGLAMENTO)[0], Random(0))
    for day, is_solved in ((5, True), (5, True), (3, False), (3, False), (6, True)):
        practice.record(exercise, is_solved, date(2027, 3, day))
        line.append(practice.rating().points)
        shown = practice.points(60)
        assert [p for n, p in enumerate(shown) if shown[n - 1 : n] != [p]] == line
    assert [result.is_solved for result in practice.results()] == [True, True, False, False, True]
