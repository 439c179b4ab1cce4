from tests.support.faults import copy_of_format
from tests.support.games import dealt, in_play
from tests.support.playing import answer_rightly, await_turn, is_cheered, play_to_the_end
from tutor.bots.roster import BOTS
from tutor.bots.simulation import simulate
from tutor.moves.finding import simplest_play
from tutor.rules.match import Match
from tutor.rules.notation import format_table
from tutor.rules.rulesets import REGLAMENTO
from tutor.storage.matches import SavedMatch, Seat
from tutor.ui.view.slots import Timeline


def finished_game(bots=("principiante", "avanzado"), seed=0):
    (game,) = simulate([BOTS[name] for name in bots], 1, seed, REGLAMENTO)
    return game


def open_review(launch, game):
    driver = launch()
    saved = SavedMatch((Seat(), Seat("avanzado")), Match((game,), 1))
    driver.store.matches.save(saved, driver.app.context.today())
    driver.press_each("Jugar", "Mis partidas")
    return driver


def test_a_long_games_review_is_there_before_any_search_and_then_fills_in(launch):
    game = dealt("1-13R 1A", "2-13A 1N 2N")
    while len(game.turns) < 100:  # all the pool is drawn, and then each lays a tile at a time
        position = game.view(game.seat_to_play).position
        game = game.after(None if game.pool else simplest_play(position))
    driver = open_review(launch, game)
    with driver.slow_worker():
        driver.press("Repasar")
        assert "Estoy revisando" in driver.text and "Cancelar" not in driver.buttons
    driver.wait_until(lambda: driver.activity.found)
    driver.press_each("Ver turno por turno", "Siguiente", "Siguiente")
    assert "Turno 2 de 50" in driver.text and "Momento clave" in driver.buttons


def test_any_turn_can_be_watched_tried_and_played_on(launch):
    game = finished_game()
    driver = open_review(launch, game)
    assert "Chema\nGanaste 0 de 1" in driver.text
    driver.learn("quitar")
    driver.press_each("Repasar", "Ver turno por turno")
    review = driver.activity
    while "Intentarlo yo" not in driver.buttons:
        driver.press("Momento clave")
    driver.press("Intentarlo yo")
    answer_rightly(driver)
    assert is_cheered(driver)
    driver.press("Siguiente")
    (line,) = driver.placed(Timeline)
    driver.tap((line.rect.right - 5, line.rect.center[1]))
    assert review.after == game and "Chema: ¡Bajé la última!" in driver.text
    driver.press_each("Bases", "Paso a paso")
    while "Ver lo que sigue" in driver.buttons:
        driver.press("Ver lo que sigue")
    assert sorted(driver.table.split(" | ")) == sorted(format_table(game.table).split(" | "))
    driver.press_each("Siguiente", "Anterior", "Jugar desde aquí")
    assert driver.activity.loop.game == game.history[-3]
    play_to_the_end(driver)
    driver.go_home()
    driver.press_each("Jugar", "Mis partidas")
    assert "Copia" in driver.text and "Ganaste 0 de 1" in driver.text


def test_games_stored_in_format_1_are_listed_and_reviewed(launch, tmp_path):
    copy_of_format(1, tmp_path / "data")
    driver = launch()
    driver.press_each("Jugar", "Mis partidas")
    driver.wait(0)
    assert "Sin terminar" in driver.text and "de 1" in driver.text
    driver.press("Repasar")
    assert "Tus posibilidades de ganar" in driver.text


def test_a_rivals_big_turn_is_paused_and_stepped_through_without_showing_its_rack(sit_at):
    driver = sit_at("4-6A", "13N 1A", rival="7A 4R 4V 9N")
    driver.press("Tomar una")
    driver.wait_until(lambda: driver.activity.loop.beat)
    driver.press("Cómo jugó Chema, paso a paso")
    driver.wait(30)
    assert (driver.table, sorted(driver.rack.split())) == ("4A 5A 6A", ["4R", "4V", "7A"])
    driver.press_each(
        "Ver lo que sigue", "Deshacer", "Ver lo que sigue", "Ver lo que sigue", "Siguiente"
    )
    await_turn(driver)
    assert driver.activity.loop.desk.is_in_turn


def test_the_even_rival_is_offered_and_moves_after_a_game(launch):
    driver = launch()
    driver.press_each("Jugar", "Otra partida")
    assert "A tu nivel: fuerza 1 de 10" in driver.text and "Tú y Rita" in driver.text
    driver.sit_at(in_play("10-12N", "13N", "1R"), (Seat(), Seat("parejo-1")))
    play_to_the_end(driver)
    driver.press("Ver los puntos")
    assert "Rita jugará mejor: con fuerza 2 de 10" in driver.text
    driver.press("Siguiente partida")
    assert driver.activity.ledger.seats[1].bot == "parejo-2"


def test_with_aids_the_learner_can_ask_which_tiles_would_help(sit_at):
    driver = sit_at("10R 10A 10N", "5V 6V")
    driver.press_each("Menú", "¿Qué fichas me sirven?")
    assert "De las 101 fichas que no has visto, te sirven 8" in driver.text


def test_closing_a_review_stops_its_searches(launch):
    driver = open_review(launch, finished_game())
    with driver.slow_worker():
        driver.press("Repasar")
        review, (job,) = driver.activity, driver.app.context.worker.unfinished
        driver.press("Volver")
        assert job.is_cancelled
    driver.wait(5)
    assert (review.found, driver.app.context.worker.unfinished) == (None, set())
