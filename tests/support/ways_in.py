"""A fixed way from home to each kind of screen, for the learner in the data of format 2."""

from tests.support.games import in_play
from tests.support.playing import answer_rightly, enter_position, play_to_the_end
from tutor.activity.celebration import Celebration, Feat
from tutor.activity.dialogs import tell


def _pressing(*names):
    return lambda driver: driver.go(*names)


def _in_a_game(*names):
    def way(driver):
        driver.sit_at(in_play("10-12N", "2A 5V", "13N"))
        driver.press_each(*names)

    return way


def _after_a_game(*names):
    def way(driver):
        _in_a_game()(driver)
        play_to_the_end(driver)
        driver.press_each(*names)

    return way


def _in_the_profile(*names):
    return lambda driver: driver.open_profile(*names)


def _last_step(driver):
    lesson = driver.app.context.course.lessons[0]
    driver.open_step(lesson, lesson.steps[-1])


def _lesson_end(driver):
    _last_step(driver)
    answer_rightly(driver)
    driver.press("Siguiente")


def _guided_win(driver):
    driver.sit_at(in_play("10-12N", "13N", "2A 5V"), is_guided=True)
    play_to_the_end(driver)
    driver.press("Ver los puntos")


def _editor(driver):
    driver.go("En familia", "Mis lecciones", "Crear un ejercicio")
    enter_position(driver, "3-7A", "5A")
    driver.press("Elegir la meta")


# By the name of the function that makes each.
WAYS_IN = {
    "celebration": lambda driver: driver.stand_on_home(
        Celebration(driver.app.context, Feat("¡Listo por hoy!"))
    ),
    "copying": _pressing("En familia", "¿Se vale?", "¿Qué puedo bajar?"),
    "course": _pressing("Todo el curso"),
    "daily": _pressing("Practicar", "El reto de hoy"),
    "diploma": _pressing("Todo el curso", "Examen", "Ver mi diploma"),
    "doubts": _pressing("En familia", "¿Se vale?"),
    "drills": _pressing("Practicar", "Por técnica"),
    "editor": _editor,
    "evenings": _pressing("En familia", "Marcador", "Anteriores"),
    "exam": _pressing("Todo el curso", "Examen"),
    "family": _pressing("En familia"),
    "folder": _pressing("Reglas", "Imprimir"),
    "game": _in_a_game(),
    "guided_win": _guided_win,
    "history": _pressing("Jugar", "Mis partidas"),
    "house_rules": _pressing("En familia", "Reglas de la casa"),
    "learn": _pressing(),
    "lesson_end": _lesson_end,
    "menu": _in_a_game("Menú"),
    "notice": lambda driver: tell(driver.app.context, "No pude guardar tu avance."),
    "number_question": _pressing("En familia", "Reglas de la casa", "Otro número"),
    "play": _pressing("Jugar"),
    "points": _pressing("En familia", "Marcador", "Anotar partida"),
    "practise": _pressing("Practicar"),
    "preferences": _in_the_profile("Ajustes"),
    "profile": _in_the_profile(),
    "reference": _pressing("Reglas"),
    "replay": _after_a_game("Ver los puntos", "Repasar la partida", "Ver turno por turno"),
    "result": _after_a_game("Ver los puntos"),
    "review": _after_a_game("Ver los puntos", "Repasar la partida"),
    "score_pad": _pressing("En familia", "Marcador"),
    "setup": _pressing("Jugar", "Otra partida"),
    "shelf": _pressing("En familia", "Mis lecciones"),
    "starter": _pressing("Jugar", "Lupita"),
    "step": _last_step,
    "text_question": _in_the_profile("Cambiar nombre"),
    "turn_timer": _pressing("En familia", "Reloj"),
}
