"""An evening on the score pad, and a class, made as their users would."""

from datetime import timedelta

from tests.support.playing import enter_position
from tutor.storage.profiles import Profiles
from tutor.storage.store import Store

GONE, AWAY = "Sin fichas", "No jugó"


def seat_guests(driver, *names):
    for name in names:
        driver.press("Jugador")
        if driver.screen_name == "who_sits":
            driver.press("Alguien sin perfil")
        driver.type(name)


def open_pad(driver, *guests):
    driver.go("En familia", "Marcador")
    seat_guests(driver, *guests)


def note_game(driver, *answers, counts=()):
    """Each answer is a number of points, `GONE` or `AWAY`; `counts` are asked for in a tie."""
    driver.press(*driver.amber)
    for answer in answers:
        driver.press_each(*([answer] if answer in (GONE, AWAY) else str(answer)))
        if answer not in (GONE, AWAY) and "Siguiente" in driver.buttons:
            driver.press("Siguiente")
    driver.press("Guardar")
    for count in counts:
        driver.press_each(*str(count), "Listo")


def tap_score(driver, game, seat):
    """Both from 0."""
    tap = driver.activity.grid.games[game][seat].tap
    wanted = (
        b for b in driver.all_buttons if getattr(b.placed.mark.run, "args", 0) == tap.run.args
    )
    driver.tap(driver.aim_at(next(wanted)))


def sketched_class(driver):
    """Beto and Diego are stuck, both on the 1 after the 13."""
    context, database = driver.app.context, driver.store.database
    lessons = [lesson.id for lesson in context.course.lessons]
    pupils = {
        "Ana": ((3, 3, 2), "", 0),
        "Beto": ((3, 2), "vuelta", 0),
        "Carmen": ((3, 3, 3, 3, 3, 2), None, 1),
        "Diego": ((2, 1), "vuelta", 0),
        "Elena": ((3, 3, 2, 2), "", 0),
        "Fer": ((), "", 6),
    }
    for name, (stars, mistake, days_ago) in pupils.items():
        own = Store(database, Profiles(database).add(name)).lessons
        for lesson, count in zip(lessons, stars, strict=False):
            own.save_place(lesson, None)
            own.save_stars(lesson, count)
        latest = lessons[len(stars) - (mistake is None)]
        own.save_opened(latest, context.today() - timedelta(days_ago))
        if mistake is not None:
            own.save_place(latest, "tope")
            own.save_mistakes(latest, "tope", (mistake,) * (3 if mistake else 0))


def write(driver, button, text):
    driver.press(button)
    driver.type(text)


def begin_lesson(driver, title):
    driver.go("En familia", "Mis lecciones")
    write(driver, "Crear una lección", title)


def paste_list(driver, text):
    driver.screen.field.insert_text(text)
    driver.press("Continuar")


def make_play(driver, table, rack):
    """In the lesson that is open. It is not saved yet."""
    driver.press_each("Agregar un paso", "Hacer una jugada")
    enter_position(driver, table, rack)
    driver.press("Listo")
