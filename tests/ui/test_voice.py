import shutil
import sys
from unittest.mock import MagicMock

import pytest

from tests.support.games import in_play
from tests.support.listener import Listener
from tests.support.playing import answer_rightly, answer_wrongly
from tutor.activity.settings import READ_ALOUD
from tutor.ui.platform import computer_voice
from tutor.ui.platform.computer_voice import ComputerVoice


@pytest.fixture
def listening(launch):
    driver = launch("fichas")
    driver.app.device.narrator.voice = Listener()
    return driver, driver.app.device.narrator.voice


def test_a_step_is_read_when_asked_and_leaving_stops_it(listening):
    driver, voice = listening
    assert voice.heard == []
    driver.press("Escuchar")
    assert voice.heard[0].startswith("Soy Doña Meche.") and voice.is_speaking
    driver.press("Siguiente")
    assert not voice.is_speaking
    driver.press_each("Escuchar", "Reglas")
    assert not voice.is_speaking
    driver.press("Escuchar")
    assert len(voice.heard) == 3


def test_the_first_lesson_offers_to_read_everything_once_each(listening):
    driver, voice = listening
    driver.press_each("Léeme todo en voz alta", "Siguiente")
    assert voice.heard[0].startswith("Soy Doña Meche.") and len(voice.heard) == 2
    answer_rightly(driver)
    driver.press("Siguiente")
    assert voice.heard[-1] == "Te toca. Arrastra tu siete rojo hasta las fichas rojas."
    answer_wrongly(driver)
    assert voice.heard[-1].startswith("El siete rojo va en la corrida roja")
    driver.press("Pista")
    assert voice.heard[-1].startswith("Pon el dedo")


def test_it_reads_what_the_keyboard_is_on(listening):
    driver, voice = listening
    driver.app.context.settings[READ_ALOUD] = True
    driver.sit_at(in_play("4-6R", "7R 2A", "1R 1A"))
    for _press in range(20):
        driver.key("tab")
    assert {"Te toca. Baja fichas o toma una.", "dos azul", "Pista"} <= set(voice.heard)


def test_with_no_voice_it_says_once_how_to_get_one(launch, monkeypatch):
    monkeypatch.setattr("tutor.ui.platform.computer_voice.command_for", lambda _code: ["./none"])
    driver = launch("fichas")
    driver.press("Léeme todo en voz alta")
    driver.app.device.narrator.voice.thread.submit(int).result()
    driver.wait(0)
    assert "no tiene voz en español" in driver.text
    driver.press_each("Entendido", "Siguiente")
    assert "Paso 2" in driver.text and "Escuchar" not in driver.buttons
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
