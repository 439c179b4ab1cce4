from tests.support.family import begin_lesson, make_play
from tests.support.playing import answer_rightly, finish_lesson
from tests.support.tiles import CASES

LESSON = CASES / "leccion.toml"
PROMPT = 'Parte "la" corrida \\ [b]ya 🙂'


def test_a_puzzle_is_made_exported_imported_and_solved(launch):
    driver = launch()
    begin_lesson(driver, "Tarea: 3° B")
    make_play(driver, "3-7A", "5A")
    assert "es de nivel 2 de 5. Técnicas: partir corridas." in driver.text
    driver.press("Formar una tercia")
    assert "No tiene solución." in driver.text
    assert "Guardar el paso" not in driver.buttons
    driver.press_each("Vaciar la base", "Cambiar el texto")
    driver.type(PROMPT)
    driver.press("Guardar el paso")
    make_play(driver, "3-7A", "5A")
    driver.press_each("Bajar algo", "Guardar el paso", "Volver")
    assert "2 pasos" in driver.text
    driver.press_each("Exportar", "Guardar aquí")

    driver = launch(folder="the pupil's")
    driver.press_each("En familia", "Mis lecciones", "Importar", "leccion-tarea-3-b.toml")
    assert PROMPT in driver.text
    finish_lesson(driver)
    assert "★★★" in driver.text


def test_a_dropped_file_opens_and_then_stands_under_my_lessons(launch):
    driver = launch()
    driver.drop(LESSON)
    title = driver.activity.title
    answer_rightly(driver)
    driver.press("Siguiente")
    driver = launch()
    driver.press_each("En familia", "Mis lecciones")
    assert title in driver.text
    driver.press("Abrir")
    assert "Paso 2 de" in driver.text
    driver.press_each("Volver", "Borrar", "Sí, borrar")
    assert title not in driver.text


def test_the_home_screen_goes_on_with_a_teachers_lesson_while_there_is_one(launch):
    driver = launch()
    driver.drop(LESSON)
    title = driver.activity.title
    driver.press("Siguiente")
    driver = launch()
    driver.press("Continuar")
    assert title in driver.text and "Paso 2 de" in driver.text
    driver.press_each("Volver", "En familia", "Mis lecciones", "Borrar", "Sí, borrar")
    driver.go_home()
    assert "Empezar" in driver.buttons


def test_a_broken_file_tells_every_mistake_and_spoils_nothing(launch, tmp_path):
    driver = launch()
    driver.drop(LESSON)
    broken = tmp_path / "rota.toml"
    broken.write_text(LESSON.read_text("utf-8").replace('"elegir"', '"elejir"'), "utf-8")
    driver.drop(broken)
    assert "Línea " in driver.text and "¿Quisiste decir «elegir»?" in driver.text
    driver.drop(tmp_path)
    assert "No pude abrir" in driver.text
    driver.go_home()
    driver.press_each("En familia", "Mis lecciones", "Abrir")
    assert "Paso 1 de" in driver.text


def test_an_import_never_replaces_what_was_made_in_the_editor(launch, tmp_path):
    driver = launch()
    begin_lesson(driver, "Tarea")
    make_play(driver, "3-7A", "5A")
    driver.press("Guardar el paso")
    other = tmp_path / "otra.toml"
    step = '[[paso]]\nid = "a"\ntipo = "explicacion"\ntexto = "Hola"'
    other.write_text(f'formato = 1\nid = "tarea"\ntitulo = "Ajena"\n{step}')
    driver.drop(other)
    driver.key("back")
    assert "Tarea" in driver.text and "Ajena" in driver.text


def test_pages_to_print_never_replace_a_file(launch, tmp_path):
    (tmp_path / "reglas.html").write_text("mío")
    driver = launch()
    driver.press_each("Reglas", "Imprimir", "Guardar aquí")
    assert (tmp_path / "reglas.html").read_text() == "mío"
    assert "25 puntos o más" in (tmp_path / "reglas-2.html").read_text("utf-8")
    driver.go_home()
    driver.press_each("Practicar", "Por técnica", "Hoja para imprimir")
    driver.press_each("Guardar para imprimir", "Guardar aquí")
    assert (tmp_path / "hoja-ejercicios-de-rummy.html").read_text("utf-8").count("<section") == 16
