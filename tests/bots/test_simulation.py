from collections import Counter

import pytest

from tutor.bots.roster import BOTS
from tutor.bots.simulation import simulate
from tutor.rules.game import Game, NoPlay
from tutor.rules.rulesets import RULE_SETS
from tutor.rules.tiles import BOX, flatten


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_whole_games_keep_all_106_tiles_at_every_turn(players, rules):
    for finished in simulate([BOTS["avanzado"]] * players, 3, seed=players, rules=rules):
        game = Game.start(finished.deal, rules)
        for turn in finished.turns:
            game = game.draw() if isinstance(turn, NoPlay) else game.play(turn)
            assert Counter(flatten(game.table + game.racks) + game.pool) == Counter(BOX)
        assert game == finished
        assert game.outcome.winners
