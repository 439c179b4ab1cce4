from random import Random

import pytest

from tutor.moves.finding import simplest_opening
from tutor.moves.move import Technique
from tutor.moves.singles import single_moves
from tutor.rules.record import game_record, replay
from tutor.rules.tiles import without
from tutor.training.first_game import LEARNER, RIVAL, rivals_play, teaching_deal, with_help


def simplest_turn(position, overlooks):
    """New melds and added tiles, one by one. Once it overlooks one, it looks no further."""
    table = position.table
    if not position.opened:
        opening = simplest_opening(position)
        if not opening or overlooks():
            return None
        table += opening
    while True:
        rack = without(position.rack, position.laid(table))
        move = next(single_moves(table, rack, Technique.ADD, table), None)
        if not move or overlooks():
            return table if table != position.table else None
        table = move.table


def turns_to_go_out(seed, share_overlooked):
    rng = Random(seed)
    game = teaching_deal(seed % 2, rng)
    while not game.outcome:
        if game.seat_to_play == RIVAL:
            game = game.after(rivals_play(game.view(RIVAL)))
        elif play := simplest_turn(
            game.view(LEARNER).position, lambda: rng.random() < share_overlooked
        ):
            game = game.play(play)
        else:
            game = with_help(game).draw()
    assert replay(game_record(game)) == game
    return len(game.turns_of(LEARNER)) if not game.racks[LEARNER] else float("inf")


@pytest.mark.parametrize("seeds", [10, pytest.param(200, marks=pytest.mark.long)])
@pytest.mark.parametrize(("share_overlooked", "most_turns"), [(0, 12), (1 / 3, 16)])
def test_nine_simple_learners_in_ten_go_out_in_time(seeds, share_overlooked, most_turns):
    turns = [turns_to_go_out(seed, share_overlooked) for seed in range(seeds)]
    assert sum(count <= most_turns for count in turns) >= 0.9 * seeds, sorted(turns)
