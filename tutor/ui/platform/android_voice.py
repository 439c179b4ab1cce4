"""Android's text-to-speech engine."""

import textwrap
from collections.abc import Callable
from typing import Any

from android import mActivity
from jnius import PythonJavaClass, autoclass, java_method
from kivy.clock import Clock

from tutor.i18n import _

_TextToSpeech = autoclass("android.speech.tts.TextToSpeech")
_Locale = autoclass("java.util.Locale")
_String = autoclass("java.lang.String")
_COUNTRIES = {"es": "MX", "en": "US"}


class _Listener(PythonJavaClass):
    __javainterfaces__ = ("android/speech/tts/TextToSpeech$OnInitListener",)

    def __init__(self, then: Callable[[int], None]) -> None:
        super().__init__()
        self._then = then

    @java_method("(I)V")  # type: ignore[untyped-decorator]
    def onInit(self, status: int) -> None:
        """It comes on Java's thread."""
        Clock.schedule_once(lambda _elapsed: self._then(status))


class AndroidVoice:
    """The engine is started when it is first needed, and what is to be said waits for it."""

    def __init__(self, on_missing: Callable[[], None]) -> None:
        self._on_missing = on_missing
        self._listener = _Listener(self._started)  # Java's reference would not keep it alive
        self._engine: Any = None
        self._is_ready = False
        self._language = ""
        self._waiting: tuple[str, str] | None = None

    def say(self, words: str, language: str) -> None:
        if not self._is_ready:
            self._waiting = words, language
            self._engine = self._engine or _TextToSpeech(mActivity, self._listener)
        elif self._speaks(language):
            self._speak(words)
        else:
            self._on_missing()

    def stop(self) -> None:
        self._waiting = None
        if self._is_ready:
            self._engine.stop()

    def how_to_install(self) -> str:
        return _("En los Ajustes de Android, busca «Texto a voz» e instala una.")

    def _started(self, status: int) -> None:
        self._is_ready = status == _TextToSpeech.SUCCESS
        if not self._is_ready:
            self._engine = None
            self._on_missing()
        elif self._waiting:
            self.say(*self._waiting)

    def _speak(self, words: str) -> None:
        """In parts, since the engine drops in silence a text that is too long."""
        longest = _TextToSpeech.getMaxSpeechInputLength() // 2  # Java may count a letter as two
        for number, part in enumerate(textwrap.wrap(words, longest, replace_whitespace=False)):
            queue = _TextToSpeech.QUEUE_ADD if number else _TextToSpeech.QUEUE_FLUSH
            self._engine.speak(_String(part), queue, None, _String("rummy"))

    def _speaks(self, language: str) -> bool:
        # Each is a call to another process, so it is not made again for the same language.
        locales = (_Locale(language, country) for country in (_COUNTRIES.get(language, ""), ""))
        if language == self._language or any(self._engine.setLanguage(x) >= 0 for x in locales):
            self._language = language
        return language == self._language
