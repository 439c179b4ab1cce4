"""What the kinds in which a turn is played have in common."""

from dataclasses import dataclass, field

from tutor.coach.faults import explain_fault
from tutor.course.fields import Fields
from tutor.course.goals import Goal, find_solution, unmet_parts
from tutor.course.steps.step import Common, Step
from tutor.i18n import _
from tutor.rules.tiles import Table
from tutor.rules.turn import Position, judge
from tutor.solver.task import Checkpoint, carry_on
from tutor.text.prose import plain

_TALLEST_GRID = 4


@dataclass(frozen=True, kw_only=True)
class Solvable(Step):
    position: Position
    goal: Goal = field(default_factory=Goal)
    given_solution: Table = ()
    block: Table = ()  # rows to lay as a grid

    def solution(self, checkpoint: Checkpoint = carry_on) -> Table | None:
        """None when the goal is to draw, or cannot be met."""
        return self.given_solution or find_solution(self.goal, self.position, checkpoint)

    def prove(self, fields: Fields, checkpoint: Checkpoint) -> None:
        position, given = self.position, self.given_solution
        if not given:
            if self.solution(checkpoint) is None:
                self._complain_of_no_solution(fields)
            return
        faults = [explain_fault(fault, position.rules) for fault in judge(position, given)]
        for reason in faults or unmet_parts(self.goal, position, given, checkpoint):
            fields.complain("solucion", _("La solución no sirve. {why}").format(why=plain(reason)))

    def _complain_of_no_solution(self, fields: Fields) -> None:
        fields.complain("meta", _("La meta no se puede cumplir con estas fichas."))


def turn_to_play(fields: Fields, position: Position) -> Common:
    given = fields.table("solucion")
    return {
        "table": position.table,
        "rack": position.rack,
        "position": position,
        "given_solution": given,
        "block": position.table[: fields.number("cuadricula", largest=_TALLEST_GRID)],
    }
