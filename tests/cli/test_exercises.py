import re

import pytest


def test_the_same_seed_gives_the_same_exercises_and_their_solutions_are_legal(run):
    arguments = "ejercicios", "--nivel", 3, "--cantidad", 4, "--semilla", 7, "--json"
    made = run(*arguments).objects
    assert made == run(*arguments).objects and [each["nivel"] for each in made] == [3] * 4
    for each in made:
        turn = "--mesa", each["mesa"], "--base", each["base"], "--jugada", each["solucion"]
        assert run("arbitro", *turn).status == 0


def test_an_opening_is_asked_of_a_player_who_has_not_opened(run):
    (made,) = run("ejercicios", "--tecnica", "Bajada", "--cantidad", 1, "--json").objects
    assert (made["bajado"], made["tecnicas"]) == (False, ["bajada"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--nivel", 1, "--tecnica", "partir"), "no tiene nivel 1"),
        (("--nivel", 3, "--tecnica", "agregar"), "no tiene nivel 3"),
        (("--dia", "2027-02-30"), "no es una fecha"),
        (("--dia", "2027-03-01", "--nivel", 2), "igual para todos"),
        (("--tecnica", "bajada", "--tipo", "hay"), "va sin --tipo"),
        (("--tipo", "volar"), "no existe 'volar'"),
        (("--nivel", 6), "5 o menos"),
        (("--tecnica", "volar"), "no existe 'volar'"),
        (("--hoja", "no/existe/hoja.html"), "no existe"),
    ],
)
def test_bad_input_names_its_cause(run, arguments, cause):
    result = run("ejercicios", *arguments)
    assert (result.status, result.out) == (2, "") and cause in result.err


def test_the_worksheet_has_its_answers_and_needs_no_other_file(run, tmp_path):
    run("ejercicios", "--cantidad", 3, "--hoja", tmp_path / "hoja.html")
    problems, answers = (tmp_path / "hoja.html").read_text("utf-8").split("Respuestas")
    assert problems.count("<section") == answers.count("<section") == 3
    assert not re.search(r"src=|href=|url\(", problems + answers)


@pytest.mark.parametrize("kind", ["vaciar", "maximo", "puntos", "ficha", "hay"])
def test_each_kind_of_question_is_printed_and_fits_a_worksheet(run, tmp_path, kind):
    sheet = tmp_path / "hoja.html"
    made = run(
        "ejercicios", "--tipo", kind, "--cantidad", 6, "--semilla", 1, "--json", "--hoja", sheet
    )
    assert {each["tipo"] for each in made.objects} == {kind}
    assert all(("ficha" in each) == (kind == "ficha") for each in made.objects)
    assert any(each["solucion"] is None for each in made.objects) == (kind == "hay")
    assert ("No hay jugada" in sheet.read_text("utf-8")) == (kind == "hay")


def test_one_from_a_game_has_a_whole_table(run):
    arguments = "--tipo", "ficha", "--de-partida", "--cantidad", 2, "--semilla", 1, "--json"
    assert all(each["mesa"].count("|") >= 8 for each in run("ejercicios", *arguments).objects)
