import pytest

from tests.support.family import AWAY, GONE, note_game, open_pad, seat_guests, tap_score, write
from tests.support.playing import tap_in_palette
from tests.support.tiles import tiles
from tutor.rules.house import parse_rules
from tutor.rules.rulesets import INTERNACIONAL
from tutor.storage.profiles import Profiles


def scores(driver):
    return [[score.points for score in game] for game in driver.activity.grid.games]


def standing(driver):
    """Each one's name, total and games won; and who leads."""
    entrants = driver.activity.grid.entrants
    return [(e.name, e.total, e.wins) for e in entrants], [e.name for e in entrants if e.is_leading]


def correct(driver, game, seat, points):
    tap_score(driver, game, seat)
    driver.press_each(*str(points), "Guardar")


def under(launch, rules, *guests, **options):
    driver = launch(**options)
    driver.app.context.settings.rules = parse_rules(rules)
    open_pad(driver, *guests)
    return driver


# Summed on paper. The racks, once corrected, with a dash for a game that was missed:
#   Toñita    0  22  15  40   0   8
#   Papá     41   0  18   7  26   6
#   Leonardo 31   9  12   0   -  19
#   Ana       -   -   0  40  11  33   (her 40 is 12, 3 and a joker at 25; at 30 it is 45)
# Where the winner collects, with that joker at 25:
#   Toñita   +72 -22 -15 -40 +37  -2
#   Papá     -41 +31 -18  -7 -26 +42
#   Leonardo -31  -9 -12 +87 -26 -13
#   Ana      -41 -22 +45 -40 -11 -27
ON_PAPER = {
    "reglamento": ([-85, -98, -97, -147], "Toñita"),
    "encuentro=partidas": ([-85, -98, -97, -147], "Toñita"),
    "ganador_cobra=si": ([30, -19, -4, -96], "Toñita"),
    "internacional": ([30, -19, 1, -101], "Toñita"),
}


@pytest.mark.parametrize("rules", ON_PAPER)
def test_an_evening_agrees_with_its_sum_on_paper(launch, rules):
    driver = under(launch, rules, "Toñita", "Papá", "Leo")
    driver.press_each("Por partidas", "6", "Listo")
    note_game(driver, GONE, 14, 31)
    note_game(driver, 22, GONE, 9)
    seat_guests(driver, "Ana")
    note_game(driver, 5, 18, 12, GONE)
    driver.press_each("Anotar la partida 4", *"40", "Siguiente", "7", "Siguiente", GONE)
    driver.press("Tocar las fichas")
    tap_in_palette(driver, tiles("12R 3A C"))
    driver.press_each("Guardar", "Leo")
    write(driver, "Cambiar nombre", "Leonardo")
    note_game(driver, GONE, 26, AWAY, 11)
    correct(driver, 0, 1, 41)
    driver = launch(kills=True)
    open_pad(driver)
    correct(driver, 2, 0, 15)
    note_game(driver, 8, 6, 19, 33)
    totals, champion = ON_PAPER[rules]
    names, wins = ["Toñita", "Papá", "Leonardo", "Ana"], [2, 2, 1, 1]
    assert standing(driver) == (list(zip(names, totals, wins, strict=True)), [champion])
    assert driver.text.count("—") == 3 and "cuenta como el peor resultado" in driver.text
    shown = scores(driver), standing(driver)
    driver.press_each("Terminar el encuentro", "Volver", "Otros días", "Ver el marcador")
    assert (scores(driver), standing(driver)) == shown
    assert "¡Toñita ganó el encuentro!" in driver.text
    assert ("pierden solo la diferencia" in driver.text) == parse_rules(rules).winner_collects
    driver.press_each("Volver", "Volver", "Reabrir el anterior")
    assert (scores(driver), standing(driver)) == shown
    driver.press("Otros días")
    assert "Todavía no hay ninguno" in driver.text


@pytest.mark.parametrize("size", [(1280, 800), (360, 740)], ids=str)
@pytest.mark.parametrize(("game", "most"), [((GONE, 14, 31, 26), 11), ((104, 131, 116, GONE), 15)])
def test_noting_a_game_of_four_takes_fifteen_taps_at_most(launch, size, game, most):
    driver = under(launch, "reglamento", *"ABCD", size=size)
    taps, tap = [], driver.tap
    driver.tap = lambda point: (taps.append(point), tap(point))
    note_game(driver, *game)
    assert len(scores(driver)) == 1 and len(taps) == most


def test_a_name_stays_with_its_seat(launch):
    driver = under(launch, "reglamento", "Ana", "Beto")
    note_game(driver, GONE, 30)
    driver.press("Ana")
    write(driver, "Cambiar nombre", "Anita")
    driver.go("Jugar", "Otra partida", "2")
    write(driver, "Persona 1", "Carla")
    open_pad(driver)
    assert standing(driver)[0] == [("Anita", 0, 1), ("Beto", -30, 0)]
    driver.press_each("Anita", "Mover a la derecha")
    assert standing(driver)[0] == [("Beto", -30, 0), ("Anita", 0, 1)]
    driver.press("Anita")
    assert "Quitar del marcador" not in driver.buttons
    write(driver, "Cambiar nombre", "BETO")
    assert "Ya está jugando alguien que se llama BETO" in driver.text


def test_a_correction_offers_what_was_typed(launch):
    driver = under(launch, "ganador_cobra=si", *"ABC")
    note_game(driver, 5, 10, 20)
    tap_score(driver, 0, 2)
    assert [each.answer for each in driver.activity.answerers] == ["5", "10", "20"]
    driver.press_each(*"30", "Guardar")
    assert scores(driver) == [[30, -5, -25]]
    driver = launch()
    open_pad(driver)
    driver.press("Deshacer")
    assert scores(driver) == [[20, -5, -15]] and "Deshacer" not in driver.buttons


def test_a_shared_win_is_saved_again_as_it_is_offered(launch):
    driver = under(launch, "ganador_cobra=si", *"ABC")
    note_game(driver, 8, 8, 20, counts=(2, 2))
    tap_score(driver, 0, 0)
    assert driver.text.count("8\n(2 fichas)") == 2
    driver.press_each("Guardar", "Listo", "Listo")
    assert scores(driver) == [[6, 6, -12]]


def test_an_evening_keeps_its_rules_until_it_is_asked_to_count_again(launch):
    driver = under(launch, "reglamento", "A", "B")
    for game in ((GONE, 5), (GONE, 5), (40, GONE)):
        note_game(driver, *game)
    driver.app.context.settings.rules = INTERNACIONAL
    open_pad(driver)
    note_game(driver, GONE, 20)
    assert standing(driver) == ([("A", -40, 3), ("B", -30, 1)], ["B"])
    driver.press_each("Opciones", "Contar con las de ahora", "Sí, volver a contar", "Volver")
    assert standing(driver) == ([("A", -10, 3), ("B", 10, 1)], ["A"])
    assert "Ganadas" in driver.text and "★ 3\n−10 puntos\nVa ganando" in driver.text


@pytest.mark.parametrize("rules", ["internacional", "encuentro=partidas"])
def test_where_games_won_decide_a_tie_goes_to_the_fewest_tiles(launch, rules):
    driver = under(launch, rules, "A", "B")
    note_game(driver, 8, 8, counts=(3, 2))
    assert standing(driver)[1] == ["B"]
    note_game(driver, GONE, 20)
    note_game(driver, 5, GONE)
    assert [wins for *_rest, wins in standing(driver)[0]] == [1, 2] and standing(driver)[1] == ["B"]


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ((0, GONE, 5), "A y B tienen 0"),
        ((AWAY, AWAY, 5), "dos personas por lo menos"),
        ((GONE, 1431, 5), "Ni toda la caja suma 1431 puntos. Revisa los de B"),
    ],
)
def test_a_game_that_cannot_be_is_refused_and_stays_typed(launch, game, cause):
    driver = under(launch, "reglamento", *"ABC")
    note_game(driver, *game)
    assert cause in driver.text
    driver.press("Entendido")
    assert driver.activity.answerers[2].answer == "5"


@pytest.mark.parametrize(("rules", "games"), [("reglamento", 3), ("ganador_cobra=si", 2)])
def test_an_evening_ends_at_its_points(launch, rules, games):
    driver = under(launch, rules, *"ABC")
    driver.press_each("Por puntos", *"100", "Listo")
    while driver.amber != ["Terminar el encuentro"]:
        note_game(driver, GONE, 40, 20)
    assert len(scores(driver)) == games and "¡A ganó el encuentro!" in driver.text


def test_the_turn_to_start_goes_round_past_whoever_is_away(launch):
    driver = under(launch, "reglamento", *"ABC")
    driver.press_last("C")
    starters = []
    for game in ((GONE, 1, 2), (AWAY, GONE, 2), (GONE, 1, 2)):
        note_game(driver, *game)
        starters.append(driver.activity.grid.next_starter)
    assert starters == [0, 2, 0]


def test_a_deleted_game_comes_back_by_undo(launch):
    driver = under(launch, "reglamento", "A", "B")
    note_game(driver, GONE, 7)
    tap_score(driver, 0, 0)
    driver.press_each("Borrar", "Sí, borrar")
    assert scores(driver) == []
    driver.press("Deshacer")
    assert scores(driver) == [[0, -7]]


def test_the_latest_game_and_the_totals_stay_in_sight(launch):
    driver = under(launch, "reglamento", "A", "B", size=(360, 740))
    for points in range(21, 36):
        note_game(driver, GONE, points)
    in_sight = {getattr(each.mark, "prose", "") for each in driver.screen.sheet.in_sight()}
    assert {"A", "−35", "−420"} <= in_sight and "−21" not in in_sight


def test_every_profile_sees_the_evening_and_profiles_sit_with_their_faces(launch):
    driver = launch()
    profiles = Profiles(driver.store.database)
    ana, beto = profiles.add("Ana"), profiles.add("Beto Soto Luna")
    driver.go("En familia", "Marcador", "Jugador", "Beto Soto Luna", "Jugador")
    assert "Beto Soto Luna" not in driver.buttons
    driver.press("Ana")
    note_game(driver, GONE, 9)
    driver.open_profile("Cambiar de perfil", "Ana")
    open_pad(driver)
    assert standing(driver)[1] == ["Beto"]
    faces = [each.face for each in driver.activity.grid.entrants]
    assert scores(driver) == [[0, -9]] and faces == [profiles.get(p).face for p in (beto, ana)]


def test_deleting_the_profile_that_kept_them_loses_no_evening(launch):
    driver = under(launch, "reglamento", "A", "B")
    note_game(driver, GONE, 7)
    driver.press_each("Terminar", "Sí, terminar", "Volver")
    Profiles(driver.store.database).add("Ana")
    driver.open_profile("Cambiar de perfil", "Ana")
    open_pad(driver)
    note_game(driver, 5, GONE)
    driver.open_profile("Cambiar de perfil", "Sin nombre")
    driver.open_profile("Borrar", "Sí, borrar")
    open_pad(driver)
    assert scores(driver) == [[-5, 0]]
    driver.press_each("Otros días", "Ver el marcador")
    assert scores(driver) == [[0, -7]]


def test_the_clock_takes_any_length_from_fifteen_seconds(launch):
    driver = under(launch, "reglamento", "Ana", "Beto")
    driver.press_each("Reloj", "Otro tiempo", *"14")
    assert "Listo" not in driver.buttons
    driver.press_each("⌫", "7", "Listo", "Empezar", "Pausa")
    driver.wait(70)
    assert "0:17" in driver.text
    driver.press("Seguir")
    driver.wait_until(lambda: "¡Se acabó el tiempo, Ana!" in driver.text)
    driver.press("Siguiente turno")
    assert "0:17\nLe toca a Beto" in driver.text
    driver = launch()
    driver.go("En familia", "Marcador", "Reloj")
    assert "✓ 17 s" in driver.buttons
