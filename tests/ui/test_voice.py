import importlib
import shutil
import sys
from unittest.mock import MagicMock

import pytest

from tests.support.games import in_play
from tests.support.playing import answer_rightly, answer_wrongly
from tutor.activity.settings import READ_ALOUD
from tutor.ui.platform.computer_voice import ComputerVoice


class Listener:
    """In place of a voice."""

    def __init__(self):
        self.heard, self.is_speaking = [], False

    def say(self, words, _language):
        self.heard.append(words)
        self.is_speaking = True

    def stop(self):
        self.is_speaking = False


@pytest.fixture
def listening(launch):
    driver = launch("fichas")
    driver.app.narrator.voice = Listener()
    return driver, driver.app.narrator.voice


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
    driver.app.narrator.voice.thread.submit(int).result()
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


@pytest.mark.parametrize("has_spanish", [True, False])
def test_on_android_the_words_wait_for_the_engine(launch, monkeypatch, has_spanish):
    """Against stand-ins: it shows our side of the talk, not Android's."""
    driver, speech, on_missing = launch(), MagicMock(SUCCESS=0), MagicMock()
    speech().setLanguage.return_value = 1 if has_spanish else -2
    classes = {"android.speech.tts.TextToSpeech": speech, "java.lang.String": str}
    jnius = MagicMock(PythonJavaClass=object, java_method=lambda _signature: lambda method: method)
    jnius.autoclass = lambda name: classes.get(name, MagicMock())
    monkeypatch.setitem(sys.modules, "android", MagicMock())
    monkeypatch.setitem(sys.modules, "jnius", jnius)
    monkeypatch.delitem(sys.modules, "tutor.ui.platform.android_voice", raising=False)
    voice = importlib.import_module("tutor.ui.platform.android_voice").AndroidVoice(on_missing)
    voice.say("Hola.", "es")
    speech().speak.assert_not_called()
    speech.call_args_list[-2].args[1].onInit(0)
    driver.wait(0)
    said = [call.args[0] for call in speech().speak.call_args_list]
    assert (said, on_missing.called) == ((["Hola."], False) if has_spanish else ([], True))
