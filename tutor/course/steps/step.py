"""What every kind of step has."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, ClassVar, NamedTuple

from tutor.coach.correction import Correction
from tutor.course.fields import Fields
from tutor.rules.faults import Fault, Problem
from tutor.rules.rulesets import REGLAMENTO, RuleSet
from tutor.rules.tiles import Table, Tiles
from tutor.solver.task import Checkpoint

# The fields of `Step` that every kind reads alike.
Common = dict[str, Any]


class Verdict(NamedTuple):
    """Of an answer. A wrong one always comes with its reason."""

    is_right: bool
    text: str
    correction: Correction | None = None
    is_roundabout: bool = False  # right, but there is a shorter way
    is_a_fumble: bool = False  # the right tiles, let go in the wrong place
    problem: Problem | None = None  # the first that the answer has, or overlooks

    def showing(self, faults: Sequence[Fault]) -> "Verdict":
        """A row that is too short, or nothing laid, tells less than any other fault."""
        vague = Problem.TOO_SHORT, Problem.NOTHING_LAID
        problems = sorted((fault.problem for fault in faults), key=vague.__contains__)
        return self._replace(problem=next(iter(problems), None))


class Staging(Enum):
    """A picture that tiles in rows cannot make. The values are a step's `escena`."""

    SHUFFLE = "revolver"
    DEAL = "repartir"
    POOL = "monton"
    SEATS = "lugares"
    TURNS = "turnos"
    SUM = "suma"  # the only one that goes with tiles


def wrong(*reasons: str) -> Verdict:
    return Verdict(False, " ".join(dict.fromkeys(filter(None, reasons))))


@dataclass(frozen=True, kw_only=True)
class Step:
    name: ClassVar[str]  # its `tipo` in a file
    is_interactive: ClassVar[bool] = True

    id: str
    text: str
    hints: tuple[str, ...] = ()
    success: str = ""
    rules: tuple[str, ...] = ()
    advice: Mapping[str, str] = field(default_factory=dict)  # by rule number
    aids: bool = True
    is_ordered: bool = False  # the table lies as a game's does
    is_a_discovery: bool = False  # it comes before its rule, so neither errors nor hints count
    feat: str = ""  # the headline under which its first solve is celebrated
    edition: RuleSet = REGLAMENTO
    table: Table = ()
    rack: Tiles = ()
    captions: tuple[str, ...] = ()  # one for each row of the table, or for each seat
    staging: Staging | None = None

    @classmethod
    def read(cls, fields: Fields, common: Common) -> "Step":
        """Mistakes are left in `fields`."""
        raise NotImplementedError

    def prove(self, fields: Fields, checkpoint: Checkpoint) -> None:
        """Leaves in `fields` the mistakes that take a search to find."""

    def with_advice(self, reason: str, faults: Iterable[Fault]) -> str:
        """The engine's reason, then the lesson's own advice on the rules that were broken."""
        return wrong(reason, *(self.advice.get(fault.rule, "") for fault in faults)).text
