import pytest

from tests.support.games import lesson_of
from tests.support.playing import (
    answer_rightly,
    answer_wrongly,
    finish_lesson,
    go_on,
    is_cheered,
    take_answer_back,
)
from tests.support.tiles import CASES
from tutor.course.catalog import built_in_course
from tutor.course.reader import read_lesson_file
from tutor.course.steps.short_game import ShortGame
from tutor.rules.rulesets import INTERNACIONAL
from tutor.text.prose import plain

LESSONS = [*built_in_course().lessons, read_lesson_file(CASES / "leccion.toml").lesson]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)


@each_lesson
def test_every_step_refuses_a_wrong_answer_with_a_reason_and_takes_the_right_one(launch, lesson):
    driver = launch(lesson)
    for number, step in enumerate(lesson.steps, 1):
        assert f"Paso {number} de {len(lesson.steps)}" in driver.text
        if step.is_interactive:
            answer_wrongly(driver)
            reason = driver.activity.attempt.notes[-1].text
            assert f"✗ {plain(reason)}" in driver.text, step.id
            assert len(reason.split()) >= 3, step.id
            assert "Siguiente" not in driver.buttons
            take_answer_back(driver)
        answer_rightly(driver)
        assert is_cheered(driver) == step.is_interactive, (step.id, driver.text)
        go_on(driver)
    driver.draw()
    assert "¡Lección terminada!" in driver.text
    assert "★★★" not in driver.text


@each_lesson
def test_hints_alone_lead_through_every_step(launch, lesson):
    driver = launch(lesson)
    ways_on = ["Siguiente", "Ver lo que sigue", "Ver jugada", "Ver solución", "Pista"]
    for _press in range(30 * len(lesson.steps)):
        if "¡Lección terminada!" in driver.text:
            break
        amber = [name for name, button in driver.buttons.items() if button.is_primary]
        is_told = "Toca Terminar" in driver.text or "lo mejor es" in driver.text
        told = amber if driver.activity.attempt.opponent and is_told else []
        if way := next((name for name in told + ways_on if name in driver.buttons), None):
            driver.press(way)
        else:
            driver.wait(2)
    has_game = any(isinstance(step, ShortGame) for step in lesson.steps)
    assert ("★☆☆" if has_game else "☆☆☆") in driver.text


def test_hints_come_one_at_a_time_and_the_last_shows_the_solution(launch):
    step = 'tipo = "jugada"\nmesa = "8-12A"\nbase = "10A"\nmeta = {vaciar = true}'
    driver = launch(lesson_of(f'{step}\npistas = ["Primera.", "Segunda."]'))
    driver.press("Pista")
    assert "Primera." in driver.text
    assert "Segunda." not in driver.text
    while "Pista" in driver.buttons:
        driver.press("Pista")
    driver.press("Ver lo que sigue")
    assert sorted(driver.table.split(" | ")) == ["10A 11A 12A", "8A 9A 10A"]
    driver.press("Intentarlo yo")
    assert (driver.table, driver.rack) == ("8A 9A 10A 11A 12A", "10A")


def test_any_legal_play_that_meets_the_goal_passes(launch):
    step = 'tipo = "jugada"\nmesa = "4-6R | 7A 7N 7V"\nbase = "7R"\nmeta = {vaciar = true}'
    driver = launch(lesson_of(f'{step}\nsolucion = "4-7R | 7A 7N 7V"'))
    driver.drag(driver.at(*driver.in_rack("7R")), driver.at(*driver.on_table("7N")))
    assert is_cheered(driver)


def test_a_restart_continues_in_mid_move(launch):
    driver = launch("tercias")
    answer_rightly(driver)
    go_on(driver)
    driver.drag(driver.at(*driver.in_rack("6R")), driver.new_row)
    driver = launch()
    assert "Sigue: tercias" in driver.text
    driver.press("Continuar")
    assert (driver.table, driver.rack) == ("6R", "6N 6N 6V")


def test_no_lesson_is_locked_and_the_rulebooks_last_leads_to_a_game(launch):
    driver = launch()
    driver.press("La mesa")
    finish_lesson(driver)
    driver.key("back")
    assert "Sigue: tu primera partida" in driver.text


def test_a_finished_lesson_leads_to_the_next(launch):
    driver = launch("tercias")
    finish_lesson(driver)
    driver.press("Siguiente lección")
    assert driver.activity.lesson.id == "corridas"


def test_text_that_looks_like_markup_is_shown_as_it_is(launch):
    words = "[size=x] [/b] &bl; [color=]"
    options = f'{{texto = "{words}", correcta = true}}, {{texto = "No", correcta = false}}'
    driver = launch(lesson_of(f'tipo = "pregunta"\nopciones = [{options}]'))
    driver.draw()
    driver.press(words)
    assert is_cheered(driver)


def test_a_step_whose_solution_was_seen_earns_nothing_on_going_back_to_it(launch):
    options = '{texto = "Sí", correcta = true}, {texto = "No", correcta = false}'
    step = f'tipo = "pregunta"\nopciones = [{options}]'
    lesson = lesson_of(step + '\n[[paso]]\nid = "fin"\ntipo = "explicacion"\ntexto = "Fin."')
    launch(lesson).press_each("Ver solución", "Siguiente")
    driver = launch(lesson)
    driver.press_each("Anterior", "Sí", "Siguiente", "Siguiente")
    assert "★☆☆" in driver.text
    driver.press_each("Repetir la lección", "Sí", "Siguiente", "Siguiente")
    assert "★★★" in driver.text


def test_house_rules_show_neither_in_a_step_nor_in_its_rules_sheet_but_at_the_end(launch, course):
    driver, lesson = launch(), course.find("bajada")
    driver.app.context.settings.rules = INTERNACIONAL
    driver.open_step(lesson, lesson.steps[0])
    assert "de 25" in driver.text and "30" not in driver.text
    driver.press("Reglas")
    assert "25 puntos" in driver.text and "30" not in driver.text
    driver.open_step(lesson, lesson.steps[-1])
    finish_lesson(driver)
    assert "La bajada inicial pide 30 puntos." in driver.text
