"""Lesson files as people save them, and as nobody should."""

import unicodedata
from random import Random

import pytest

from tests.support.tiles import CASES
from tutor.course.reader import read_lesson
from tutor.course.source import LARGEST_FILE

TEXT = (CASES / "leccion.toml").read_text("utf-8")
SAVED = {
    "BOM": TEXT.encode("utf-8-sig"),
    "Windows-1252": TEXT.encode("cp1252"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 with no BOM": TEXT.encode("utf-16-be"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "decomposed accents": unicodedata.normalize("NFD", TEXT).encode(),
    "accents and capitals": TEXT.replace('"explicacion"', '"Explicación"')
    .replace('"jugada"', '"JUGADA "')
    .encode(),
    "odd spaces": TEXT.replace(" = ", "\u00a0=\u2009").replace("\n[[", "\n\u200b\t[[").encode(),
}
HEAD = 'formato = 1\nid = "x"\ntitulo = "X"\n'
STEP = '[[paso]]\nid = "p{n}"\ntipo = "explicacion"\ntexto = "Hola"\n'
REFUSED = {
    "vacío": b" \n",
    "No es un archivo de texto": bytes(range(256)) * 4,
    "más de 1 MB": b"#" * (LARGEST_FILE + 1),
    "una dentro de otra": b"a = " + b"[\n" * 200_000,
    "comillas curvas": TEXT.replace('"jugada"', "“jugada”").encode(),
    "Esta línea es demasiado larga": b"a." * 400_000 + b"a = 1",
    "más de 300 pasos": (HEAD + "".join(STEP.format(n=n) for n in range(301))).encode(),
    "más de 150 letras": (HEAD.replace("X", "X" * 151) + STEP.format(n=1)).encode(),
    "No cabe en la mesa": (HEAD + STEP.format(n=1) + f"mesa = {['1R'] * 41}").encode(),
    "más de 2000 letras": (HEAD + STEP.format(n=1).replace("Hola", "Hola " * 401)).encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_it_is_the_same_lesson(way):
    assert SAVED[way] != TEXT.encode()
    assert read_lesson(SAVED[way]) == read_lesson(TEXT.encode())


@pytest.mark.parametrize("cause", REFUSED)
def test_it_is_refused_with_its_cause(cause):
    assert cause in read_lesson(REFUSED[cause]).mistakes[0].message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
def test_no_title_is_garbled(encoding):
    rng, parts = Random(1), ["MAMÁ ", "ñu", "¿", "ÉL", "“", "–", "7♥", "★", "😀", "1-3", "sí"]
    for _case in range(100):
        title = "".join(rng.choices(parts, k=rng.randint(1, 6))).encode(encoding, "ignore")
        # With no other accent in the file, Windows' bytes for "í–“" would be valid UTF-8 too.
        step = STEP.format(n=1).replace("Hola", "Lección")
        text = HEAD.replace("X", f"X{title.decode(encoding)}") + step
        read = read_lesson(text.encode(encoding)).lesson.title
        assert read == f"X{title.decode(encoding)}".strip()
