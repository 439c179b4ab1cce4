"""What is done with the app on each device, in order. Each begins and ends at the home screen."""

from datetime import date
from pathlib import Path
from random import Random

from jnius import autoclass
from kivy.metrics import dp

from tests.android.handset import JAVA, Handset
from tests.support.lifecycle import may_sleep
from tests.support.playing import finish_lesson, play_to_the_end, start_game
from tutor import i18n, resources
from tutor.activity.settings import ASK_BEFORE_DRAWING, TEXT_SIZE
from tutor.storage.error_log import LOG_NAME
from tutor.ui.scale import current_scale

DRIVE = autoclass("device.Drive")
_LEAST_BUTTON = 48  # dp


def expect(found, wanted=True):
    """-OO strips asserts."""
    if found != wanted:
        raise AssertionError(f"{found!r} is not {wanted!r}")


def expect_on_screen(handset, words):
    handset.draw()
    if words not in handset.text:
        raise AssertionError(f"{words!r} is not in {handset.text!r}")


def starts(handset, _cloud):
    device = handset.device
    expect(resources.LESSONS.parent, Path.cwd().resolve())
    expect_on_screen(handset, "Yo te enseño a jugar")
    expect(JAVA.showsSplash, False)
    expect(handset.app.context.settings[TEXT_SIZE], {100: 100, 130: 125}[device.text_percent])
    # The system's text size changes the text, and not the size of everything else.
    expect(0.88 <= current_scale().px(1) / (device.dpi / 160) <= 1)
    expect(current_scale().is_phone, min(device.pixels) / (device.dpi / 160) < 600)
    expect(handset.buttons["Empezar"].rect.height >= _LEAST_BUTTON * device.dpi / 160)
    expect(dp(160), device.dpi)  # Kivy's own, by which it tells a scroll from a tap
    for language in reversed(i18n.languages()):  # the APK has Babel's data for these alone
        i18n.use_language(language)
        expect(bool(i18n.all_of([i18n.language_name(language), i18n.long_date(date.today())])))


def keeps_clear_of_the_bars(handset, _cloud):
    for _quarter in range(4):
        handset.turn()
        expect(list(handset.margins), handset.device.covered)
        expect(current_scale().window, tuple(handset.app.root_window.size))


def speaks(handset, _cloud):
    handset.press("Empezar")
    JAVA.setVoices("es")
    handset.press("Escuchar")
    handset.wait(0)
    expect(JAVA.speech.startswith("es: ") and "fichas" in JAVA.speech)
    handset.app.device.narrator.read(["Una frase de treinta letras más."] * 300)
    expect(JAVA.speech.count("treinta"), 300)
    handset.pause()
    expect(JAVA.speech, "")
    i18n.use_language("en")
    handset.app.device.narrator.read(["Hello."])
    handset.wait(0)
    expect_on_screen(handset, "no English voice")
    i18n.use_language("es")
    handset.back()
    handset.back()


def finishes_a_lesson(handset, _cloud):
    handset.press("Continuar")
    handset.pause()
    finish_lesson(handset)
    expect_on_screen(handset, "¡Lección terminada!")
    handset.back()


def finishes_a_game(handset, _cloud):
    handset.app.context.rng = Random(0)
    handset.app.context.settings[ASK_BEFORE_DRAWING] = False
    handset.press_each("Jugar", "Otra partida")
    start_game(handset)
    handset.pause(loses_context=True)
    play_to_the_end(handset)
    handset.press("Ver los puntos")
    expect_on_screen(handset, "Revancha")
    handset.press_each("Volver", "Aprender")


def stays_on_under_a_clock(handset, _cloud):
    handset.press_each("Jugar", "Otra partida", "1 min")
    expect(may_sleep())
    start_game(handset)
    expect(may_sleep(), False)
    handset.back()
    expect(may_sleep())
    handset.back()


def exports_and_imports(handset, cloud):
    handset.press_each("Mi perfil", "Cambiar nombre")
    handset.type("Toñita")
    document = cloud / "copia.rummy"
    for modes, older in ((["wt"], b"longer" * 99_999), (["rwt"], b"longer" * 99_999), (["w"], b"")):
        DRIVE.mount(str(cloud), *modes)
        document.write_bytes(older)
        handset.press("Exportar")
        expect(JAVA.started.getStringExtra("android.intent.extra.TITLE"), "rummy-tonita.rummy")
        handset.choose(document.name, loses_context="wt" in modes)
        expect_on_screen(handset, "Quedó guardado")
        expect(document.read_bytes().splitlines()[-1][:6], b'{"fin"')
        handset.press("Entendido")
    DRIVE.mount(str(cloud), "r")
    handset.press("Importar")
    expect(JAVA.started.hasCategory("android.intent.category.OPENABLE"))
    handset.choose(document.name)
    handset.wait_until(lambda: "no trae nada nuevo" in handset.text)
    handset.press("Entendido")
    pupils = document.read_text("utf-8")
    for name in "ab":
        (cloud / f"{name}.rummy").write_text(
            pupils.replace('"id": "', f'"id": "{name}', 1), "utf-8"
        )
    handset.go("En familia", "Mi grupo", "Alumnos", "Traer perfiles de otros aparatos")
    expect(JAVA.started.getExtras().getBoolean("android.intent.extra.ALLOW_MULTIPLE"))
    handset.choose("a.rummy|b.rummy")
    handset.wait_until(lambda: "Toñita 3: perfil nuevo" in handset.text)
    handset.press_each("Entendido", "Toñita 2", "Usar este perfil")
    expect(handset.store.lessons.progress("fichas").is_finished)
    expect(len(handset.store.matches.games()), 2)


def tells_of_a_file_that_fails(handset, cloud):
    page = cloud / "reglas.html"
    handset.press_each("Reglas", "Imprimir")
    handset.choose(None)
    expect("Imprimir" in handset.buttons)
    for modes in ([], ["r"]):
        DRIVE.mount(str(cloud), *modes)
        handset.press("Imprimir")
        handset.choose(page.name)
        expect_on_screen(handset, "no me dejó usar ese archivo")
        handset.press("Entendido")
    DRIVE.mount(str(cloud), "wt")
    handset.press("Imprimir")
    handset.choose(page.name)
    expect("</html>" in page.read_text("utf-8"))
    handset.press("Abrir para imprimir")
    expect((JAVA.started.getType(), JAVA.started.getFlags()), ("text/html", 1))
    JAVA.removeBrowser()
    handset.press("Abrir para imprimir")
    expect_on_screen(handset, "no tiene un navegador")
    for _screen in range(3):
        handset.back()


def goes_behind_on_back(handset, _cloud):
    expect(JAVA.isBehind, False)
    handset.back()
    expect((JAVA.isBehind, JAVA.isFinished), (True, False))
    handset.pause()
    expect("Toñita 2" in handset.buttons)


ERRANDS = (
    starts,
    keeps_clear_of_the_bars,
    speaks,
    finishes_a_lesson,
    finishes_a_game,
    stays_on_under_a_clock,
    exports_and_imports,
    tells_of_a_file_that_fails,
    goes_behind_on_back,
)


def run_errands(device, home, logcat):
    """Returns what was done, in words."""
    handset, cloud = Handset(device), home / "cloud"
    cloud.mkdir()
    for errand in ERRANDS:
        errand(handset, cloud)
        expect(len(handset.app.context.navigator.stack), 1)
        expect((JAVA.crashes, DRIVE.openHandles), ("", 0))
        expect("Traceback" in logcat.text or (home / "files/datos" / LOG_NAME).exists(), False)
    expect("Aprende Rummy: on screen" in logcat.text and "Aprende Rummy: awake" in logcat.text)
    return [errand.__name__.replace("_", " ") for errand in ERRANDS]
