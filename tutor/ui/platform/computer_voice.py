"""A computer's own voice, through the program that its system has for speaking."""

import re
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from tutor.i18n import _

_ESPEAK_VOICES = {"es": "es-419", "en": "en-us"}
# A Mac lists its joke voices among the others, and may add the language to a name.
_MAC_VOICES = ("Paulina", "Samantha")
_WORDS_A_MINUTE = "145"
_SAPI = """
Add-Type -AssemblyName System.Speech
$speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer
$voice = $speaker.GetInstalledVoices().VoiceInfo |
  Where-Object { $_.Culture.TwoLetterISOLanguageName -eq 'LANGUAGE' } |
  Sort-Object { $_.Culture.Name -ne 'es-MX' } | Select-Object -First 1
if (-not $voice) { exit 1 }
$speaker.SelectVoice($voice.Name)
$speaker.Speak([IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd())
"""


class ComputerVoice:
    """The program runs on a thread of its own, and reads the words from its standard input."""

    def __init__(self, on_missing: Callable[[], None]) -> None:
        """`on_missing` is called on that thread."""
        self.thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="voice")
        self._on_missing = on_missing
        self._utterance = 0  # any with a lower number has been called off
        self._program: subprocess.Popen[bytes] | None = None

    def say(self, words: str, language: str) -> None:
        self.stop()
        self.thread.submit(self._speak, words, language, self._utterance)

    def stop(self) -> None:
        # If the thread is just starting a program, it will see the new number itself.
        self._utterance += 1
        if self._program:
            self._program.kill()

    def how_to_install(self) -> str:
        if sys.platform == "win32":
            return _("En la Configuración de Windows, abre Hora e idioma, Voz, y agrega una.")
        if sys.platform == "darwin":
            return _("En Ajustes del Sistema, abre Accesibilidad, Contenido leído, y agrega una.")
        return _("Instala el programa «espeak-ng» desde el centro de programas de tu sistema.")

    def _speak(self, words: str, language: str, utterance: int) -> None:
        if utterance != self._utterance:
            return
        try:
            program = self._program = _started(command_for(language))
            if utterance != self._utterance:
                program.kill()
            program.communicate(words.encode())
            has_failed = program.returncode != 0
        except (OSError, LookupError):
            has_failed = True
        if has_failed and utterance == self._utterance:
            self._on_missing()


def command_for(language: str) -> list[str]:
    if sys.platform == "win32":
        return ["powershell", "-NoProfile", "-Command", _SAPI.replace("LANGUAGE", language)]
    if sys.platform == "darwin":
        return ["say", "-v", _mac_voice(language)]
    voice = _ESPEAK_VOICES.get(language, language)
    return ["espeak-ng", "-v", voice, "-s", _WORDS_A_MINUTE, "-b", "1", "--stdin"]


@cache
def _mac_voice(language: str) -> str:
    """Raises IndexError if there is none. Given one that it lacks, `say` would use any other."""
    listed = subprocess.run(["say", "-v", "?"], capture_output=True, encoding="utf-8").stdout
    voices = dict(re.findall(rf"^(.+?) +{language}_(\w+) ", listed, re.MULTILINE))
    preferred = [name for name in voices if name.startswith(_MAC_VOICES)]
    local = [name for name, country in voices.items() if country in ("MX", "US")]
    return str([*preferred, *local, *voices][0])


def _started(command: list[str]) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
