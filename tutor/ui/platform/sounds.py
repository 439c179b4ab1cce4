"""Soft sounds, each loaded when it is first needed. scripts/make_sounds.py makes them."""

from functools import cache
from typing import Any

from tutor import resources
from tutor.activity.device import Sound


def play(sound: Sound) -> None:
    if loaded := _load(sound):
        loaded.stop()
        loaded.play()


@cache
def _load(sound: Sound) -> Any:
    # Importing it opens the audio device, which would delay the first screen.
    from kivy.core.audio import SoundLoader

    return SoundLoader.load(str(resources.ASSETS / "sounds" / f"{sound.value}.wav"))
