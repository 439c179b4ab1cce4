"""What brings a learner back: the greeting, the moments, true stars, and the day's practice."""

from datetime import date

import pytest

from tests.support.games import in_play, lesson_of
from tests.support.playing import (
    answer_rightly,
    answer_wrongly,
    ask_for_hint,
    finish_lesson,
    go_on,
    play_to_the_end,
    take_answer_back,
)
from tests.support.tiles import position, table
from tutor.moves.move import Technique
from tutor.storage.profiles import Profiles
from tutor.training import asks
from tutor.training.exercise import Exercise

PLAY = 'tipo = "jugada"\nmesa = "4-6R"\nbase = "1A 7R"\nmeta = {bajar = "7R"}'
MISSED = Exercise(position("3-7N", "5N 1A"), asks.MAXIMUM, table("3-5N | 5-7N"))
SOME_DAY = date(2999, 1, 1)
BASICS = ("tercias", "corridas", "comodin")


@pytest.mark.parametrize(
    ("hour", "hello"), [(8, "Buenos días"), (15, "Buenas tardes"), (2, "Buenas noches")]
)
def test_home_greets_by_name_and_says_what_the_learner_can_do(launch, hour, hello):
    driver = launch()
    Profiles(driver.store.database).rename(driver.store.profile, "**Ana** María")
    driver.learn("fichas", "tercias", "corridas")
    driver.app.context.hour = lambda: hour
    driver.go_home()
    assert f"{hello}, **Ana**. Ya sabes formar corridas.\nSigue: el comodín" in driver.text


@pytest.mark.parametrize(
    ("name", "headline"),
    [("tercias/primera", "¡Tu primer juego!"), ("bajada/bajate", "¡Tu primera bajada!")],
)
def test_a_first_is_celebrated_once(at_step, name, headline):
    driver = at_step(name)
    answer_rightly(driver)
    driver.press("Siguiente")
    assert headline in driver.text
    driver.press_each("Continuar", "Anterior")
    answer_rightly(driver)
    driver.press("Siguiente")
    assert "Paso 2 de" in driver.text


def test_a_chapter_is_celebrated_when_the_last_lesson_left_is_finished(launch):
    driver = launch()
    driver.learn("turno", "juegos", "jugadas", "costumbres")
    driver.open_at("puntos/vete-con-la-mesa")
    finish_lesson(driver)
    driver.press("Continuar")
    assert "¡Ya conoces todas las reglas!" in driver.text and "Contar los puntos" in driver.text
    driver.press("Continuar")
    assert driver.screen_name == "learn"
    driver.open_at("puntos/vete-con-la-mesa")
    finish_lesson(driver)
    assert driver.amber == ["Siguiente lección"]


def test_the_guided_win_teaches_the_points_and_shows_no_zero(launch):
    driver = launch()
    driver.learn("tercias")
    driver.sit_at(in_play("10-12N", "13N", "2A 5V C"), is_guided=True)
    play_to_the_end(driver)
    driver.press("Ver los puntos")
    assert "¡Ya sabes jugar!" in driver.text and "2 + 5 + 25 = 32" in driver.text
    assert "Formar tercias" in driver.text and "Formar corridas" not in driver.text
    assert "0" not in driver.text.splitlines()
    driver.press("Seguir aprendiendo")
    assert driver.screen_name == "learn"


def test_only_the_first_fair_win_is_called_so(launch):
    driver = launch()
    for headline in ("¡Tu primera victoria!", "¡Ganaste la partida!"):
        driver.sit_at(in_play("10-12N", "13N", "2A 5V"))
        play_to_the_end(driver)
        driver.press("Ver los puntos")
        assert headline in driver.text


def test_an_extra_lesson_waits_for_the_diploma(launch, course):
    driver = launch()
    driver.learn(*(lesson.id for unit in course.units for lesson in unit.required))
    driver.go_home()
    assert "Sigue: el examen" in driver.text
    stops = driver.activity.next_up[1].waypoints
    assert [stop.action.label for stop in stops[-2:]] == ["Examen", "Otras reglas"]


def with_mistakes(driver, at):
    for index in range(len(driver.activity.lesson.steps)):
        if index in at:
            answer_wrongly(driver)
            take_answer_back(driver)
        answer_rightly(driver)
        go_on(driver)
    return driver.text


@pytest.mark.parametrize(
    ("at", "stars"), [({0}, "★★★"), ({1}, "★★☆"), ({1, 2}, "★☆☆")], ids=["before", "one", "all"]
)
def test_only_mistakes_made_after_the_rule_cost_stars(launch, at, stars):
    lesson = lesson_of(f"{PLAY}\ndescubre = true", PLAY, PLAY)
    assert stars in with_mistakes(launch(lesson), at)


def test_a_star_is_never_taken_away(launch):
    driver = launch(lesson_of(PLAY, PLAY))
    with_mistakes(driver, at=())
    driver.press("Repetir la lección")
    assert "★★★" in with_mistakes(driver, at={0, 1})


def test_the_right_tile_let_go_beside_its_place_costs_no_star(launch):
    driver = launch(lesson_of(PLAY))
    driver.carry(*driver.in_rack("7R"))
    assert "✗" in driver.text
    driver.carry(*driver.on_table("7R"), *driver.on_table("6R"))
    driver.press("Siguiente")
    assert "★★★" in driver.text


def test_repeating_a_lesson_of_format_1_keeps_the_stars_that_it_had(launch):
    driver = launch()
    for step in ("arrastra", "toca", "juego-nuevo", "deshacer", "cuantas"):
        driver.store.lessons.save_solved("fichas", step, unaided=True)
    driver.learn("fichas")
    driver.go("Las fichas")
    assert "★★☆" in with_mistakes(driver, at={3, 4})


def test_a_lessons_miss_is_in_tomorrows_practice(at_step):
    driver = at_step("quitar/dos-juegos")
    missed = driver.activity.attempt.step.position
    ask_for_hint(driver)
    answer_rightly(driver)
    driver.press_each("Siguiente", "Volver")
    assert "La práctica de hoy" not in driver.buttons
    driver.skip_days(1)
    driver.go("La práctica de hoy")
    assert driver.activity.exercise.position == missed


def test_the_practice_waits_for_every_lesson_that_its_exercises_need(launch):
    driver = launch()
    driver.learn("tercias", "comodin")
    driver.go_home()
    assert "La práctica de hoy" not in driver.buttons


def test_the_practice_is_five_of_what_was_missed_and_studied_and_survives_a_restart(launch):
    driver = launch()
    driver.learn(*BASICS, "partir")
    driver.store.practice.bring_back(MISSED, driver.app.context.today())
    driver.go_home()
    assert "Uno es de los que se te pasaron" in driver.text
    driver.press("La práctica de hoy")
    asked = []
    for number in range(1, 6):
        if number == 3:
            driver = launch(kills=True, seed=1)
            assert "Llevas 2 de 5" in driver.text
            driver.press_each("Practicar", "Empezar")
        assert driver.activity.progress == (number, 5)
        asked.append(driver.activity.exercise)
        answer_rightly(driver)
        driver.press("Siguiente")
    assert asked[0] == MISSED
    assert {each.technique for each in asked[1:]} == {Technique.SPLIT, Technique.ADD, Technique.NEW}
    assert "¡Listo por hoy!" in driver.text and "no te salieron" not in driver.text
    driver.go_home()
    assert "La práctica de hoy" not in driver.buttons
    driver.skip_days(30)
    driver.go_home()
    assert "Cinco ejercicios" in driver.text


def test_an_exercise_left_half_made_opens_the_next_days_practice(launch):
    driver = launch()
    driver.learn(*BASICS)
    driver.go("La práctica de hoy")
    driver.carry(driver.layout.scene.rack.pieces[0])
    left = driver.table
    driver.skip_days(1)
    driver.go("La práctica de hoy")
    assert (driver.table, driver.activity.progress) == (left, (1, 5))


def test_a_miss_returns_at_growing_intervals_and_a_new_miss_starts_them_again(launch):
    practice, today, waits = launch().store.practice, date(2027, 3, 1), []
    for is_solved in (False, True, True, False, True, True, True):
        practice.space_out(MISSED, today, is_solved)
        days = (date.fromordinal(today.toordinal() + n) for n in range(60))
        due = next(day for day in days if practice.due(day))
        waits.append((due - today).days)
        today = due
    assert waits == [1, 3, 7, 1, 3, 7, 21]
    practice.space_out(MISSED, today, is_solved=True)
    assert practice.due(SOME_DAY) == []
