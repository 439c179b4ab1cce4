import os
import subprocess
import sys

import pytest

from tests.support.tiles import CASES, cases
from tutor.rules.record import replay

TURN = ("arbitro", "--mesa", "10-12N", "--base", "13N 2A", "--jugada")


def test_the_referee_answers_with_its_status(run):
    legal = '{"valida": true, "faltas": [], "consejo": null, "arreglo": null}\n'
    assert run(*TURN, "10-13N", "--json")[:2] == (0, legal)
    refused = run(*TURN, "10-13N 2A", "--json")
    assert refused.status == 1
    assert {fault["regla"] for fault in refused.objects[0]["faltas"]} == {"R7"}
    assert "Llevas 0 de 30" in run(*TURN, "10-13N", "--sin-bajar", "--reglas", "internacional").out


def test_the_mended_turn_may_use_the_table_once_its_opening_is_made(run):
    position = "--mesa", "5-7V", "--base", "9R 9N 9V 4V", "--sin-bajar"
    (verdict,) = run("arbitro", *position, "--jugada", "5-7V | 9R 9N 9V 4V", "--json").objects
    assert "4V 5V 6V 7V" in verdict["arreglo"]


def test_the_solver_gives_the_play_and_its_steps(run):
    (answer,) = run("resolver", "--mesa", "3-7N", "--base", "5N 13V", "--json").objects
    assert (answer["fichas"], answer["puntos"]) == (1, 5)
    assert [(s["tecnica"], s["mesa"]) for s in answer["pasos"]] == [("partir", answer["jugada"])]
    (nothing,) = run("resolver", "--base", "5N", "--json", "--rapido").objects
    assert (nothing["fichas"], nothing["puntos"], nothing["jugada"]) == (0, 0, None)


def test_the_solver_can_aim_at_points(run):
    rack = ("resolver", "--json", "--base", "1R 2R 4R 13A 13N C")
    assert run(*rack).objects[0]["fichas"] == 4
    assert run(*rack, "--meta", "puntos").objects[0]["puntos"] == 51


@pytest.mark.parametrize(
    ("command", "file", "key", "stated"),
    [
        ("arbitro", "tricky-turns.jsonl", "valida", "valida"),
        ("resolver", "tricky-positions.jsonl", "fichas", "max_fichas"),
    ],
)
def test_a_batch_gets_a_line_for_each_line(run, command, file, key, stated):
    result = run(command, "--lote", CASES / file)
    assert result.status == 0
    assert [answer[key] for answer in result.objects] == [case[stated] for case in cases(file)]


def test_a_bad_line_does_not_stop_the_batch(run, tmp_path):
    (tmp_path / "lote").write_text('{"base": "14R"}\nhola\n{"base": 3}\n{"base": "1-3R"}\n')
    result = run("resolver", "--lote", tmp_path / "lote")
    assert result.status == 2
    assert ["error" in answer for answer in result.objects] == [True, True, True, False]


def test_the_built_in_course_and_a_teachers_lesson_pass_the_review(run, course):
    result = run("revisar", "--json")
    assert result.status == 0
    assert [report["id"] for report in result.objects] == [lesson.id for lesson in course.lessons]
    assert run("revisar", CASES / "leccion.toml").status == 0


def test_a_broken_lesson_gets_its_line_and_the_others_are_still_reviewed(run, tmp_path):
    (tmp_path / "a.toml").write_text("formato = 1\nid = x\n")
    (tmp_path / "b.toml").write_bytes((CASES / "leccion.toml").read_bytes())
    result = run("revisar", tmp_path, "--json")
    assert result.status == 1
    assert [[error["linea"] for error in each["errores"]] for each in result.objects] == [[2], []]


def test_simulated_games_repeat_rotate_and_replay(run):
    command = ("simular", "--bots", "avanzado,avanzado", "--partidas", 2, "--semilla", 4)
    games = run(*command, "--json").objects
    assert games == run(*command, "--json").objects
    assert [game["empieza"] for game in games] == [0, 1]
    assert [list(replay(game).outcome.scores) for game in games] == [g["puntos"] for g in games]
    assert "Ganadas" in run(*command).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["resolver", "--base", "7 morado"], "«morado»"),
        (["resolver", "--mesa", "7R 7A 7N", "--base", "7R 7R"], "más de dos"),
        (["resolver", "--mesa", "7R 7A", "--base", "1R"], "no vale"),
        (["resolver", "--base", "1R", "--reglas", "mias"], "«mias»"),
        (["resolver", "--base"], "le falta su valor"),
        (["resolver", "--lote", "no-existe"], "no existe"),
        (["arbitro", "--base", "1R"], "Falta «jugada»"),
        (["revisar", "no-existe.toml"], "no existe"),
        (["simular"], "falta indicar --bots"),
        (["simular", "--bots", "avanzado"], "dos, tres o cuatro"),
        (["simular", "--bots", "a,b"], "No conozco al bot «a»"),
        (["simular", "--bots", "a,b", "--partidas", "x"], "no es un número entero"),
        (["jugar"], "no existe 'jugar'"),
        (["--ventana", "grande"], "1280x800"),
        (["--leccion", "nada"], "«tercias»"),
    ],
)
def test_bad_input_names_its_cause_in_spanish(run, arguments, cause):
    result = run(*arguments)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


def test_help_is_in_spanish(run):
    assert run("--help").out.startswith("uso: rummy-tutor")
    assert "muestra esta ayuda" in run("arbitro", "--help").out


def python(*arguments, **environment):
    kept = {key: value for key, value in os.environ.items() if key in ("PATH", "SYSTEMROOT")}
    command = [sys.executable, "-X", "utf8", *map(str, arguments)]
    return subprocess.run(command, env=kept | environment, capture_output=True, encoding="utf-8")


def test_commands_do_not_import_kivy():
    code = "import sys, tutor.cli.main as m; m.main(['revisar']); print('kivy' in sys.modules)"
    assert python("-c", code).stdout.endswith("False\n")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
@pytest.mark.parametrize(
    ("environment", "cure"), [({}, "ssh -X"), ({"SDL_VIDEODRIVER": "dummy"}, "libgl1")]
)
def test_without_a_screen_or_gl_the_app_names_the_cure(tmp_path, environment, cure):
    result = python("-m", "tutor", "--datos", tmp_path, HOME=str(tmp_path), **environment)
    assert result.returncode == 2
    assert cure in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("reglamento,bajada=100", "del 0 al 99"),
        ("reglamento,bajada", "del 0 al 99"),
        ("reglamento,mesa_al_bajarse=quizá", "«si» o «no»"),
        ("reglamento,vuelta=si", "No conozco la regla de la casa «vuelta»"),
        ("reglamento,bajada=30,bajada=50", "dos veces"),
        ("casero,bajada=50", "No conozco las reglas «casero»"),
    ],
)
def test_a_house_rule_that_cannot_be_read_is_named(run, rules, cause):
    result = run("resolver", "--base", "1-3R", "--reglas", rules)
    assert result.status == 2 and cause in result.err


def test_house_rules_reach_games_and_exercises(run):
    rules = "reglamento,bajada=50"
    (game,) = run(
        "simular", "--bots", "avanzado,parejo-3", "--partidas", 1, "--reglas", rules, "--json"
    ).objects
    assert replay(game).rules.opening_minimum == 50
    (made,) = run(
        "ejercicios", "--tecnica", "bajada", "--cantidad", 1, "--reglas", rules, "--json"
    ).objects
    turn = "--mesa", made["mesa"], "--base", made["base"], "--jugada", made["solucion"]
    assert run("arbitro", *turn, "--sin-bajar", "--reglas", rules).status == 0
