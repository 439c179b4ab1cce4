"""Exercises without end. A position is kept only once its answer and its level are proven."""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from itertools import islice
from random import Random
from typing import NamedTuple

from tutor.i18n import _
from tutor.moves.finding import solvable_with
from tutor.moves.move import Technique
from tutor.moves.parts import parts_of
from tutor.moves.singles import single_moves
from tutor.rules.rulesets import REGLAMENTO, RuleSet
from tutor.rules.tiles import JOKER, run_order
from tutor.rules.turn import Position, rows_not_in
from tutor.solver.task import Checkpoint, carry_on
from tutor.text.refusals import Refused
from tutor.training.exercise import LEVELS, Ask, Exercise
from tutor.training.posing import posed, without_a_play
from tutor.training.real_games import positions_of_a_game
from tutor.training.sketching import sketch, unsettled

_BYSTANDERS = 2  # melds that the solution leaves as they are
_FIRST_CONNECTED_LEVEL = 4
_MOST_POSITIONS = 20_000


class Clutter(IntEnum):
    """A made-up table of a few melds; or a game's, early or late."""

    SLIGHT = 0
    MIDDLING = 1
    FULL = 2


_MELDS = {Clutter.MIDDLING: range(5, 10), Clutter.FULL: range(9, 23)}


def levels_of(technique: Technique) -> range:
    """The first three techniques break no meld, and the others always do."""
    return LEVELS[:1] if technique.rank <= Technique.ADD.rank else LEVELS[1:]


class Order(NamedTuple):
    """What an exercise is to be."""

    ask: Ask
    level: int
    clutter: Clutter = Clutter.SLIGHT
    technique: Technique | None = None  # None is any
    rules: RuleSet = REGLAMENTO


def make_exercise(order: Order, rng: Random, checkpoint: Checkpoint = carry_on) -> Exercise:
    """Raises Refused for what is so rare that it was not found."""
    has_no_play = order.ask is Ask.ANY and rng.random() < 0.5
    for position, technique in islice(_candidates(order, rng, checkpoint), _MOST_POSITIONS):
        checkpoint()
        rack = tuple(sorted(position.rack, key=run_order)) if order.clutter else position.rack
        position = replace(position, rack=rack, rules=order.rules)
        if has_no_play:
            exercise = without_a_play(position, order.level, checkpoint)
        elif _has_a_simpler_play(order, position):
            continue
        else:
            exercise = posed(position, order.ask, rng, checkpoint)
        if exercise and (has_no_play or _fills(order._replace(technique=technique), exercise)):
            return exercise
    raise Refused(_("No encontré un ejercicio así. Prueba con otro nivel o con otra técnica."))


def _candidates(
    order: Order, rng: Random, checkpoint: Checkpoint
) -> Iterator[tuple[Position, Technique | None]]:
    """Each with the technique that it must need, if any."""
    while order.clutter:
        melds = range(1, 10) if order.ask is Ask.OPEN else _MELDS[order.clutter]
        for position in positions_of_a_game(melds, rng, checkpoint):
            yield position, order.technique
    likely = [t for t in Technique if order.level in levels_of(t) and t is not Technique.OPEN]
    if order.level >= _FIRST_CONNECTED_LEVEL:
        likely = [Technique.REBUILD]
    technique = Technique.OPEN if order.ask is Ask.OPEN else order.technique or rng.choice(likely)
    while order.ask in (Ask.EMPTY_RACK, Ask.OPEN):
        yield sketch(technique, order.level, rng, order.rules), technique
    while True:
        position = sketch(order.technique or rng.choice(likely), order.level, rng, order.rules)
        yield unsettled(position, rng), order.technique


def _has_a_simpler_play(order: Order, position: Position) -> bool:
    """A quick way to turn a position down, before the searches that would."""
    hardest = Technique.ADD if order.level == 2 else Technique.JOKER
    moves = single_moves(position.table, position.rack, hardest, position.table, most_sources=1)
    return order.ask is Ask.ANY and order.level > 1 and any(moves)


def _fills(order: Order, exercise: Exercise) -> bool:
    position, technique = exercise.position, order.technique
    if exercise.level != order.level or technique not in (None, exercise.technique):
        return False
    # A single technique reaches the high levels only by being used several times over.
    is_one_idea = order.level >= _FIRST_CONNECTED_LEVEL and technique in (None, Technique.REBUILD)
    if is_one_idea and len(parts_of(position.table, exercise.solution)) > 1:
        return False
    if any(row.count(JOKER) > 1 for row in rows_not_in(exercise.solution, position.table)):
        return False  # any tile goes with two jokers
    untouched = len(position.table) - len(rows_not_in(position.table, exercise.solution))
    if untouched < _BYSTANDERS:
        return False
    if order.ask is Ask.EMPTY_RACK and order.level == 1 and len(position.rack) < 2:
        return False
    if technique is None or technique.rank <= Technique.NEW.rank or order.ask is not Ask.EMPTY_RACK:
        return True
    if solvable_with(position, list(Technique)[technique.rank - 1]):
        return False
    return technique is Technique.REBUILD or solvable_with(position, technique)
