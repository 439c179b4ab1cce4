"""What the strategy lessons call right, put to the judge; and the counts that they state."""

import pytest

from tests.support.tiles import position, tiles
from tutor.coach.counting import unseen, useful_draws
from tutor.course.catalog import built_in_course
from tutor.course.goals import is_met
from tutor.course.steps.puzzle import Puzzle
from tutor.course.steps.short_game import LEARNER, ShortGame
from tutor.judge.appraisal import MISTAKE, appraise
from tutor.judge.sight import SINGLE_TECHNIQUES
from tutor.judge.weighing import weigh
from tutor.rules.game import PlayerView
from tutor.rules.melds import is_meld
from tutor.rules.tiles import numbered
from tutor.rules.turn import Position

STRATEGY = {
    f"{lesson.id}/{step.id}": step
    for lesson in built_in_course().units[-1].required
    for step in lesson.steps
}
CHOICES = [name for name, step in STRATEGY.items() if getattr(step, "rival_tiles", 0)]
GAMES = [name for name, step in STRATEGY.items() if isinstance(step, ShortGame)]


def is_accepted(step, after):
    if after is None or step.goal.draw:
        return after is None and step.goal.draw
    return is_met(step.goal, step.position, after)


@pytest.mark.parametrize("name", CHOICES)
def test_the_judge_signs_each_choice_of_laying_or_holding(name):
    step = STRATEGY[name]
    racks, opened = (len(step.rack), step.rival_tiles), (step.position.opened, True)
    view = PlayerView(0, step.position, racks, opened, step.pool_size)
    weighing = weigh(view, SINGLE_TECHNIQUES)
    assert is_accepted(step, weighing.advised.choice.table)
    assert not appraise(view, SINGLE_TECHNIQUES, step.solution()).is_mistake
    losses = {True: [], False: []}
    for option in weighing.options:
        losses[is_accepted(step, option.choice.table)].append(
            weighing.advised.chance - option.chance
        )
    assert max(losses[True]) < MISTAKE / 2 <= min(losses[False])


def test_no_other_puzzle_of_theirs_calls_a_legal_turn_unwise():
    """Those with no rival on show ask for a play, and say which."""
    others = [s for name, s in STRATEGY.items() if isinstance(s, Puzzle) and name not in CHOICES]
    assert not [step.id for step in others if step.goal.keep or step.goal.draw]
    holds = [STRATEGY[name].goal.draw for name in CHOICES]
    assert holds.count(True) >= 5 and holds.count(False) >= 5


@pytest.mark.parametrize("name", GAMES)
def test_their_games_are_won_by_doing_as_the_judge_advises(name):
    step = STRATEGY[name]
    game = step.start
    while not game.outcome:
        game = game.after(weigh(game.view(LEARNER), SINGLE_TECHNIQUES).advised.choice.table)
        game = game if game.outcome else step.reply(game)
    assert game.outcome.winners == (LEARNER,)


def completing(row, seen):
    return sum(is_meld((*row, tile)) for tile in numbered(unseen(seen)))


@pytest.mark.parametrize(
    ("row", "count"), [("5A 6A", 4), ("7N 8N", 4), ("8R 10R", 2), ("1V 2V", 2), ("12R 13R", 2)]
)
def test_how_many_tiles_a_row_takes(row, count):
    assert completing(tiles(row), position("", row)) == count


def test_a_question_counts_every_tile_that_fits():
    step = STRATEGY["pares/ya-salieron"]
    assert completing(step.rack, Position(step.table, step.rack)) == step.answer


def test_the_draws_that_would_give_a_play():
    useful = useful_draws(position("10R 10A 10N", "5V 6V"))
    assert sorted(useful) == sorted(tiles("4V 4V 7V 7V 10V 10V C C"))
