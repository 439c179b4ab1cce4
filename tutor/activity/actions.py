"""Something that the user may do now. A screen draws it as a button."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

_MOST_DIGITS = 4


class Look(Enum):
    PLAIN = auto()
    PRIMARY = auto()  # the right next thing to do
    CHOSEN = auto()


class Action(NamedTuple):
    label: str
    run: Callable[[], object]
    look: Look = Look.PLAIN
    is_enabled: bool = True
    # Other labels that will take this place, so that the row need not shift when they do.
    alternates: Sequence[str] = ()
    icon: str = ""  # with one, it is a small tool with a word under its picture
    repeats: bool = False  # a second tap straight after the first is meant


class Keypad(NamedTuple):
    typed: str
    press: Callable[[str], object]  # is given a digit, or "backspace"
    is_enabled: bool = True


def is_keypad_key(name: str) -> bool:
    return name.isdigit() or name == "backspace"


def retyped(number: str, key: str) -> str:
    return (number.lstrip("0") + key)[:_MOST_DIGITS] if key.isdigit() else number[:-1]
