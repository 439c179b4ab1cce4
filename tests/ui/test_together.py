from tests.support.family import write
from tests.support.games import dealt
from tests.support.playing import await_turn, play_turn, start_game
from tutor.activity.board.pieces import pieces_in, tiles_of
from tutor.rules.tiles import flatten
from tutor.storage.matches import Seat
from tutor.storage.profiles import Profiles
from tutor.storage.store import Store


def test_two_people_and_a_bot_play_a_game_and_never_see_each_others_rack(launch):
    driver = launch(seed=2)
    driver.press_each("Jugar", "Otra partida", "2", "Chema", "Persona 1")
    driver.type("**Ana**")
    start_game(driver)
    run, covered_for = driver.activity, []
    while not run.loop.is_over:
        if run.loop.awaits_another_person:
            driver.press("Tapar mi base")
        assert not driver.layout.scene.rack.pieces
        assert len(pieces_in(driver.layout.scene.rows)) == len(flatten(run.loop.game.table))
        covered_for.append(driver.text.partition("Solo ")[2].partition(" puede ver")[0])
        driver.press("Ver mi base")
        await_turn(driver)
        if not run.loop.is_over:
            on_show = tiles_of(driver.layout.scene.rack.pieces)
            assert sorted(on_show) == sorted(run.loop.game.racks[run.loop.game.seat_to_play])
            assert "Ir a mi turno anterior" not in [action.label for action in run.controls.seldom]
            play_turn(driver)
    assert {covered_for[0], covered_for[1]} == {"**Ana**", "Persona 2"}
    assert covered_for[2:] == covered_for[:-2]
    driver.press_each("Ver los puntos", "Revancha")
    assert "Ver mi base" in driver.text


def test_each_person_is_told_the_others_turn_and_finds_their_rack_as_they_left_it(launch):
    driver = launch()
    driver.sit_at(dealt("1R 5A 9N", "11R 11A 11V 2N"), (Seat(name="Ana"), Seat(name="Beto")))
    driver.press("Ver mi base")
    driver.drag(driver.at(*driver.in_rack("1R")), driver.bare_wood)
    driver.press("Tomar una")
    arranged = driver.rack
    driver.press_each("Tapar mi base", "Ver mi base")
    assert "Tomé una." in driver.text
    play_turn(driver)
    driver.press("Ver mi base")
    assert "Me bajé con los onces." in driver.text
    assert driver.rack == arranged
    driver = launch()
    driver.continue_the_game()
    assert not driver.layout.scene.rack.pieces
    driver.press("Ver mi base")
    assert driver.rack == arranged


def test_a_game_at_one_tablet_is_in_each_players_history_and_each_reviews_their_own(launch):
    driver = launch(seed=2)
    profiles = Profiles(driver.store.database)
    ana, beto, _caro = (
        Store(driver.store.database, profiles.add(n)) for n in ("Ana", "Beto", "Caro")
    )
    driver.go("En familia", "Jugar entre varios", "3", "Persona 1", "Ana", "Persona 2", "Beto")
    driver.press("Persona 3")
    write(driver, "Alguien sin perfil", "Tía")
    start_game(driver)
    driver.open_profile("Cambiar de perfil", "Beto")
    driver.continue_the_game()
    run = driver.activity
    while not run.loop.is_over:
        driver.press(*{"Tapar mi base", "Ver mi base"} & driver.buttons.keys())
        await_turn(driver)
        if run.loop.desk.is_in_turn:
            play_turn(driver)
    driver.press_each("Ver los puntos", "Repasar la partida", "Ana")
    driver.wait_until(lambda: driver.activity.found)
    turns = [
        index for index, game in enumerate(run.loop.game.history[:-1]) if game.seat_to_play == 0
    ]
    assert [moment.turn for moment in driver.activity.found.moments] == turns
    assert (len(ana.matches.studies(9)), len(beto.matches.studies(9))) == (1, 0)
    driver.press_each("Volver", "Tía")
    driver.wait_until(lambda: driver.activity.found)
    histories = {}
    for profile in profiles.all():
        matches = Store(driver.store.database, profile.id).matches
        assert not matches.unfinished()
        histories[profile.name] = [game.winners for game in matches.games()]
    played = [run.loop.game.outcome.winners]
    assert histories == {"": played, "Ana": played, "Beto": played, "Caro": []}
    driver.open_profile("Cambiar de perfil", "Ana")
    driver.open_profile()
    assert f"{int(0 in played[0])} de 1\nPartidas ganadas" in driver.text
    driver.go("Jugar", "Mis partidas", "Repasar", "Ana")
    assert "Los turnos de Ana" in driver.text
