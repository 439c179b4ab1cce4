import tomllib

import pytest

from tests.support.family import begin_lesson, make_play, write
from tests.support.playing import answer_rightly, enter_position, finish_lesson
from tests.support.tiles import CASES
from tutor.course.reader import read_lesson
from tutor.course.source import load_source
from tutor.storage.own_lessons import OwnLessons

LESSON = CASES / "leccion.toml"
SUBTLE = """
formato = 1  # arriba
id = "fina"
titulo = "Fina"
minutos = 7

# sobre la primera
[[paso]]
id = "uno"
tipo = "jugada"
texto = "Baja el siete."  # al lado
mesa = "4-6 azul"
base = "7A 8A C"
pistas = ["Una", "Otra"]
ayudas = false
dedo = "tocar"
[paso.meta]
bajar = "7A"
guardar = "C"

# sobre la segunda
[[paso]]
id = "dos"
tipo = "pregunta"
texto = "¿Cuál?"
reglas = ["R6"]
mesa = "1-3R"
rotulos = ["Una fila"]
[[paso.opciones]]
texto = "Esta"  # dentro
correcta = true
[[paso.opciones]]
texto = "Aquella"
porque = "No."
"""


def stored(driver):
    (own,) = OwnLessons(driver.store.database).all()
    assert read_lesson(own.source).mistakes == []
    return own.source.decode()


@pytest.fixture
def editing(launch, tmp_path):
    driver = launch()
    (tmp_path / "fina.toml").write_text(SUBTLE, "utf-8")
    driver.drop(tmp_path / "fina.toml")
    driver.press_each("Volver", "Editar")
    return driver


def test_a_lesson_of_each_kind_is_made_reordered_tried_and_taken(launch):
    driver = launch()
    begin_lesson(driver, "Tarea")
    make_play(driver, "3-7A", "5A")
    driver.press_each("Guardar el paso", "Agregar un paso", "Contestar una pregunta")
    write(driver, "Escribir", "¿Qué sigue del 13?")
    for answer in ("El 1", "Nada"):
        write(driver, "Agregar respuesta", answer)
    write(driver, "Por qué", "La corrida no da la vuelta.")
    driver.press("Guardar el paso")
    assert "Falta marcar cuál respuesta es la correcta" in driver.text
    driver.press("Entendido")
    driver.press_last("Marcar correcta")
    driver.press_each("Probar", "El 1")
    assert "La corrida no da la vuelta." in driver.text
    driver.press_each("Volver", "Guardar el paso", "Agregar un paso", "Leer una explicación")
    write(driver, "Escribir", "Esto **no** vale.\nMira.")
    driver.press("Poner fichas")
    enter_position(driver, "12R 13R 1R", "")
    driver.press_each("Listo", "Guardar el paso")
    driver.press_last("Antes")
    driver.press_each("Antes", "Probar")
    assert "Esto no vale.\nMira." in driver.text and driver.table == "12R 13R 1R"
    driver.press("Siguiente")
    answer_rightly(driver)
    assert driver.store.lessons.all() == {}
    driver = launch()
    driver.go("Mis lecciones", "Abrir")
    assert [step.name for step in driver.activity.lesson.steps] == [
        "explicacion",
        "jugada",
        "pregunta",
    ]
    finish_lesson(driver)
    assert "★★★" in driver.text


def test_editing_changes_only_what_was_changed(editing):
    driver, wanted = editing, tomllib.loads(SUBTLE)
    driver.press("Cambiar")
    assert "✓ La que ya tenía" in driver.buttons
    write(driver, "Cambiar el texto", "Baja tu {7A}.")
    driver.press_last("Cambiar el texto")
    driver.type("Nueva")
    driver.press("Guardar el paso")
    driver.press_last("Cambiar")
    write(driver, "Agregar respuesta", "Ninguna")
    driver.press_each("Guardar el paso", "Después")
    write(driver, "Título", "Más fina")
    first, second = wanted["paso"]
    first |= {"texto": "Baja tu {7A}.", "pistas": ["Nueva", "Otra"]}
    second["opciones"].append({"texto": "Ninguna"})
    text = stored(driver)
    assert tomllib.loads(text) == wanted | {"titulo": "Más fina", "paso": [second, first]}
    assert all(comment in text for comment in ("# arriba", "# al lado", "# dentro"))
    assert '# sobre la primera\n[[paso]]\nid = "uno"' in text


def test_other_tiles_get_their_own_solution_and_a_change_that_breaks_a_key_is_refused(editing):
    driver = editing
    driver.press_each("Cambiar", "Cambiar las fichas")
    driver.tap_pieces(driver.in_rack("8A"))
    driver.press_each("Listo", "Guardar el paso")
    assert tomllib.loads(stored(driver))["paso"][0]["solucion"] == ["4A 5A 6A 7A"]
    before = stored(driver)
    driver.press_last("Cambiar")
    driver.press_each("Cambiar las fichas", "★ Comodín", "Otro juego", "★ Comodín")
    driver.press_each("Listo", "Guardar el paso")
    assert "Así no se puede guardar" in driver.text and stored(driver) == before
    driver.press_each("Entendido", "Volver")
    assert "con cambios sin guardar" in driver.text
    driver.press_last("Cambiar")
    driver.press_each("Descartar", "Sí, descartar")
    assert "sin guardar" not in driver.text


def test_every_kind_of_step_keeps_its_keys_when_its_text_changes(launch):
    driver, wanted = launch(), load_source(LESSON.read_bytes()).data
    driver.drop(LESSON)
    driver.press_each("Volver", "Editar")
    for index, step in enumerate(wanted["paso"]):
        driver.tap(driver.aim_at([b for b in driver.all_buttons if b.name == "Cambiar"][index]))
        step["texto"] = f"Texto {index}"
        write(driver, "Cambiar el texto", step["texto"])
        driver.press("Guardar el paso")
    assert tomllib.loads(stored(driver)) == wanted


def test_a_lesson_whose_steps_are_all_deleted_can_be_filled_again(editing):
    driver = editing
    for _step in range(2):
        driver.press_each("Borrar", "Sí, borrar")
    driver.press("Volver")
    assert "Fina\nTodavía no tiene pasos" in driver.text
    driver.press("Editar")
    make_play(driver, "3-7A", "5A")
    driver.press("Guardar el paso")
    assert "minutos = 7" in stored(driver)
