"""A play that was missed in a game, as an exercise."""

from dataclasses import replace

from tutor.coach.reasons import Reason
from tutor.coach.review import Moment
from tutor.moves.parts import only_the_part_with
from tutor.rules.tiles import flatten, numbered, run_order, without
from tutor.training import asks
from tutor.training.exercise import Exercise


def exercise_of(moment: Moment) -> Exercise | None:
    """It asks for what was within the learner's sight, and no more."""
    if moment.advised is None or not moment.had_a_better_play:
        return None
    position = replace(moment.position, rack=tuple(sorted(moment.position.rack, key=run_order)))
    if moment.reason is Reason.GO_OUT:
        return Exercise(position, asks.EMPTY_RACK, moment.advised, is_from_a_game=True)
    laid = moment.appraisal.taken.choice.laid
    if not position.opened and not laid:
        return Exercise(position, asks.OPEN, moment.advised, is_from_a_game=True)
    missed = flatten(move.from_rack for move in moment.missed)
    unlaid = missed or without(position.laid(moment.advised), laid)
    tile = (numbered(unlaid) or unlaid)[0]
    solution = moment.advised
    if position.opened:
        solution = only_the_part_with(tile, position.table, solution)
    return Exercise(position, asks.TILE, solution, is_from_a_game=True, tile=tile)
