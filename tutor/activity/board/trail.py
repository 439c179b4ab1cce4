"""What has been done in a turn, to be undone and done again."""

from typing import Generic, TypeVar

T = TypeVar("T")


class Trail(Generic[T]):
    def __init__(self) -> None:
        self.past: list[T] = []
        self.future: list[T] = []

    @property
    def is_empty(self) -> bool:
        return not (self.past or self.future)

    def leave(self, state: T) -> None:
        self.past.append(state)
        self.future = []

    def back_from(self, state: T) -> T:
        self.future.append(state)
        return self.past.pop()

    def on_from(self, state: T) -> T:
        self.past.append(state)
        return self.future.pop()
