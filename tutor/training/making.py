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
from tutor.moves.plainest import plainest
from tutor.rules.rulesets import REGLAMENTO, RuleSet
from tutor.rules.tiles import JOKER, run_order
from tutor.rules.turn import Position, rows_not_in
from tutor.solver.proven import Unproven
from tutor.solver.task import Checkpoint, carry_on
from tutor.text.refusals import Refused
from tutor.training.asks import LEVELS, Ask
from tutor.training.exercise import Exercise
from tutor.training.posing import only_seems_to_have_a_play
from tutor.training.real_games import positions_of_a_game
from tutor.training.sketching import sketch, unsettled

_BYSTANDERS = 2  # melds that the solution leaves as they are
_FIRST_CONNECTED_LEVEL = 4
_LONGEST_RACK = 14  # a longer one is a chore to search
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
    has_no_play = order.ask.may_have_no_play and rng.random() < 0.5
    return _made(order, has_no_play, rng, checkpoint)


def make_while_watched(order: Order, rng: Random, checkpoint: Checkpoint) -> Exercise:
    """One with no play takes longer to make. Both are made, so that the wait tells nothing."""
    if not order.ask.may_have_no_play:
        return make_exercise(order, rng, checkpoint)
    return rng.choice([_made(order, has_no_play, rng, checkpoint) for has_no_play in (False, True)])


def _made(order: Order, has_no_play: bool, rng: Random, checkpoint: Checkpoint) -> Exercise:
    for position, technique in islice(_candidates(order, rng, checkpoint), _MOST_POSITIONS):
        checkpoint()
        rack = tuple(sorted(position.rack, key=run_order)) if order.clutter else position.rack
        position = replace(position, rack=rack, rules=order.rules)
        if not _may_be_asked(order.ask, position):
            continue
        if not has_no_play:
            exercise = _posed(position, order, rng, checkpoint)
            if exercise and _fills(order._replace(technique=technique), exercise):
                return exercise
        elif only_seems_to_have_a_play(position, checkpoint):
            return Exercise(position, order.ask, (), posing_as=order.level)
    raise Refused(_("No encontré un ejercicio así. Prueba con otro nivel o con otra técnica."))


def _candidates(
    order: Order, rng: Random, checkpoint: Checkpoint
) -> Iterator[tuple[Position, Technique | None]]:
    """Each with the technique that it must need, if any."""
    while order.clutter:
        melds = range(1, 10) if order.ask.is_an_opening else _MELDS[order.clutter]
        for position in positions_of_a_game(melds, rng, checkpoint):
            yield position, order.technique
    likely = [t for t in Technique if order.level in levels_of(t) and t is not Technique.OPEN]
    if order.level >= _FIRST_CONNECTED_LEVEL:
        likely = [Technique.REBUILD]
    technique = Technique.OPEN if order.ask.is_an_opening else order.technique or rng.choice(likely)
    while order.ask.lays_all or order.ask.is_an_opening:
        yield sketch(technique, order.level, rng, order.rules), technique
    while True:
        position = sketch(order.technique or rng.choice(likely), order.level, rng, order.rules)
        yield unsettled(position, rng), order.technique


def _posed(
    position: Position, order: Order, rng: Random, checkpoint: Checkpoint
) -> Exercise | None:
    if order.ask.is_too_easy(position, order.level):
        return None
    try:
        answer = order.ask.answer(position, rng, checkpoint)
    except Unproven:
        return None
    if answer is None:
        return None
    return Exercise(position, order.ask, plainest(position, answer.solution), tile=answer.tile)


def _may_be_asked(ask: Ask, position: Position) -> bool:
    if ask.is_an_opening:
        return not position.opened
    return position.opened and len(position.rack) <= _LONGEST_RACK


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
    if technique is None or technique.rank <= Technique.NEW.rank or not order.ask.lays_all:
        return True
    if solvable_with(position, list(Technique)[technique.rank - 1]):
        return False
    return technique is Technique.REBUILD or solvable_with(position, technique)
