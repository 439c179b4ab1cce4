"""What an activity may ask of the window and of the system around it."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import BinaryIO, Protocol


class Sound(Enum):
    LIFT = "lift"
    SETTLE = "settle"
    RIGHT = "right"
    AGAIN = "again"
    WIN = "win"


class Files(Protocol):
    """Each tells the user how it went."""

    def pick(self, then: Callable[[BinaryIO], None]) -> None: ...
    def save(self, name: str, content: bytes) -> None: ...


class Device(Protocol):
    @property
    def files(self) -> Files: ...
    @property
    def has_voice(self) -> bool: ...

    def read_aloud(self, words: Sequence[str] | None = None) -> None:
        """With no `words`, those of the screen."""

    def play(self, sound: Sound) -> None: ...
    def celebrate(self, is_grand: bool) -> None: ...
