"""Flags, keys and lessons as people type them."""

import json

import pytest

from tutor import __version__
from tutor.course.reader import read_stored_lesson
from tutor.rules.notation import format_table, format_tiles

LESSON = """formato = 1
id = "x"
titulo = "X"
# Un comentario 🎈
[[paso]]
id = "a"
tipo = "explicacion"
"""


def test_the_version_is_printed(run):
    assert run("--version") == (0, f"rummy-tutor {__version__}\n", "")


@pytest.mark.parametrize(
    ("flag", "typed", "words"),
    [
        ("--base", "3y 4r 5r", ["«3y»", "amarillo", "la palabra «y»"]),
        ("--base", "1j 2R 3R", ["«1j»", "comodín", "inicial de un color"]),
        ("--base", "1 joker, 5 rojo", ["«1 joker»", "cuántas fichas", "es una ficha"]),
        ("--base", "♥9 ♥10 ♥J", ["«♥J»", "comodín", "jota"]),
        ("--mesa", "1R 2R 3R - 7R 8R 9R", ["«3R - 7R»", "serie", "separa"]),
        ("--mesa", "* 4R 5R 6R\n* 7A 8A 9A", ["comodín", "lista"]),
        ("--mesa", "1- 4R 5R 6R\n2- 7A 8A 9A", ["es una ficha", "lista"]),
        ("--mesa", "1R 2R 3R, 7A 7N 7V", ["«3R, 7A»", "La coma"]),
        ("--mesa", "1R, 2R, 3R, 7A, 7N, 7V", ["La coma"]),
    ],
)
def test_a_refusal_quotes_the_words_and_names_both_readings(run, flag, typed, words):
    given = {"--base": "13N", flag: typed}
    status, out, err = run("resolver", *(part for pair in given.items() for part in pair))
    assert (status, out) == (2, "") and all(each in err for each in words), err


def test_a_rack_may_have_commas_between_its_melds_and_a_coloured_joker(run):
    (answer,) = run("resolver", "--json", "--base", "7A 7N 7V, 5R 6R comodín negro").objects
    assert answer["fichas"] == 6


@pytest.mark.parametrize(
    "arguments",
    [
        ("resolver", "--base", "4R", "--mesa", "1-3R", "--mesa", "7-9A"),
        ("resolver", "--base", "4R", "--base=5R"),
        ("resolver", "--base", "4R", "--reglas", "internacional", "--reglas", "bajada=50"),
        ("resolver", "--lote", "uno", "--lote", "dos"),
        ("arbitro", "--base", "1-6R", "--jugada", "1-3R", "--jugada", "4-6R"),
        ("simular", "--bots", "experto,experto", "--bots", "avanzado,avanzado"),
    ],
)
def test_a_flag_that_holds_several_things_is_refused_twice(run, arguments):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "") and "aparece más de una vez" in err


def test_any_other_flag_overrides_itself_and_says_so(run):
    status, out, err = run("ejercicios", "--json", "--nivel=1", "--cantidad=3", "--cantidad=1")
    assert (status, len(out.splitlines())) == (0, 1) and "--cantidad aparece más de una vez" in err


def test_an_ignored_key_is_named_once_and_changes_no_answer(run, tmp_path):
    lines = [{"meza": "1-3R", "base": "4R"}, {"meza": "", "regla": "x", "base": "1-3R"}]
    (tmp_path / "lote").write_text("\n".join(map(json.dumps, lines)))
    result = run("resolver", "--lote", tmp_path / "lote")
    assert (result.status, [each["fichas"] for each in result.objects]) == (0, [0, 3])
    first, second = result.err.splitlines()
    assert "«meza» de la línea 1" in first and "¿Quisiste decir «mesa»?" in first
    assert "«regla» de la línea 2" in second and "¿Quisiste decir «reglas»?" in second


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("árbitro --base 1-3R --jugada 1-3R", "arbitro --base 1-3R --jugada 1-3R"),
        ("--idioma es Árbitro --Base=1-3R --jugada 1-3R", "arbitro --base 1-3R --jugada 1-3R"),
        (
            "resolver --rápido --meta Puntos --base 1-3R",
            "resolver --rapido --meta puntos --base 1-3R",
        ),
        (
            "ejercicios --técnica comodín --cantidad 1 --semilla 1",
            "ejercicios --tecnica comodin --cantidad 1 --semilla 1",
        ),
    ],
)
def test_accents_and_capitals_do_not_count_in_a_name(run, typed, plain):
    result = run(*typed.split())
    assert result.status == 0 and result == run(*plain.split())


def test_a_files_name_keeps_its_accents(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Árbitro").write_text(LESSON + 'texto = "Hola."', "utf-8")
    assert run("revisar", "Árbitro").status == 0


@pytest.mark.parametrize(
    ("text", "warned"),
    [
        ('"¡Bien! 🎉"', [(8, "🎉")]),
        ('"""\nUno.\n👍 y 漢"""', [(10, "👍"), (10, "漢")]),
        ('"\\U0001F389"', [(8, "🎉")]),
        ('"¿Ñandú? ♥ → ★ «sí» — ✓"', []),
    ],
)
def test_revisar_warns_of_what_cannot_be_drawn_and_passes(run, tmp_path, text, warned):
    (tmp_path / "x.toml").write_text(f"{LESSON}texto = {text}", "utf-8")
    result = run("revisar", "--json", tmp_path / "x.toml")
    (report,) = result.objects
    found = [(each["linea"], each["mensaje"].partition("«")[2][0]) for each in report["avisos"]]
    assert (result.status, report["errores"], found) == (0, [], warned)
    assert run("revisar", tmp_path / "x.toml").out.count("Aviso: ") == len(warned)


def test_the_course_has_nothing_that_cannot_be_drawn(run):
    assert not any(report["avisos"] for report in run("revisar", "--json").objects)


@pytest.mark.parametrize(
    ("table", "as_it_was"),
    [
        ("1R 2R 3R - 5R 6R 7R", "1R 2R 3R 4R 5R 6R 7R"),
        ("4R 5R 6R, 7A 7N 7V", "4R 5R 6R 7A 7N 7V"),
        ("4R-5R-7R | 9 10 J azul", "4R 5R 7R | 9A 10A C"),
    ],
)
def test_a_lesson_that_a_release_took_is_refused_now_but_opens_if_stored(
    run, tmp_path, table, as_it_was
):
    text = f'{LESSON}texto = "Hola."\nmesa = "{table}"\nbase = "11y 12n"'
    (tmp_path / "x.toml").write_text(text, "utf-8")
    (report,) = run("revisar", "--json", tmp_path / "x.toml").objects
    assert [each["linea"] for each in report["errores"]] == [9, 10]
    (step,) = read_stored_lesson(text.encode()).steps
    assert (format_table(step.table), format_tiles(step.rack)) == (as_it_was, "11N 12N")
