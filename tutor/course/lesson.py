"""A lesson. docs/lesson-format.md describes its file."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.course.steps.step import Step
from tutor.moves.ideas import Pattern
from tutor.rules.tiles import Tiles


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    steps: Sequence[Step]
    cover: Tiles = ()
    minutes: int = 0
    summary: str = ""
    skill: str = ""  # what one knows after it, as in "formar tercias"
    pattern: Pattern | None = None  # the one that it teaches

    @property
    def rules(self) -> set[str]:
        return {rule for step in self.steps for rule in step.rules}
