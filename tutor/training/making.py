"""Exercises without end. A sketch is kept only once its level and its technique are proven."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tutor.moves.finding import simplest_opening, solvable_with
from tutor.moves.move import Technique
from tutor.rules.opening import total_opening_points
from tutor.rules.tiles import flatten
from tutor.rules.turn import Position, rows_not_in
from tutor.solver.best import best_play
from tutor.solver.task import Checkpoint, carry_on
from tutor.training.exercise import LEVELS, Ask, Exercise
from tutor.training.sketching import sketch

_BYSTANDERS = 2  # melds that the solution leaves as they are
_RICHEST_OPENING = 33  # points; a richer one is too easy to see


def levels_of(technique: Technique) -> range:
    """The first three techniques break no meld, and the others always do."""
    return LEVELS[:1] if technique.rank <= Technique.ADD.rank else LEVELS[1:]


class Focus(NamedTuple):
    """Which exercises are wanted. None is any."""

    technique: Technique | None = None
    level: int | None = None

    @property
    def cells(self) -> list[tuple[Technique, int]]:
        """Empty if its technique has no such level."""
        return [
            (technique, level)
            for technique in Technique
            for level in levels_of(technique)
            if self.technique in (None, technique) and self.level in (None, level)
        ]


def exercises(focus: Focus, rng: Random, checkpoint: Checkpoint = carry_on) -> Iterator[Exercise]:
    """A level alone means a rack to empty, so openings come only when they are asked for."""
    cells = [cell for cell in focus.cells if focus.technique or cell[0] is not Technique.OPEN]
    levels = sorted({level for _technique, level in cells})
    while True:
        level = rng.choice(levels)
        yield make_exercise(
            *rng.choice([cell for cell in cells if cell[1] == level]), rng, checkpoint
        )


def make_exercise(
    technique: Technique, level: int, rng: Random, checkpoint: Checkpoint = carry_on
) -> Exercise:
    if level not in levels_of(technique):
        raise ValueError(f"{technique} has no level {level}")
    while True:
        checkpoint()
        position = sketch(technique, level, rng)
        exercise = (
            _emptying(position, checkpoint) if position.opened else _opening(position, checkpoint)
        )
        if exercise and exercise.level == level and _needs(exercise, technique):
            return exercise


def _opening(position: Position, checkpoint: Checkpoint) -> Exercise | None:
    melds = simplest_opening(position, checkpoint)
    if melds is None or total_opening_points(melds, position.rules) > _RICHEST_OPENING:
        return None
    is_spoiled = len(flatten(melds)) == len(position.rack)
    return None if is_spoiled else Exercise(position, Ask.OPEN, position.table + melds)


def _emptying(position: Position, checkpoint: Checkpoint) -> Exercise | None:
    play = best_play(position, including=position.rack, budget=None, checkpoint=checkpoint)
    return Exercise(position, Ask.EMPTY_RACK, play.table) if play else None


def _needs(exercise: Exercise, technique: Technique) -> bool:
    position = exercise.position
    untouched = len(position.table) - len(rows_not_in(position.table, exercise.solution))
    if untouched < _BYSTANDERS or exercise.technique is not technique:
        return False
    if technique.rank <= Technique.NEW.rank:
        return True
    if solvable_with(position, list(Technique)[technique.rank - 1]):
        return False
    return technique is Technique.REBUILD or solvable_with(position, technique)
