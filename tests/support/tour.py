"""A walk through every screen, for the layout tests and the screenshots."""

from random import Random

from tests.support.driver import Finger
from tests.support.games import in_play
from tests.support.playing import answer_rightly, answer_wrongly, await_turn, take_answer_back
from tests.support.positions import random_table
from tutor.activity.pieces import pieces_in
from tutor.rules.notation import format_table, format_tiles
from tutor.rules.tiles import BOX, flatten, without
from tutor.ui.screens.notice import NoticeScreen

SIZES = [(1024, 600), (1280, 800), (800, 1280), (1920, 1200)]
TEXT_SIZES = [100, 125, 150]


def tour(driver):
    """Yields a name at each stop."""
    for part in (_menus, _lessons, _games):
        driver.app.go_home()
        yield from part(driver)


def _menus(driver):
    yield "home"
    driver.press("Ajustes")
    yield "settings"
    driver.key("back")
    driver.press("Reglas")
    yield "rules"
    driver.press("Glosario")
    yield "glossary"
    driver.press("Cómo mover")
    yield "gestures"
    driver.app.open(NoticeScreen(driver.app, "No pude guardar tu avance."))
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
    driver.open_step(lessons[0], lessons[0].steps[-1])
    answer_rightly(driver)
    driver.press("Siguiente")
    yield "lesson-end"


def _games(driver):
    driver.press("Jugar una partida")
    yield "setup"
    driver.press("Empezar")
    driver.tap_pieces(pieces_in(driver.layout.scene.rows)[:1])
    yield "starter"
    driver.press("Repartir")
    await_turn(driver)
    yield "game-start"
    table = "3-6A | 9R 9A 9N | 10V C 12V | 1-5N | 7R 7A 7N 7V | 11-13R | 2R 2A 2V"
    rivals = "13V 6N 4R 4N 4V 1A 8A", "1R 5V 8N 12A 13N", "3R 6V 10N 10R 12N 11A"
    driver.sit_at(in_play(table, "5R 6R 7A 9V 8N 1V 3V 11N 12A 13A", *rivals))
    driver.press("Tomar del montón")
    await_turn(driver)
    yield "game-round"
    finger = Finger(driver.at(*driver.in_rack("9V")))
    finger.slide(driver.at(*driver.on_table("9N"), across=1.3))
    yield "game-drag"
    finger.lift()
    driver.drag(driver.at(*driver.on_table("11R")), driver.new_row)
    driver.press("Terminar turno")
    yield "game-refused"
    driver.press("Pista")
    yield "game-hint"
    for in_rack in (10, 55):
        driver.sit_at(crowded_game(Random(1), in_rack))
        yield f"game-rack-of-{in_rack}"
    driver.sit_at(in_play("10-12N", "13N", "1-13R 1-13A C", *rivals[1:]))
    driver.drag(driver.at(*driver.in_rack("13N")), driver.at(*driver.on_table("12N")))
    driver.press("Terminar turno")
    await_turn(driver)
    yield "game-won"
    driver.press("Ver los puntos")
    yield "score"


def crowded_game(rng, in_rack):
    """The table has as many of the other tiles as can be made into melds."""
    table = random_table(rng, len(BOX) - in_rack - 1)
    left = without(BOX, flatten(table))
    return in_play(format_table(table), format_tiles(left[1:][:in_rack]), format_tiles(left[:1]))
