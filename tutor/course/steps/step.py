"""What every kind of step has."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from tutor.coach.faults import explain_fault
from tutor.course.fields import Fields
from tutor.rules.faults import Fault
from tutor.rules.rulesets import REGLAMENTO, RuleSet
from tutor.rules.tiles import Table, Tiles
from tutor.solver.task import Checkpoint

# The fields of `Step` that every kind reads alike.
Common = dict[str, Any]


class Verdict(NamedTuple):
    """Of an answer. A wrong one always comes with its reason."""

    is_right: bool
    text: str


def wrong(*reasons: str) -> Verdict:
    return Verdict(False, "\n".join(dict.fromkeys(filter(None, reasons))))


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
    edition: RuleSet = REGLAMENTO
    table: Table = ()
    rack: Tiles = ()
    captions: tuple[str, ...] = ()  # one for each row of the table

    @classmethod
    def read(cls, fields: Fields, common: Common) -> "Step":
        """Mistakes are left in `fields`."""
        raise NotImplementedError

    def prove(self, fields: Fields, checkpoint: Checkpoint) -> None:
        """Leaves in `fields` the mistakes that take a search to find."""

    def explain_faults(self, faults: Iterable[Fault]) -> list[str]:
        """The engine's reasons, then the self's own advice on those rules."""
        found = list(faults)
        reasons = [explain_fault(fault, self.edition) for fault in found]
        return reasons + [self.advice[fault.rule] for fault in found if fault.rule in self.advice]
