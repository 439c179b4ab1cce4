from tests.support.playing import answer_rightly, answer_wrongly, ask_for_hint
from tutor.moves.move import Technique


def test_exercises_follow_one_another_and_fill_the_picture(launch):
    driver = launch()
    driver.press_each("Practicar", "Por técnica", "Agregar")
    for _exercise in range(6):
        assert driver.activity.exercise.technique is Technique.ADD
        answer_rightly(driver)
        driver.press("Siguiente")
    driver.key("back")
    assert "Agregar\n✓ Lo dominas" in driver.text
    assert "seguir con Agregar" not in driver.text


def test_the_next_exercise_is_made_before_it_is_asked_for(launch, monkeypatch):
    driver = launch()
    driver.press_each("Practicar", "Por técnica", "5", "Practicar de todo")
    first = driver.activity.exercise
    driver.wait(0)
    monkeypatch.setattr(
        "tutor.activity.learn.exercises.make_while_watched", lambda *_arguments: first
    )
    driver.press("Otro")
    assert driver.activity.exercise != first
    assert "nivel 5" in driver.text


def test_an_exercise_that_needed_a_hint_comes_back_later_each_time(launch):
    driver = launch()
    driver.press_each("Practicar", "Por técnica", "Partir corridas")
    missed = driver.activity.exercise
    ask_for_hint(driver)
    answer_rightly(driver)
    for days, is_back in ((0, False), (1, True), (0, False), (2, False), (1, True)):
        driver.skip_days(days)
        driver.press("Siguiente")
        assert (driver.activity.exercise == missed) == is_back
        answer_rightly(driver)


def test_a_restart_returns_to_the_half_made_exercise(launch):
    driver = launch()
    driver.press_each("Practicar", "Por técnica", "Practicar de todo")
    driver.drag(driver.at(driver.layout.scene.rack.pieces[0]), driver.new_row)
    before = driver.table, driver.rack
    driver = launch(seed=1)
    driver.press_each("Practicar", "Por técnica", "Practicar de todo")
    assert (driver.table, driver.rack) == before


def sit_exam(driver, is_missed):
    run, asked = driver.activity, []
    while not run.is_finished:
        assert not {"Pista", "Ver solución", "Reglas"} & set(driver.buttons)
        asked.append(run.topic.id)
        (answer_wrongly if is_missed(run.topic) else answer_rightly)(driver)
        assert not {"Revisar", "Tercia", "Sí se vale", "No se vale"} & set(driver.buttons)
        driver.press("Siguiente")
        if not run.is_finished and not run.attempt.step.is_interactive:
            asked.append(driver.text)
            driver.press("Siguiente")
    return asked


def test_the_exam_sends_misses_to_their_lessons_and_a_pass_earns_a_diploma(launch, tmp_path):
    driver = launch()
    driver.press_each("Todo el curso", "Examen", "Empezar el examen")
    asked = sit_exam(driver, lambda topic: topic.id in ("bastan_25", "partir"))
    assert "Esta es la regla" in asked[asked.index("bastan_25") + 1]
    assert (asked.count("bastan_25"), asked.count("partir")) == (2, 1)
    assert "Acertaste 39 de 41." in driver.text
    assert "Ver mi diploma" not in driver.buttons
    driver.press("Jugadas que engañan")
    assert driver.activity.lesson.id == "jugadas"
    driver.key("back")
    driver.press("Intentar lo que falta")
    assert sorted(sit_exam(driver, lambda topic: topic.id == "partir")) == ["bastan_25", "partir"]
    driver.press("Ver mi diploma")
    driver.type("<b>Ana & **{7R}**")
    assert "<b>Ana & **{7R}**" in driver.text
    driver.press_each("Guardar para imprimir", "Guardar aquí")
    page = (tmp_path / "diploma-b-ana-7r.html").read_text("utf-8")
    assert "&lt;b&gt;Ana &amp; **{7R}**" in page and "40 aciertos de 41" in page


def test_a_restart_gives_no_second_try_in_the_exam(launch):
    driver = launch()
    driver.press_each("Todo el curso", "Examen", "Empezar el examen")
    answer_wrongly(driver)
    driver = launch(seed=1)
    driver.press_each("Todo el curso", "Examen", "Continuar")
    assert "Paso 2 de 42" in driver.text
