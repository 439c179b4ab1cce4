"""`demostracion`: a play to watch."""

from dataclasses import dataclass

from tutor.course.fields import Fields
from tutor.course.steps.solvable import Solvable, turn_to_play
from tutor.course.steps.step import Common, Step
from tutor.course.steps.tiles import read_position
from tutor.i18n import _
from tutor.rules.turn import Position


@dataclass(frozen=True, kw_only=True)
class Demonstration(Solvable):
    name = "demostracion"
    is_interactive = False

    is_a_past_turn: bool = False  # of a game: it is told, and cannot be taken over
    starts_at_once: bool = False

    @classmethod
    def read(cls, fields: Fields, common: Common) -> Step:
        position = read_position(fields, common)
        return cls(**common, **turn_to_play(fields, position or Position((), ())))

    def _complain_of_no_solution(self, fields: Fields) -> None:
        fields.complain("base", _("Con estas fichas no hay ninguna jugada que mostrar."))
