import json

import pytest


@pytest.fixture
def game(run):
    return run("simular", "--bots", "intermedio,intermedio", "--partidas", 1, "--json").objects[0]


@pytest.fixture
def review(run, tmp_path):
    def command(games, *options):
        path = tmp_path / "partidas.jsonl"
        path.write_text("\n".join(map(json.dumps, games)))
        return run("repasar", "--lote", path, "--json", *options)

    return command


def test_each_of_a_seats_turns_is_judged(review, game):
    result = review([game], "--asiento", 1)
    (answer,) = result.objects
    assert (result.status, result.err, answer["asiento"]) == (0, "", 1)
    assert [turn["turno"] for turn in answer["turnos"]] == [*range(1, len(game["turnos"]), 2)]
    for turn in answer["turnos"]:
        assert 0 <= turn["probabilidad"] <= turn["mejor"] <= 1
        assert (turn["consejo"] is not None) == turn["error"]
    assert answer["resumen"].startswith("Viste ")


def test_an_unfinished_game_is_judged_as_far_as_it_goes(review, game):
    whole, half, none = review(
        [{**game, "turnos": game["turnos"][:n]} for n in (None, 9, 0)]
    ).objects
    assert (half["turnos"], none["turnos"]) == (whole["turnos"][:5], [])


@pytest.mark.parametrize("rules", ["internacional", "reglamento,bajada=30", "reglamento,bajada=5"])
def test_an_advised_bots_game_has_no_mistake(run, review, rules):
    bots = "principiante+consejo,Principiante + Consejo,avanzado"
    games = run("simular", "--bots", bots, "--partidas", 1, "--reglas", rules, "--json").objects
    (answer,) = review(games, "--vista", "principiante").objects
    assert answer["turnos"] and not any(turn["error"] for turn in answer["turnos"])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"turnos": ["1R 2R"]}, "En el turno 0"),
        ({"turnos": ["tomar", "14R"]}, "En el turno 1"),
        ({"turnos": "tomar"}, "«turnos» debe ser una lista"),
        ({"turnos": ["pasar"] * 200}, "ya había terminado"),
        ({"monton": "1R"}, "106 fichas"),
        ({"bases": [7, 8]}, "«bases» debe ser un texto"),
        ({"empieza": 2}, "«empieza» debe ser un asiento"),
        ({"reglas": "otras"}, "No conozco las reglas"),
        ({"casa": ["nada"]}, "En «casa» no conozco"),
    ],
)
def test_a_bad_game_gets_its_cause_and_the_next_is_answered(review, game, change, cause):
    result = review([{**game, **change}, {**game, "turnos": []}])
    assert cause in result.objects[0]["error"] and "turnos" in result.objects[1]
    assert result.status == 2


def test_a_seat_that_the_game_lacks_is_refused(review, game):
    assert "No hay asiento 3" in review([game], "--asiento", 3).objects[0]["error"]
