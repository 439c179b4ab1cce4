"""Which activity is at the front, and which wait behind it."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.activity.context import Activity


class Section(Enum):
    """The places of home. One of them is always at the bottom of the stack."""

    LEARN = auto()
    PRACTISE = auto()
    PLAY = auto()
    FAMILY = auto()
    PROFILE = auto()


class Navigator:
    def __init__(self, home: Callable[[Section], "Activity"]) -> None:
        self.stack: list[Activity] = []
        self.on_change: Callable[[], None] = lambda: None
        self._home = home

    @property
    def front(self) -> "Activity":
        return self.stack[-1]

    def is_at_the_front(self, activity: "Activity") -> bool:
        return activity in self.stack[-1:]

    def open(self, activity: "Activity") -> None:
        self._show([*self.stack, activity])

    def replace(self, activity: "Activity") -> None:
        self._show([*self.stack[:-1], activity])

    def leave(self, activity: "Activity") -> None:
        """And all that was opened over it."""
        if activity in self.stack[1:]:
            self._show(self.stack[: self.stack.index(activity)])

    def back_to(self, activity: "Activity") -> None:
        self._show(self.stack[: self.stack.index(activity) + 1])

    def visit(self, section: Section, *over_it: "Activity") -> None:
        self._show([self._home(section), *over_it])

    def close_all(self) -> None:
        self._keep_only([])

    def _show(self, stack: list["Activity"]) -> None:
        self._keep_only(stack)
        self.front.resume()
        self.on_change()

    def _keep_only(self, stack: list["Activity"]) -> None:
        before, self.stack = self.stack, stack
        if before:
            before[-1].pause()
        for activity in before:
            if activity not in stack:
                activity.close()
