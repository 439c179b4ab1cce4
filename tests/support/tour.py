"""A walk through every screen, for the layout tests and the screenshots."""

from contextlib import contextmanager
from datetime import date
from random import Random

from tests.support.driver import Finger
from tests.support.family import (
    AWAY,
    GONE,
    begin_lesson,
    note_game,
    open_pad,
    paste_list,
    seat_guests,
    sketched_class,
    write,
)
from tests.support.games import in_play
from tests.support.playing import (
    answer_rightly,
    answer_wrongly,
    ask_for_hint,
    await_turn,
    enter_position,
    play_to_the_end,
    start_game,
    take_answer_back,
    tap_in_palette,
)
from tests.support.positions import random_table
from tutor.activity.board.pieces import pieces_in
from tutor.activity.dialogs import tell
from tutor.activity.settings import LANGUAGE
from tutor.bots.roster import BOTS
from tutor.bots.simulation import simulate
from tutor.course.steps.puzzle import Puzzle
from tutor.moves.move import Technique
from tutor.rules.match import Match
from tutor.rules.notation import format_table, format_tiles, parse_tiles
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.tiles import BOX, flatten, without
from tutor.storage.matches import SavedMatch, Seat
from tutor.storage.people import SETTING
from tutor.storage.profiles import Profiles
from tutor.storage.records import Records
from tutor.storage.sealed import DEVICE
from tutor.training.making import make_exercise
from tutor.training.rating import orders_for

SIZES = [(1024, 600), (1280, 800), (800, 1280), (1920, 1200)]
PHONES = [(360, 740), (740, 360)]
TEXT_SIZES = [100, 125, 150]
PLACES = {"learn": "Aprender", "practise": "Practicar", "play": "Jugar", "family": "En familia"}


_ALL_SEATS = (Seat(), Seat("intermedio"), Seat("avanzado"), Seat("experto"))
_TABLE = "3-6A | 9R 9A 9N | 10V C 12V | 1-5N | 7R 7A 7N 7V | 11-13R | 2R 2A 2V"
_RACK = "5R 6R 7A 9V 8N 1V 3V 11N 12A 13A"
_RIVALS = "13V 6N 4R 4N 4V 1A 8A", "1R 5V 8N 12A 13N", "3R 6V 10N 10R 12N 11A"
_MIDGAME = (
    "3-6R | 9-12R | 1-3A | 4-8A | 4-6N | 10-13N | 1V 2V C | 8-12V | 1R 1A 1N | 2R 2A 2N 2V"
    " | 4R 4N 4V | 7A 7N 7V | 9A 9N 9V | 12R 12A 12V",
    "8R 8N 5V 6V 10A 10V 3N 13R 1V C",
    "1R 5R 6A 7R 11A 11N 13A 13V 3V",
    "2R 3A 5A 5N 6N 8A 9N 10R 11V 13N 7V",
    "3R 7N",
)
_LONG_NAME = "María Guadalupe Hernández de la Concepción"


def tour(driver):
    """Yields a name at each stop."""
    for part in (
        _menus,
        _lessons,
        _games,
        _practice,
        _exam,
        _family,
        _referee,
        _classroom,
        _authoring,
    ):
        driver.go_home()
        yield from part(driver)


@contextmanager
def speaking(driver, language):
    """The tour itself presses buttons by their Spanish names."""

    def switch(code):
        if language != "es":
            driver.app.context.settings[LANGUAGE] = code
            driver.apply_settings()

    switch(language)
    yield
    switch("es")


def main_screens(driver):
    """The few of which a reference picture is kept."""
    yield from _places(driver)
    driver.open_profile("Ajustes")
    yield "settings"
    lesson = driver.app.context.course.find("corridas")
    driver.open_step(lesson, next(step for step in lesson.steps if isinstance(step, Puzzle)))
    yield "step"
    answer_wrongly(driver)
    yield "step-wrong"
    driver.sit_at(in_play(_TABLE, _RACK, *_RIVALS), _ALL_SEATS)
    yield "game"
    driver.sit_at(in_play("10-12N", "13N", *_RIVALS), _ALL_SEATS)
    play_to_the_end(driver)
    driver.press("Ver los puntos")
    yield "score"
    driver.press("Repasar la partida")
    yield "review"
    driver.go("En familia", "¿Se vale?", "¿Qué puedo bajar?")
    enter_position(driver, "3-7A", "5A 9V")
    yield "entry"
    driver.app.context.today = lambda: date(2027, 2, 7)
    open_pad(driver, "Toñita", "Papá", "Leo", "Ana")
    for game in ((GONE, 14, 31, 6), (22, GONE, 9, 40), (5, 18, 12, GONE)):
        note_game(driver, *game)
    yield "score-pad"
    sketched_class(driver)
    driver.go("En familia", "Mi grupo")
    driver.wait_until(lambda: driver.activity.pupils)
    yield "group"


def _places(driver):
    for name, place in PLACES.items():
        driver.go(place)
        yield name


def _menus(driver):
    yield from _places(driver)
    driver.open_profile("Ajustes")
    yield "settings"
    driver.press("Cambiar las reglas")
    yield "house-rules"
    driver.press("Otro número")
    yield "number"
    driver.go("Todo el curso")
    yield "course"
    driver.go("Reglas")
    yield "rules"
    driver.press("Las jugadas")
    yield "patterns"
    driver.press("Glosario")
    yield "glossary"
    driver.press("Cómo mover")
    yield "gestures"
    driver.press("Imprimir")
    yield "folders"
    tell(driver.app.context, "No pude guardar tu avance.")
    yield "notice"


def _lessons(driver):
    """The wordiest step of each kind."""
    lessons = driver.app.context.course.lessons
    steps = [(lesson, step) for lesson in lessons for step in lesson.steps]
    by_length = sorted(steps, key=lambda pair: len(pair[1].text + pair[1].success))
    for kind, (lesson, step) in {type(pair[1]): pair for pair in by_length}.items():
        name = kind.__name__.lower()
        driver.open_step(lesson, step)
        if step.is_interactive:
            yield name
            answer_wrongly(driver)
            yield f"{name}-wrong"
            take_answer_back(driver)
        answer_rightly(driver)
        yield f"{name}-done"
    for staging, pair in {pair[1].staging: pair for pair in steps if pair[1].staging}.items():
        driver.open_step(*pair)
        yield f"staging-{staging.name.lower()}"
    driver.open_step(lessons[0], lessons[0].steps[0])
    yield "finger"
    driver.open_step(lessons[0], lessons[0].steps[-1])
    answer_rightly(driver)
    driver.press("Siguiente")
    yield "lesson-end"
    yield from _milestones(driver)


def _milestones(driver):
    driver.open_at("tercias/primera")
    answer_rightly(driver)
    driver.press("Siguiente")
    yield "first-set"
    for name, stop in {"bajada/justo": "pictures", "turno/quien-empieza": "pictures-named"}.items():
        driver.open_at(name)
        answer_wrongly(driver)
        yield stop
        answer_rightly(driver)
        yield f"{stop}-done"
    driver.open_at("cadena/real-1")
    while "Ejemplo" not in driver.buttons:
        ask_for_hint(driver)
    yield "real-table"
    driver.press("Ejemplo")
    yield "example"
    driver.open_at("guardar/solo")
    yield "lay-or-hold"
    course = driver.app.context.course
    driver.learn(*(lesson.id for unit in course.units[:3] for lesson in unit.lessons[:-1]), "mesa")
    driver.open_at("liberar/real-3")
    answer_rightly(driver)
    driver.press("Siguiente")
    yield "pattern-end"
    driver.press("Continuar")
    yield "chapter-end"
    driver.press("Continuar")
    yield "learn-greeting"
    driver.press("La práctica de hoy")
    yield "todays-practice"


def _games(driver):
    driver.go("Jugar", "Otra partida")
    yield "setup"
    driver.press("Empezar")
    driver.tap_pieces(pieces_in(driver.layout.scene.rows)[:1])
    yield "starter"
    driver.press("Repartir")
    await_turn(driver)
    yield "game-start"
    driver.sit_at(in_play(_TABLE, _RACK, *_RIVALS), _ALL_SEATS)
    driver.press("Tomar una")
    yield "game-sure"
    driver.press("Tomar de todos modos")
    await_turn(driver)
    yield "game-round"
    driver.press("Menú")
    yield "game-menu"
    driver.press("¿Qué fichas me sirven?")
    yield "game-draws"
    driver.press("Entendido")
    finger = Finger(driver.at(*driver.in_rack("9V")))
    finger.slide(driver.at(*driver.on_table("9N"), across=1.3))
    yield "game-drag"
    finger.lift()
    for nine in driver.in_rack("9V"):  # if the window has changed, the finger has let it go
        driver.carry(nine, *driver.on_table("9N"))
    driver.carry(*driver.on_table("11R"))
    driver.press("Terminar turno")
    yield "game-refused"
    driver.press("La regla")
    yield "rule"
    driver.press("Entendido")
    driver.press("Reiniciar mi jugada")
    while "Pista" in driver.buttons:
        ask_for_hint(driver)
        yield "game-hint"
    for in_rack in (10, 55):
        driver.sit_at(crowded_game(Random(1), in_rack))
        yield f"game-rack-of-{in_rack}"
        if in_rack == 10 and "Ver todo" in driver.buttons:
            driver.press("Ver todo")
            yield "game-overview"
    driver.sit_at(in_play("10-12N", "13N", "1-13R 1-13A C", *_RIVALS[1:]), _ALL_SEATS)
    driver.drag(driver.at(*driver.in_rack("13N")), driver.at(*driver.on_table("12N")))
    driver.press("Terminar turno")
    await_turn(driver)
    yield "game-won"
    driver.press("Ver los puntos")
    yield "score"
    driver.press("Repasar la partida")
    driver.wait(0)
    yield "review"
    (game,) = simulate([BOTS["principiante"], BOTS["avanzado"]] * 2, 1, 0, REGLAMENTO)
    driver.store.matches.save(SavedMatch(_ALL_SEATS, Match((game,), 1)), date(2030, 1, 1))
    driver.go("Jugar", "Mis partidas")
    yield "history"
    driver.press_last("Repasar")
    driver.wait_until(lambda: driver.activity.found)
    yield "review-long"
    driver.press_each("Ver turno por turno", "Momento clave")
    yield "review-moment"
    driver.press("Bases")
    yield "review-racks"
    driver.sit_at(in_play(*_MIDGAME), _ALL_SEATS)
    driver.press_each("Ordenar", "Ordenar")
    driver.tap_pieces(driver.in_rack("8R"))
    yield "game-picked"
    driver.sit_at(in_play("10-12N", "13N", "1R 5V 8N 12A 13N C"), is_guided=True)
    play_to_the_end(driver)
    driver.press("Ver los puntos")
    yield "guided-win"


def _practice(driver):
    for number, technique in enumerate(list(Technique)[:5]):
        exercise = make_exercise(orders_for(technique, 1, REGLAMENTO)[0], Random(number))
        for attempt in range(7 - number):
            driver.store.practice.record(exercise, attempt >= number - 2, date(2030, 1, 1))
    driver.press("Practicar")
    yield "practise-rated"
    driver.press("Por técnica")
    yield "progress"
    driver.press_each("4", "Reacomodar")
    yield "exercise"
    driver.press("Otro")
    driver.go("Practicar", "Finales")
    yield "ending"
    driver.go("Practicar", "¿Bajar o guardar?")
    yield "dilemma"
    driver.go("Practicar", "El reto de hoy")
    yield "daily"


def _exam(driver):
    driver.press_each("Todo el curso", "Examen")
    yield "exam"
    driver.press("Empezar el examen")
    run = driver.activity
    while not run.is_finished:
        if run.topic.id in ("solo_tuyas", "partir") and not run.sitting.tries(run.topic):
            answer_wrongly(driver)
            yield "exam-miss"
        elif run.attempt.step.is_interactive:
            answer_rightly(driver)
        else:
            yield "exam-reminder"
        driver.press("Siguiente")
    yield "exam-result"
    driver.press("Ver mi diploma")
    driver.press("Listo")
    yield "name"
    driver.type(_LONG_NAME)
    yield "diploma"


def _family(driver):
    yield "learn-with-a-name"
    driver.open_profile()
    for name in ("Beto", "Ana"):
        Profiles(driver.store.database).add(name)
    driver.app.stage.show()
    yield "profiles"
    driver.press("Borrar")
    yield "confirm"
    driver.go("En familia", "Jugar entre varios", "3", "Persona 2", "Ana")
    driver.press("Lupita")
    yield "setup-family"
    start_game(driver)
    yield "cover"
    driver.press("Ver mi base")
    await_turn(driver)
    driver.press("Tomar una")
    await_turn(driver)
    yield "game-family"
    driver.go("Jugar", "Mis partidas")
    yield "unfinished"
    driver.sit_at(in_play("10-12N", "13N", "2A 5V"), (Seat(None, "Ana", "cat"), Seat(None, "Leo")))
    driver.press("Ver mi base")
    play_to_the_end(driver)
    driver.press_each("Ver los puntos", "Repasar la partida")
    yield "whose-turns"
    driver.press("Ana")
    yield "review-of-a-guest"


def _referee(driver):
    driver.go("En familia", "¿Se vale?")
    yield "referee"
    driver.press("¿Qué puedo bajar?")
    yield "entry-empty"
    enter_position(driver, "3-7A | 9R 9A 9N | 10V C 12V | 1-4N | 11-13R", "5A 9V 1R 1V 8N 13A")
    yield "entry"
    driver.press("Preguntar")
    yield "referee-answer"
    open_pad(driver)
    yield "score-pad-empty"
    driver.press("Jugador")
    yield "who-sits"
    driver.press_each("Ana", "Jugador", "Beto")
    seat_guests(driver, "Toñita")
    yield "score-pad-new"
    note_game(driver, GONE, 14, 31)
    seat_guests(driver, "Papá")
    for game in ((22, GONE, 9, 40), (5, 18, 12, GONE)):
        note_game(driver, *game)
    yield "score-pad"
    driver.press("Opciones")
    yield "score-pad-terms"
    driver.press_each("Volver", "Papá")
    yield "score-pad-player"
    driver.press("Cancelar")
    seat_guests(driver, _LONG_NAME.replace("María", "José"), "Leo")
    driver.press_each("Anotar la partida 4", "1", "0", "8", "Siguiente", AWAY)
    yield "score-pad-points"
    driver.press("Tocar las fichas")
    tap_in_palette(driver, parse_tiles("C 12A 3V"))
    yield "score-pad-tiles"
    driver.press_each("Siguiente", "4", "Siguiente", "9", "Siguiente", GONE, "Guardar")
    yield "score-pad-of-six"
    driver.press("Reloj")
    yield "timer"
    driver.press_each("Volver", "Terminar", "Sí, terminar")
    yield "champion"
    driver.press_each("Volver", "Otros días")
    yield "evenings"


def _classroom(driver):
    for profile in Profiles(driver.store.database).all()[1:]:
        Profiles(driver.store.database).delete(profile.id)
    sketched_class(driver)
    driver.go("En familia", "Mi grupo")
    driver.wait_until(lambda: driver.activity.pupils)
    yield "group"
    driver.press("Hoja de repaso")
    yield "worksheet"
    driver.press_each("Volver", "Hoja de una lección")
    yield "worksheet-choice"
    driver.press_each("Volver", "Beto")
    yield "pupil"
    driver.press("Cambiar dibujo")
    yield "faces"
    driver.press_each("Volver", "Volver", "Capítulo 1 ▾", "Para ganar")
    yield "group-last-chapter"
    driver.press("Alumnos")
    yield "enrolment"
    driver.press("Escribir o pegar la lista")
    yield "list"
    paste_list(driver, "Grupo 3° B\n1. Ana\n2. Zoe\n3. Zoe\n4. José Guadalupe Hernández Villaseñor")
    yield "roll-call"
    driver.press_each("Crear 3 perfiles", "Candado")
    yield "lock"
    driver.press("Poner el candado")
    driver.go("En familia", "Mi grupo")
    yield "lock-question"
    Records(driver.store.database, DEVICE, SETTING).delete("candado")
    driver.open_profile("Cambiar de perfil")
    yield "who-plays"


def _authoring(driver):
    begin_lesson(driver, "Tarea del lunes")
    driver.press("Agregar un paso")
    yield "editor-kinds"
    driver.press("Hacer una jugada")
    enter_position(driver, "3-7A", "5A")
    driver.press("Listo")
    yield "editor"
    driver.press_each("Guardar el paso", "Agregar un paso", "Contestar una pregunta", "Escribir")
    yield "editor-text"
    driver.type("¿Qué sigue después del 13?")
    for answer in ("El 1", "Nada: ahí se acaba"):
        write(driver, "Agregar respuesta", answer)
    driver.press_last("Marcar correcta")
    yield "editor-question"
    driver.press("Guardar el paso")
    yield "editor-lesson"
    driver.press("Volver")
    yield "own-lessons"


def crowded_game(rng, in_rack):
    """The table has as many of the other tiles as can be made into melds."""
    table = random_table(rng, len(BOX) - in_rack - 1)
    left = without(BOX, flatten(table))
    return in_play(format_table(table), format_tiles(left[1:][:in_rack]), format_tiles(left[:1]))
