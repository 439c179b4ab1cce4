import codecs

import pytest

from tests.support.tiles import CASES
from tutor.course.reader import read_lesson

TEACHERS = (CASES / "leccion.toml").read_text("utf-8")
HEAD = 'formato = 1\nid = "x"\ntitulo = "X"\n\n[[paso]]\nid = "uno"\ntexto = "Hola."\n'  # 7 lines
PUZZLE = 'tipo = "jugada"\nmesa = "4-6R"\n'
GAME = 'tipo = "partida"\nmesa = "4-6R"\n'


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + TEACHERS.encode(),
        TEACHERS.encode("cp1252"),
        TEACHERS.encode("utf-16"),
        TEACHERS.replace("\n", "\r\n").encode(),
        TEACHERS.replace('"explicacion"', '"Explicación"').encode(),
        TEACHERS.replace(" = ", "\xa0=\xa0").encode(),
    ],
    ids=["bom", "windows", "utf-16", "crlf", "accents", "odd spaces"],
)
def test_files_as_people_save_them_give_the_same_lesson(content):
    report = read_lesson(content)
    assert report.mistakes == []
    assert report.lesson == read_lesson(TEACHERS.encode()).lesson


@pytest.mark.parametrize(
    ("step", "line", "words"),
    [
        ('tipo = "eligir"', 8, "¿Quisiste decir «elegir»?"),
        ('tipo = "explicacion"\nmeza = "1-3R"', 9, "¿Quisiste decir «mesa»?"),
        ("tipo = “explicacion”", 8, "comillas curvas"),
        ('tipo = "explicacion', 8, "comillas"),
        ('tipo = "explicacion"\nmesa = "7R 7R 7R"', 9, "más de dos"),
        ('tipo = "explicacion"\nmesa = "14R"', 9, "«14R»"),
        ('tipo = "explicacion"\nreglas = ["R18"]', 9, "No existe la regla"),
        ('tipo = "explicacion"\nexito = "El {14R}."', 9, "no es una ficha"),
        ('tipo = "elegir"\nfichas = "1R 2R"\nrespuesta = "3R"', 10, "no está en «fichas»"),
        ('tipo = "numero"\nrespuesta = "3"', 9, "un número entero"),
        ('tipo = "pregunta"\nopciones = [{texto = "a"}, {texto = "b"}]', 9, "Ninguna opción"),
        ('tipo = "jugada"\nmesa = "4R 6R"\nbase = "5R"\nmeta = {vaciar = true}', 9, "no vale"),
        (PUZZLE + 'base = "9R"\nmeta = {vaciar = true}', 11, "no se puede cumplir"),
        (PUZZLE + 'base = "7R"\nmeta = {tomar = true}', 11, "sí hay jugada"),
        (PUZZLE + 'base = "7R"\nmeta = {juego = "corrida"}', 11, "no se puede cumplir"),
        (PUZZLE + 'base = "3R 7R"\nmeta = {vaciar = true}\nsolucion = "4-7R"', 12, "no sirve"),
        ('tipo = "explicacion"\nescena = "revolber"', 9, "¿Quisiste decir «revolver»?"),
        ('tipo = "explicacion"\nescena = "monton"\nmesa = "1R"', 9, "va sin fichas"),
        ('tipo = "explicacion"\nescena = "lugares"\nrotulos = ["Tú"]', 10, "cuatro rótulos"),
        (PUZZLE + 'base = "7R"\nmeta = {vaciar = true}\nhueco = "9R"', 12, "completa una fila"),
        (PUZZLE + 'base = "7R"\nmeta = {vaciar = true}\npuestas = "9R"', 12, "no está en la base"),
        (GAME + 'base = "13N"\nrival = "7R"\nmonton = "1A"', 10, "No encontré cómo ganar"),
        (GAME + 'base = "4R"\nrival = "4R"', 11, "más de dos"),
        (GAME + 'base = "7R"\nrival = "1A"\nbot = "Toño"', 12, "«principiante»"),
        ('tipo = "explicacion"\n[[paso]]\nid = "uno"\ntexto = "a"\ntipo = "explicacion"', 10, "id"),
    ],
)
def test_a_mistake_is_told_with_its_line(step, line, words):
    mistakes = read_lesson((HEAD + step).encode()).mistakes
    assert {mistake.line for mistake in mistakes} == {line}
    assert words in mistakes[0].message


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "vacío"),
        (bytes(range(256)), "No es un archivo de texto"),
        (b"a = " + b"[" * 100_000, "demasiad"),
        (b" " * 1_000_001, "1 MB"),
        (TEACHERS.replace("formato = 1", "formato = 2").encode(), "no el 2"),
    ],
    ids=["empty", "binary", "nested", "huge", "newer"],
)
def test_what_is_no_lesson_is_refused_with_its_cause(content, words):
    assert words in read_lesson(content).mistakes[0].message
