"""Something that the user may do now. A screen draws it as a button."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeVar

from tutor.rules.tiles import Tiles

T = TypeVar("T")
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
    icon: str = ""  # with one, it is a small tool with a word under it; a person's is their face
    repeats: bool = False  # a second tap straight after the first is meant
    takes_drags: bool = False  # it shows tiles, so a drag from it is meant as a tap


class Controls(NamedTuple):
    """The buttons round the edge of a page. Those of a list come in order of growing importance."""

    back: Action
    menu: Callable[[Sequence[Action]], Action] | None = None  # makes the way to some of its tools
    main: Sequence[Action] = ()
    tools: Sequence[Action] = ()
    corner: Sequence[Action] = ()
    seldom: Sequence[Action] = ()  # always in the menu


class Item(NamedTuple):
    """Something on a page, with what may be done about it."""

    title: str
    detail: str = ""
    actions: Sequence[Action] = ()


class Door(NamedTuple):
    """A way to somewhere else, and what will be found there."""

    action: Action
    detail: str
    cover: Tiles = ()


class Offer(NamedTuple):
    """A question, and what may be done about it."""

    text: str
    actions: Sequence[Action]


def option(label: str, is_chosen: bool, choose: Callable[[], object]) -> Action:
    if is_chosen:
        return Action(f"✓ {label}", choose, Look.CHOSEN, alternates=[label])
    return Action(label, choose, alternates=[f"✓ {label}"])


def options(labels: Mapping[T, str], chosen: T, choose: Callable[[T], object]) -> list[Action]:
    return [option(text, value == chosen, partial(choose, value)) for value, text in labels.items()]


class Keypad(NamedTuple):
    typed: str
    press: Callable[[str], object]  # is given a digit, or "backspace"
    is_enabled: bool = True

    def take_key(self, name: str) -> bool:
        """From a keyboard. Whether it is one of its own."""
        if is_its_own := name.isdigit() or name == "backspace":
            self.press(name)
        return is_its_own


def retyped(number: str, key: str, digit_replaces: bool) -> str:
    if not key.isdigit():
        return number[:-1]
    return key if digit_replaces else (number.lstrip("0") + key)[:_MOST_DIGITS]
