"""What an activity may ask of the window and of the system around it."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple, Protocol


class Sound(Enum):
    LIFT = "lift"
    SETTLE = "settle"
    RIGHT = "right"
    AGAIN = "again"
    WIN = "win"


class Picked(NamedTuple):
    """A file that the user has chosen."""

    name: str
    read: Callable[[int], bytes]  # so many bytes at most; raises `Refused`


class Files(Protocol):
    """Each tells the user how it went."""

    def pick(
        self,
        then: Callable[[Sequence[Picked]], object],
        suffixes: Sequence[str],
        takes_several: bool = False,
    ) -> None: ...
    def save(self, name: str, content: bytes) -> None: ...


class Device(Protocol):
    @property
    def files(self) -> Files: ...
    @property
    def has_voice(self) -> bool: ...

    @property
    def clipboard(self) -> str: ...

    def read_aloud(self, words: Sequence[str] | None = None) -> None:
        """With no `words`, those of the screen."""

    def play(self, sound: Sound) -> None: ...
    def celebrate(self, is_grand: bool) -> None: ...
