"""An exercise: a position, what is asked of it, and how hard that is proven to be."""

from dataclasses import replace
from enum import Enum
from typing import Any, NamedTuple

from tutor.coach.techniques import technique_name
from tutor.course.goals import Goal, is_met
from tutor.course.steps.puzzle import Puzzle
from tutor.i18n import _
from tutor.moves.move import Technique
from tutor.moves.telling import hardest_technique, moves_of
from tutor.rules.notation import format_table, format_tiles, parse_table, parse_tiles
from tutor.rules.record import rules_in, rules_record
from tutor.rules.tiles import Table
from tutor.rules.turn import Position
from tutor.rules.validation import checked_position
from tutor.solver.ordering import melds_left_whole

LEVELS = range(1, 6)


class Ask(Enum):
    """The values are a lesson's goals, and are stored."""

    EMPTY_RACK = "vaciar"
    OPEN = "abrir"
    MAXIMUM = "maximo"

    @property
    def goal(self) -> Goal:
        return Goal(
            empty_rack=self is Ask.EMPTY_RACK, open=self is Ask.OPEN, maximum=self is Ask.MAXIMUM
        )

    @property
    def prompt(self) -> str:
        return {
            Ask.EMPTY_RACK: _("**Vacía tu base** en un solo turno."),
            Ask.OPEN: _("Todavía no te bajas. **¿Puedes bajarte?**"),
            Ask.MAXIMUM: _("**Baja todas las fichas que puedas.**"),
        }[self]


class Exercise(NamedTuple):
    position: Position
    ask: Ask
    solution: Table  # one that breaks the fewest melds
    is_from_a_game: bool = False

    @property
    def level(self) -> int:
        table = self.position.table
        return min(LEVELS[-1], 1 + len(table) - melds_left_whole(table, self.solution))

    @property
    def techniques(self) -> list[Technique]:
        """In the order in which the solution first uses them."""
        moves = moves_of(self.position, self.solution)
        return list(dict.fromkeys(move.technique for move in moves))

    @property
    def technique(self) -> Technique:
        return hardest_technique(moves_of(self.position, self.solution))

    def as_step(self, lead: str = "", aids: bool = True) -> Puzzle:
        success = _("Técnica: {name}.").format(name=technique_name(self.technique).lower())
        return Puzzle(
            id="ejercicio",
            text="\n\n".join(filter(None, [lead, self.ask.prompt])),
            success=success,
            aids=aids,
            edition=self.position.rules,
            table=self.position.table,
            rack=self.position.rack,
            position=self.position,
            goal=self.ask.goal,
            given_solution=self.solution,
        )


def exercise_record(exercise: Exercise) -> dict[str, Any]:
    position = exercise.position
    return {
        **rules_record(position.rules),
        "mesa": format_table(position.table),
        "base": format_tiles(position.rack),
        "bajado": position.opened,
        "meta": exercise.ask.value,
        "solucion": format_table(exercise.solution),
        "de_partida": exercise.is_from_a_game,
    }


def exercise_in(record: dict[str, Any]) -> Exercise:
    table, rack = parse_table(record["mesa"]), parse_tiles(record["base"])
    position = checked_position(table, rack, bool(record["bajado"]), rules_in(record))
    ask, solution = Ask(record["meta"]), parse_table(record["solucion"])
    # That it lays the most was proven when it was made, and would take a search to prove again.
    if not is_met(replace(ask.goal, maximum=False), position, solution):
        raise ValueError("the solution does not meet the goal")
    return Exercise(position, ask, solution, bool(record["de_partida"]))
