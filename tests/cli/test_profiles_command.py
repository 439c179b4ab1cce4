import csv
import io
import unicodedata

import pytest

from tests.support.faults import full_disk, posix_only
from tests.support.tiles import FORMATS

NAMES = ["Ana Pérez", "Íñigo O'Farril", "=1+1", "[b]", "Ana Pérez", "María-José de la O"]
PROFILES = [*NAMES[:4], "Ana Pérez 2", NAMES[5]]


def lines(pattern, *head):
    return "\n".join([*head, *(pattern.format(n=n, name=name) for n, name in enumerate(NAMES, 1))])


LISTS = {
    "plain": lines("{name}"),
    "blank lines": lines("  {name} \n", ""),
    "header": lines("{name}", "NOMBRE COMPLETO"),
    "title and header": lines("{name}", "Primaria Benito Juárez", "", "Nombre del alumno(a)"),
    "quoted": lines('"{name}"', '"Nombre"'),
    "commas": lines("{n},{name},3B", "No.,Nombre,Grupo") + "\n,,\n,,",
    "semicolons": lines("{n};{name};Sra. López;9,5", "sep=;", "N°;Alumno;Nombre del tutor;Nota"),
    "tabs": lines("{n}\t{name}\t01/02/2018\tM\ta@b.mx"),
    "trailing commas": lines("{name},"),
    "message": lines("{n}) {name}", "[2/1/27, 10:05 a. m.] Maestra: Hola, va la lista:")
    + "\nGracias",
    "decomposed": unicodedata.normalize("NFD", lines("\u200e{name}").replace(" ", "\xa0")),
    "one line": "Van: " + ", ".join(NAMES[:-1]) + " y " + NAMES[-1] + ".",
    **{
        mark: lines(mark + "{name}")
        for mark in ("{n}. ", "{n}.- ", "{n} ", "{n}.\t", "- ", "* ", "•\t")
    },
}


@pytest.fixture
def perfiles(run, tmp_path):
    def command(*arguments, content=None):
        if content is not None:
            (tmp_path / "lista.csv").write_bytes(content)
            arguments += "--lista", tmp_path / "lista.csv"
        return run("perfiles", "--datos", tmp_path / "nueva" / "datos", *arguments)

    return command


@pytest.fixture
def names(run, tmp_path):
    folder = tmp_path / "nueva" / "datos"
    return lambda: [each["perfil"] for each in run("avance", "--datos", folder, "--json").objects]


@pytest.mark.parametrize("form", LISTS)
def test_a_list_reads_the_same_however_it_is_written(perfiles, names, form):
    assert perfiles(content=LISTS[form].encode()).status == 0
    assert names() == PROFILES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_list_reads_the_same_however_it_is_saved(perfiles, names, encoding, line_end):
    perfiles(content=LISTS["commas"].replace("\n", line_end).encode(encoding))
    assert names() == PROFILES


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Apellido paterno,Apellido materno,Nombre(s)\nPérez,Luna,Ana", ["Ana Pérez Luna"]),
        ("Pérez Luna, Ana\nSoto, Beto", ["Pérez Luna, Ana", "Soto, Beto"]),
        ('Nombre,Grupo\n"Soto, Beto",3B', ["Soto, Beto"]),
        ("Nombre\nSoto, Beto\nNombre\nAna", ["Soto, Beto", "Ana"]),
        ("Ana\tPérez\nBeto\tSoto", ["Ana Pérez", "Beto Soto"]),
        ("1;Ana 2;Soto;3° B;SOXA180201\n2;=1+1;Luna;3° B;M", ["Ana 2 Soto", "=1+1 Luna"]),
        ("Ana\nNina\nAlumno 1\nAlumno 2", ["Ana", "Nina", "Alumno 1", "Alumno 2"]),
        ("Ana;Alumna\nEva;Alumna\nLeo;Alumno\nTeo;Alumno", ["Ana", "Eva", "Leo", "Teo"]),
        ("3° B\nNiñas\nAna\nNiños\nBeto", ["Ana", "Beto"]),
        ("Apellido 1,Apellido 2,Nombre\nSoto,Luna,Ana", ["Ana Soto Luna"]),
        ("Ana,Beto,Caro", ["Ana", "Beto", "Caro"]),
        ("Ana\nana\nAna 2", ["Ana", "ana 3", "Ana 2"]),
        ("**Ana**\n{7R}\n<b>\n@luz\n+52", ["**Ana**", "{7R}", "<b>", "@luz", "+52"]),
    ],
)
def test_what_is_one_name(perfiles, names, text, expected):
    perfiles(content=text.encode())
    assert names() == expected


def test_the_same_list_again_makes_none_and_it_says_what_it_left(perfiles, names):
    first = perfiles(content=LISTS["message"].encode()).out
    assert "Creé 6 perfiles" in first and "«Ana Pérez 2»" in first and "«Gracias»" in first
    assert "No creé ningún perfil" in perfiles(content=LISTS["tabs"].encode()).out
    perfiles(content=f"{LISTS['plain']}\nAna Pérez".encode())
    assert names() == [*PROFILES, "Ana Pérez 3"]


def test_it_answers_in_json(perfiles):
    perfiles(content=b"Ana")
    profile = FORMATS / "2" / "perfil.rummy"
    assert perfiles("--json", "--importar", profile, content=b"Grupo 3B\nAna\nBeto").objects == [
        {"perfil": "Toñita", "resultado": "nuevo"},
        {"perfil": "Ana", "resultado": "igual"},
        {"perfil": "Beto", "resultado": "nuevo"},
        {"omitido": "Grupo 3B"},
    ]


def test_its_own_spreadsheet_keeps_names_as_text_and_reads_back(perfiles, run, tmp_path):
    perfiles(content=LISTS["plain"].encode())
    sheet = run("avance", "--datos", tmp_path / "nueva" / "datos", "--csv").out
    assert [row[0] for row in csv.reader(io.StringIO(sheet))][3:5] == ["'=1+1", "[b]"]
    assert "No creé ningún perfil" in perfiles(content=sheet.encode()).out


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "No encontré ningún nombre"),
        (b"Nombre\n1.\n2.", "No encontré ningún nombre"),
        (b"PK\x03\x04...", "Excel"),
        (b"{\\rtf1 Ana}", "RTF"),
        (bytes(range(256)), "No es un archivo de texto"),
        (b"Nombre\nAna\0\nBeto", "No es un archivo de texto"),
        (b"Ana\n" + b"x" * 61, "renglón 2"),
        (b'Ana\n"Beto\nCaro\n', "comillas"),
        (b"No,Nombre\n1,Soto, Beto", "más columnas"),
        (b"Ana\n" * 201, "201 nombres"),
        ((FORMATS / "2" / "perfil.rummy").read_bytes(), "--importar"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_list_names_its_cause_and_makes_nothing(perfiles, tmp_path, content, cause):
    result = perfiles(content=content)
    assert result.status == 2 and cause in result.err and not (tmp_path / "nueva").exists()


def test_a_bad_file_does_not_stop_the_others(perfiles, names, tmp_path):
    first, second = (FORMATS / version / "perfil.rummy" for version in "12")
    result = perfiles("--importar", first, tmp_path / "no.rummy", second, first)
    assert result.status == 2 and "no.rummy" in result.err and "no existe" in result.err
    assert "no trae nada nuevo" in result.out and names() == ["Toñita", "Toñita 2"]


@posix_only
def test_it_does_not_claim_what_it_could_not_save(perfiles, names, tmp_path):
    perfiles(content=b"Ana")
    (tmp_path / "otra.txt").write_text("Beto")
    with full_disk():
        result = perfiles("--lista", tmp_path / "otra.txt")
    assert (result.status, result.out) == (2, "") and "No pude guardar" in result.err
    assert names() == ["Ana"]
