"""A lesson is read as it was meant, or refused at the right line."""

import pytest

from tests.support.tiles import CASES, table
from tutor.course import writer
from tutor.course.reader import read_lesson, read_stored_lesson

FAULTS = CASES / "faults"
TEACHERS = (CASES / "leccion.toml").read_text("utf-8")
HEAD = 'formato = 1\nid = "x"\ntitulo = "X"\n'
STEP = '[[paso]]\nid = "a"\ntexto = "Hola."\n'
INLINE = 'paso = [\n  {id = "a", tipo = "explicacion", texto = "Hola."},\n'


@pytest.mark.parametrize(
    "text",
    [
        (FAULTS / "un-Paso.toml").read_text("utf-8"),
        TEACHERS.replace("[[paso]]", '[[ "PASO" ]]', 3),
        TEACHERS.replace("titulo", "Título").replace("solucion =", "Solución ="),
        TEACHERS.replace("meta = { abrir = true }", "Meta.ABRIR = true"),
        TEACHERS.replace("{ texto", "{ Texto"),
        TEACHERS.replace("[[paso]]", "\u200e[[paso]]\u202c").replace("10A", "1\u200f0A"),
    ],
    ids=range(6),
)
def test_keys_in_any_case_and_direction_marks_give_the_same_lesson(text):
    assert read_lesson(text.encode()) == read_lesson(TEACHERS.encode())


@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("dos-textos.toml", 37, "«texto» ya se había escrito"),
        ("clasificar-vacia.toml", 9, "«juegos» está vacío"),
        ("opciones-repetidas.toml", 11, "Otra opción ya dice lo mismo"),
    ],
)
def test_a_file_that_would_be_misread_is_refused_but_opens_if_stored(name, line, words):
    content = (FAULTS / name).read_bytes()
    report = read_lesson(content)
    ((found, message),) = report.mistakes
    assert found == line and words in message
    assert len(read_stored_lesson(content).steps) == report.steps


def test_a_stored_lesson_that_needs_hyphens_read_as_ranges_still_opens():
    content = (HEAD + STEP + 'tipo = "demostracion"\nmesa = "1-3-5R"\nbase = "6R"').encode()
    assert read_lesson(content).mistakes
    assert read_stored_lesson(content).steps[0].table == table("1-5R")


@pytest.mark.parametrize(
    "text",
    [
        STEP + 'tipo = "explicacion"\n[[Paso]]\nid = "b"\ntexto = "a"\ntipo = "nada" #!',
        INLINE + '  {id = "b", tipo = "nada", texto = "a"}, #!\n]',
        STEP + 'tipo = "explicacion"\nexito = "\'\'\'"\nmesa = "14R" #!\npistas = "\'\'\'"',
        STEP + 'tipo = "explicacion"\nexito = "a # \\"b"\npistas = """\n[[paso]]\n"""\nmesa = 3 #!',
        STEP + 'tipo = "explicacion"\nmesa = [\n"1-3R",\n"14R", #!\n]',
        STEP + 'tipo = "explicacion"\npistas = [\n"Una.", # ]\n"El {14R}.", #!\n]',
        STEP
        + 'tipo = "pregunta"\nopciones = [\n{texto = "a", correcta = true},\n{texto = 1}, #!\n]',
        STEP + 'tipo = "pregunta"\n[[paso.opciones]]\ntexto = "Sí"\ncorrecta = true\n'
        '[[Paso.Opciones]]\ntexto = " **sí**" #!',
        STEP + 'tipo = "jugada"\nbase = "1-3R"\n[paso.meta]\nvaciar = true\nfichas = "3" #!',
        STEP + 'tipo = "jugada"\nbase = "1-3R"\nmeta = {vaciar = true, Vaciar = false} #!',
        STEP + 'tipo = "elegir"\nfichas = "1R 2R"\nrespuesta = [" | "] #!',
        STEP + 'tipo = "numero"\nbajada_de = [""] #!',
        STEP + 'tipo = "elegir"\nfichas = "1R 2R"\nrespuesta = "1R"\n'
        '[paso.porque]\n2R = "a"\n"2 rojo" = "b" #!',
        STEP + 'tipo = "explicacion"\nmesa = "1-3 verde"\nbase = "4 amarillo" #!',
    ],
    ids=range(14),
)
def test_a_mistake_is_told_at_the_marked_line(text):
    lines = (HEAD + text).split("\n")
    marked = next(number for number, line in enumerate(lines, 1) if line.endswith("#!"))
    assert {mistake.line for mistake in read_lesson((HEAD + text).encode()).mistakes} == {marked}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"```toml\n{TEACHERS}```", "bloque de código"),
        (f"Aquí está tu lección:\n```\n{TEACHERS}```", "bloque de código"),
        ("{\\rtf1\\ansi\n" + TEACHERS.replace("\n", "\\par\n") + "}", "RTF"),
    ],
    ids=range(3),
)
def test_a_wrapped_lesson_gets_one_message(text, cause):
    ((_line, message),) = read_lesson(text.encode()).mistakes
    assert cause in message


@pytest.mark.parametrize(
    "text",
    [HEAD + INLINE + "]", HEAD + STEP.replace("paso", "Paso") + 'tipo = "explicacion" # mío'],
    ids=["inline", "capitals"],
)
def test_the_editor_adds_to_a_lesson_however_it_is_written(text):
    prompt = 'Di "sí" \\ \x7f 🙂'
    keys = {"id": "b", "tipo": "jugada", "texto": prompt, "base": "1-3R", "meta": {"vaciar": True}}
    longer = writer.Manuscript.of(text.encode("cp1252")).with_keys(1, keys).source
    report = read_lesson(longer)
    assert (report.mistakes, report.lesson.steps[1].text) == ([], prompt)
    assert writer.EDITOR_MARK in longer and ("# mío" in longer.decode()) == ("# mío" in text)
