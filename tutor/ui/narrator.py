"""Reads prose aloud with the system's voice, and says once if there is none."""

from collections.abc import Callable, Iterable
from typing import Protocol
from weakref import WeakKeyDictionary

from kivy.clock import Clock
from kivy.utils import platform

from tutor.activity.context import Activity
from tutor.i18n import _, language
from tutor.text.aloud import aloud
from tutor.ui.platform.computer_voice import ComputerVoice


class Voice(Protocol):
    """Nothing here waits for the words to be spoken."""

    def say(self, words: str, language: str) -> None: ...
    def stop(self) -> None: ...
    def how_to_install(self) -> str: ...


class Narrator:
    def __init__(self, on_missing: Callable[[str], None]) -> None:
        """`on_missing` is given what to tell the user."""
        self.voice = _voice(lambda: Clock.schedule_once(self._give_up))
        self._on_missing = on_missing
        self._lacking: set[str] = set()
        self._has_spoken_unasked = False
        self._is_asked = False  # for what was last said
        self._read_out = WeakKeyDictionary[Activity, tuple[int, list[str]]]()

    @property
    def has_voice(self) -> bool:
        """Until it is found not to."""
        return language() not in self._lacking

    def read(self, texts: Iterable[str]) -> None:
        """In place of whatever is being read."""
        words = aloud("\n".join(texts))
        if words and self.has_voice:
            self._is_asked = True
            self.voice.say(words, language())

    def follow(self, activity: Activity, words: list[str], is_reading: bool) -> None:
        """Reads what is new on a screen. On another occasion, all of it is."""
        occasion, known = self._read_out.get(activity, (activity.occasion, []))
        if occasion != activity.occasion:
            self.stop()
            known = []
        self._read_out[activity] = activity.occasion, words if is_reading else []
        if is_reading:
            self.read([text for text in words if text not in known])
        elif not self._has_spoken_unasked and (offer := activity.unasked_words):
            self._has_spoken_unasked = True
            self.read([offer])
            self._is_asked = False

    def stop(self) -> None:
        self.voice.stop()

    def _give_up(self, _elapsed: float) -> None:
        """Whoever has not asked for a voice is not told that there is none."""
        if self.has_voice and self._is_asked:
            self._lacking.add(language())
            text = _(
                "**Este aparato no tiene voz en español.** {how} Luego abre otra vez el Rummy."
            )
            self._on_missing(text.format(how=self.voice.how_to_install()))


def _voice(on_missing: Callable[[], None]) -> Voice:
    if platform != "android":
        return ComputerVoice(on_missing)
    from tutor.ui.platform.android_voice import AndroidVoice

    return AndroidVoice(on_missing)
