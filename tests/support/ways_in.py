"""A fixed way from home to each kind of screen, for the learner in the data of format 2."""

from tests.support.games import in_play
from tests.support.playing import answer_rightly, enter_position, play_to_the_end
from tutor.activity.profiles import Household


def _pressing(*names):
    return lambda driver: driver.press_each(*names)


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


def _among_the_profiles(*names):
    return lambda driver: driver.press_each(Household(driver.app.context).own_name, *names)


def _last_step(driver):
    lesson = driver.app.context.course.lessons[0]
    driver.open_step(lesson, lesson.steps[-1])


def _lesson_end(driver):
    _last_step(driver)
    answer_rightly(driver)
    driver.press("Siguiente")


def _editor(driver):
    driver.press_each("Mis lecciones", "Crear un ejercicio")
    enter_position(driver, "3-7A", "5A")
    driver.press("Elegir la meta")


WAYS_IN = {
    "AskNumberScreen": _pressing("Ajustes", "Cambiar las reglas", "Otro número"),
    "AskTextScreen": _pressing("Jugar una partida", "3", "✎ Persona 2"),
    "ConfirmScreen": _among_the_profiles("Borrar"),
    "DailyScreen": _pressing("El reto de hoy"),
    "DiplomaScreen": _pressing("Para ganar", "Examen", "Ver mi diploma"),
    "EditorScreen": _editor,
    "EntryScreen": _pressing("¿Se vale?", "¿Qué puedo bajar?"),
    "EveningsScreen": _pressing("Marcador", "Anteriores"),
    "ExamScreen": _pressing("Para ganar", "Examen"),
    "ExercisesScreen": _pressing("Ejercicios"),
    "FolderScreen": _pressing("Reglas", "Para imprimir"),
    "GameScreen": _in_a_game(),
    "HistoryScreen": _pressing("Mis partidas"),
    "HomeScreen": _pressing(),
    "HouseRulesScreen": _pressing("Ajustes", "Cambiar las reglas"),
    "LessonEndScreen": _lesson_end,
    "MenuScreen": _in_a_game("Menú"),
    "MissedScreen": _pressing("Ejercicios", "Para repasar"),
    "NoticeScreen": lambda driver: driver.app.tell("No pude guardar tu avance."),
    "OwnLessonsScreen": _pressing("Mis lecciones"),
    "PointsScreen": _pressing("Marcador", "Anotar partida"),
    "PreferencesScreen": _pressing("Ajustes"),
    "ProfilesScreen": _among_the_profiles(),
    "RefereeScreen": _pressing("¿Se vale?"),
    "ReviewScreen": _after_a_game("Ver los puntos", "Repasar la partida"),
    "RuleCard": lambda driver: driver.app.open_rule("R6"),
    "RulesScreen": _pressing("Reglas"),
    "ScorePadScreen": _pressing("Marcador"),
    "ScoreScreen": _after_a_game("Ver los puntos"),
    "SetupScreen": _pressing("Jugar una partida"),
    "StarterScreen": _pressing("Jugar una partida", "Empezar"),
    "StepScreen": _last_step,
    "TimerScreen": _pressing("Marcador", "Reloj"),
    "UnfinishedScreen": _pressing("Partidas a medias"),
}
