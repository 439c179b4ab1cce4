"""An exercise: a position, what is asked of it, and how hard that is proven to be."""

from dataclasses import replace
from typing import Any, NamedTuple

from tutor.course.goals import Goal, is_met
from tutor.course.steps.puzzle import Puzzle
from tutor.i18n import _
from tutor.moves.move import Technique
from tutor.moves.telling import moves_of
from tutor.rules.notation import format_table, format_tiles, parse_table, parse_tiles
from tutor.rules.record import rules_in, rules_record
from tutor.rules.tiles import Table, Tile
from tutor.rules.turn import Position
from tutor.rules.validation import checked_position
from tutor.solver.ordering import melds_left_whole
from tutor.training.asks import ASKS, LEVELS, Answer, Ask


class Exercise(NamedTuple):
    position: Position
    ask: Ask
    solution: Table  # one that breaks the fewest melds; empty if there is no play
    is_from_a_game: bool = False  # of the learner's own
    tile: Tile | None = None  # the one to lay
    posing_as: int = 1  # the level of one with no play, whose own would give it away

    @property
    def goal(self) -> Goal:
        return self.ask.goal(Answer(self.solution, self.tile))

    @property
    def prompt(self) -> str:
        return self.ask.prompt(self.position, self.tile)

    @property
    def level(self) -> int:
        table = self.position.table
        broken = len(table) - melds_left_whole(table, self.solution)
        return min(LEVELS[-1], 1 + broken) if self.solution else self.posing_as

    @property
    def techniques(self) -> list[Technique]:
        """In the order in which the solution first uses them."""
        moves = moves_of(self.position, self.solution) if self.solution else []
        return list(dict.fromkeys(move.technique for move in moves))

    @property
    def technique(self) -> Technique | None:
        return max(self.techniques, key=lambda each: each.rank, default=None)

    def as_step(self, lead: str = "", aids: bool = True) -> Puzzle:
        return Puzzle(
            id="ejercicio",
            text=f"{lead} {self.prompt}".strip(),
            success="" if self.solution else _("No había ninguna jugada."),
            names_the_idea=True,
            is_ordered=True,
            aids=aids and not self.ask.may_have_no_play,
            edition=self.position.rules,
            table=self.position.table,
            rack=self.position.rack,
            position=self.position,
            goal=self.goal,
            given_solution=self.solution,
        )


def exercise_record(exercise: Exercise) -> dict[str, Any]:
    position = exercise.position
    return {
        **rules_record(position.rules),
        "mesa": format_table(position.table),
        "base": format_tiles(position.rack),
        "bajado": position.opened,
        "meta": exercise.ask.name,
        "solucion": format_table(exercise.solution),
        "de_partida": exercise.is_from_a_game,
        **({"ficha": format_tiles([exercise.tile])} if exercise.tile else {}),
        **({} if exercise.solution else {"nivel": exercise.posing_as}),
    }


def exercise_in(record: dict[str, Any]) -> Exercise:
    table, rack = parse_table(record["mesa"]), parse_tiles(record["base"])
    position = checked_position(table, rack, bool(record["bajado"]), rules_in(record))
    ask, solution = ASKS[record["meta"]], parse_table(record["solucion"])
    tile = parse_tiles(record["ficha"])[0] if ask.names_a_tile else None
    level = LEVELS[LEVELS.index(record.get("nivel", 1))]
    exercise = Exercise(position, ask, solution, bool(record["de_partida"]), tile, level)
    # That it is the best was proven when it was made, and would take a search to prove again.
    goal = replace(exercise.goal, maximum=False, most_points=False)
    if not goal.draw and not is_met(goal, position, solution):
        raise ValueError("the solution does not meet the goal")
    return exercise
