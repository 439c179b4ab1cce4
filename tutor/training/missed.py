"""A play that was missed in a game or in a lesson, as an exercise."""

from dataclasses import replace

from tutor.coach.reasons import Reason
from tutor.coach.review import Moment
from tutor.course.steps.puzzle import Puzzle
from tutor.moves.ideas import idea_of
from tutor.moves.parts import only_the_part_with
from tutor.rules.tiles import Table, flatten, numbered, run_order, without
from tutor.rules.turn import judge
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


def exercise_of_a_step(step: Puzzle, after: Table) -> Exercise | None:
    """`after` is the play that solved it. None where no exercise asks what the step does."""
    position, goal = step.position, step.goal
    if step.rival_tiles or goal.keep or goal.draw or judge(position, after):
        return None
    laid = position.laid(after)
    if len(laid) == len(position.rack):
        return Exercise(position, asks.EMPTY_RACK, after)
    if not position.opened:
        return Exercise(position, asks.OPEN, after)
    hardest = numbered(idea_of(position.table, after).own) or goal.lay or laid
    return Exercise(position, asks.TILE, after, tile=hardest[0])
