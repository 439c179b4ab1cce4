"""A fixed way from home to each kind of screen, for the learner in the data of format 2."""

from tests.support.family import paste_list
from tests.support.games import in_play
from tests.support.playing import answer_rightly, play_to_the_end
from tutor.activity.celebration import Celebration, Feat
from tutor.activity.dialogs import tell
from tutor.storage.matches import Seat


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


def _in_the_class(*names):
    return _pressing("En familia", "Mi grupo", *names)


def _roll_call(driver):
    _in_the_class("Alumnos", "Escribir o pegar la lista")(driver)
    paste_list(driver, "Ana\nBeto")


def _whose_turns(driver):
    driver.sit_at(in_play("10-12N", "13N", "2A 5V"), (Seat(None, "Ana"), Seat(None, "Leo")))
    driver.press("Ver mi base")
    play_to_the_end(driver)
    driver.press_each("Ver los puntos", "Repasar la partida")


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
    "enrolment": _in_the_class("Alumnos"),
    "evening_terms": _pressing("En familia", "Marcador", "Opciones"),
    "evenings": _pressing("En familia", "Marcador", "Otros días"),
    "exam": _pressing("Todo el curso", "Examen"),
    "face_choice": _in_the_profile("Cambiar dibujo"),
    "family": _pressing("En familia"),
    "folder": _pressing("Reglas", "Imprimir"),
    "game": _in_a_game(),
    "group": _in_the_class(),
    "guided_win": _guided_win,
    "history": _pressing("Jugar", "Mis partidas"),
    "house_rules": _pressing("En familia", "Reglas de la casa"),
    "learn": _pressing(),
    "lesson_editor": _pressing("En familia", "Mis lecciones", "Editar"),
    "lesson_end": _lesson_end,
    "list_typing": _in_the_class("Alumnos", "Escribir o pegar la lista"),
    "menu": _in_a_game("Menú"),
    "notice": lambda driver: tell(driver.app.context, "No pude guardar tu avance."),
    "number_question": _pressing("En familia", "Reglas de la casa", "Otro número"),
    "past_evening": _pressing("En familia", "Marcador", "Otros días", "Ver el marcador"),
    "play": _pressing("Jugar"),
    "points": _pressing("En familia", "Marcador", "Anotar la partida 2"),
    "practise": _pressing("Practicar"),
    "preferences": _in_the_profile("Ajustes"),
    "profile": _in_the_profile(),
    "pupil": _in_the_class("Toñita"),
    "reference": _pressing("Reglas"),
    "replay": _after_a_game("Ver los puntos", "Repasar la partida", "Ver turno por turno"),
    "result": _after_a_game("Ver los puntos"),
    "review": _after_a_game("Ver los puntos", "Repasar la partida"),
    "roll_call": _roll_call,
    "score_pad": _pressing("En familia", "Marcador"),
    "setup": _pressing("Jugar", "Otra partida"),
    "sheet_choice": _pressing("En familia", "Mis lecciones", "Hoja de una lección"),
    "sheet_preview": _pressing("En familia", "Mis lecciones", "Hoja de una lección", "Tercias"),
    "shelf": _pressing("En familia", "Mis lecciones"),
    "starter": _pressing("Jugar", "Lupita"),
    "step": _last_step,
    "step_editor": _pressing("En familia", "Mis lecciones", "Editar", "Cambiar"),
    "text_question": _in_the_profile("Cambiar nombre"),
    "turn_timer": _pressing("En familia", "Marcador", "Reloj"),
    "who_plays": _in_the_profile("Cambiar de perfil"),
    "who_sits": _pressing("En familia", "Marcador", "Jugador"),
    "whose_turns": _whose_turns,
}
