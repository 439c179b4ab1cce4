import shutil
import sys
from unittest.mock import MagicMock

import pytest

from tests.support.driver import Driver
from tests.support.faults import copy_of_format
from tests.support.games import in_play
from tests.support.playing import answer_rightly, answer_wrongly
from tests.support.ways_in import WAYS_IN
from tutor.activity.settings import READ_ALOUD
from tutor.ui.platform import computer_voice
from tutor.ui.platform.computer_voice import ComputerVoice


@pytest.fixture
def listening(launch):
    driver = launch("fichas")
    return driver, driver.voice


def test_a_step_is_read_when_asked_and_leaving_stops_it(listening):
    driver, voice = listening
    assert voice.heard == []
    driver.press("Escuchar")
    assert voice.heard[0].startswith("Tus fichas están abajo") and voice.is_speaking
    answer_rightly(driver)
    driver.press("Siguiente")
    assert not voice.is_speaking
    driver.press_each("Escuchar", "Reglas")
    assert not voice.is_speaking
    driver.press("Escuchar")
    assert len(voice.heard) == 3


def test_the_first_screen_offers_aloud_to_read_everything_once_each(launch):
    driver = launch()
    heard = driver.voice.heard
    driver.go("Jugar", "Aprender")
    assert len(heard) == 1 and "toca el botón de la bocina" in heard[0]
    assert driver.buttons["Léeme todo"].placed.mark.icon == "volume-2"
    driver.press("Léeme todo")
    assert heard[-1].startswith("Hola, soy Doña Meche. Yo te enseño")
    driver.press("Empezar")
    assert heard[-1].endswith("Arrastra el siete rojo hasta el hueco de esta corrida.")
    answer_wrongly(driver)
    assert heard[-1].startswith("El siete rojo va en la corrida roja")
    driver.press("Pista")
    assert heard[-1].startswith("Pon el dedo")


def test_one_who_has_begun_is_not_spoken_to_unasked(launch):
    launch("fichas")
    assert launch().voice.heard == []


def test_every_screen_can_be_heard(launch, tmp_path):
    copy_of_format(2, tmp_path / "data")
    driver, silent = launch(), set()
    for name, way_in in WAYS_IN.items():
        way_in(driver)
        driver.voice.heard.clear()
        if {"Escuchar", "Menú"} & set(driver.buttons):
            driver.press("Escuchar")
        silent |= set() if driver.voice.heard else {name}
    assert silent == {"list_typing", "number_question", "text_question"}


def test_a_places_cards_are_read_with_it(launch):
    driver = launch()
    driver.press_each("En familia", "Escuchar")
    assert "Reglas de la casa. Por si en tu casa se juega distinto" in driver.voice.heard[-1]


def test_it_reads_what_the_keyboard_is_on(listening):
    driver, voice = listening
    driver.app.context.settings[READ_ALOUD] = True
    driver.sit_at(in_play("4-6R", "7R 2A", "1R 1A"))
    for _press in range(20):
        driver.key("tab")
    assert {"Te toca. Baja fichas o toma una.", "dos azul", "Pista"} <= set(voice.heard)


def test_with_no_voice_the_offer_is_quiet_and_asking_says_once_how_to_get_one(launch, monkeypatch):
    monkeypatch.setattr("tutor.ui.platform.computer_voice.command_for", lambda _code: ["./none"])
    monkeypatch.setattr(Driver, "is_heard_by_a_listener", False)
    driver = launch()

    def let_it_fail():
        driver.app.device.narrator.voice.thread.submit(int).result()
        driver.wait(0)

    let_it_fail()
    assert driver.screen_name == "learn"
    driver.press("Léeme todo")
    let_it_fail()
    assert "no tiene voz en español" in driver.text
    driver.press_each("Entendido", "Empezar")
    assert "Paso 1" in driver.text and "Escuchar" not in driver.buttons
    assert not driver.app.context.settings[READ_ALOUD]


def test_a_voice_that_never_ends_blocks_nothing_and_is_stopped(monkeypatch):
    endless = [sys.executable, "-c", "import time; time.sleep(600)"]
    monkeypatch.setattr("tutor.ui.platform.computer_voice.command_for", lambda _code: endless)
    on_missing = MagicMock()
    voice = ComputerVoice(on_missing)
    voice.say("Uno.", "es")
    voice.say("Dos.", "es")
    voice.stop()
    voice.thread.submit(int).result(timeout=60)
    on_missing.assert_not_called()


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="it needs espeak-ng")
@pytest.mark.parametrize(("language", "is_missing"), [("es", False), ("zz", True)])
def test_espeak_tells_whether_it_has_the_voice(language, is_missing):
    on_missing = MagicMock()
    voice = ComputerVoice(on_missing)
    voice.say("Sí.", language)
    voice.thread.submit(int).result()
    assert on_missing.called == is_missing


@pytest.mark.parametrize(
    ("language", "names", "chosen"),
    [
        ("es", ["Eddy (Español (México))", "Paulina (Español (México))"], 1),
        ("es", ["Juan               ", "Paulina            "], 1),
        ("es", ["Eddy (Español (México))", "Flo (Español (México))"], 0),
        ("en", ["Albert             ", "Samantha (English (US))"], 1),
    ],
)
def test_a_mac_speaks_with_its_best_voice(monkeypatch, language, names, chosen):
    locale = {"es": "es_MX", "en": "en_US"}[language]
    lines = ["Mónica  es_ES    # Hola", *(f"{name} {locale}    # Hola" for name in names)]
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(
        "subprocess.run", MagicMock(return_value=MagicMock(stdout="\n".join(lines)))
    )
    computer_voice._mac_voice.cache_clear()
    assert computer_voice.command_for(language) == ["say", "-v", names[chosen].strip()]
