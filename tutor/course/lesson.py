"""A lesson and its kinds of step. docs/lesson-format.md describes the file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from tutor.course.goals import Goal, find_solution
from tutor.rules.rulesets import REGLAMENTO, RuleSet
from tutor.rules.tiles import Table, Tile, Tiles
from tutor.rules.turn import Position, judge


@dataclass(frozen=True, kw_only=True)
class Step:
    id: str
    text: str
    hints: tuple[str, ...] = ()
    success: str = ""
    rules: tuple[str, ...] = ()
    advice: Mapping[str, str] = field(default_factory=dict)  # by rule number
    aids: bool = True
    edition: RuleSet = REGLAMENTO
    table: Table = ()
    rack: Tiles = ()
    captions: tuple[str, ...] = ()  # one for each row of the table

    @property
    def is_interactive(self) -> bool:
        return not isinstance(self, Explanation | Demonstration)


@dataclass(frozen=True, kw_only=True)
class Explanation(Step):
    highlight: Tiles = ()


@dataclass(frozen=True, kw_only=True)
class Play(Step):
    position: Position
    goal: Goal = field(default_factory=Goal)
    given_solution: Table = ()

    @cached_property
    def solution(self) -> Table | None:
        """None when the goal is to draw. Found when first needed, so that the app starts soon."""
        return self.given_solution or find_solution(self.goal, self.position)


@dataclass(frozen=True, kw_only=True)
class Demonstration(Play):
    pass


@dataclass(frozen=True, kw_only=True)
class Choice(Step):
    """The tiles to choose from are the rack if there is one, else the table."""

    answer: Tiles
    reasons: Mapping[Tile, str] = field(default_factory=dict)
    retry: str = ""


@dataclass(frozen=True, kw_only=True)
class Sorting(Step):
    """Each row of the table is to be called a group, a run or neither."""


@dataclass(frozen=True, kw_only=True)
class Puzzle(Play):
    drawn: Tile | None = None
    retry: str = ""  # after an answer that is legal, but falls short


class Option(NamedTuple):
    text: str
    is_right: bool
    reason: str
    says_legal: bool | None = None  # of the question's turn


class Proposal(NamedTuple):
    """A turn that a question asks about."""

    position: Position
    after: Table
    has_drawn: bool = False

    @property
    def is_legal(self) -> bool:
        return not self.has_drawn and not judge(self.position, self.after)


@dataclass(frozen=True, kw_only=True)
class Question(Step):
    options: tuple[Option, ...]
    proposal: Proposal | None = None


@dataclass(frozen=True, kw_only=True)
class Count(Step):
    answer: int
    # What the engine added up, if it did.
    opening: Table = ()
    held: Tiles = ()
    reasons: Mapping[int, str] = field(default_factory=dict)
    retry: str = ""


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    steps: Sequence[Step]
    cover: Tiles = ()
    minutes: int = 0
    summary: str = ""

    @property
    def rules(self) -> set[str]:
        return {rule for step in self.steps for rule in step.rules}
