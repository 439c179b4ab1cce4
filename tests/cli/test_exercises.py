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
