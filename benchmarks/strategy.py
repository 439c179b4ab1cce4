"""What a draw tells of a rack: the one claim of the strategy lessons that is not a count.

python -m benchmarks.strategy [--games 200]
"""

import argparse

from tutor.bots.roster import BOTS
from tutor.bots.simulation import simulate
from tutor.rules.game import NoPlay
from tutor.rules.melds import is_meld
from tutor.rules.rulesets import REGLAMENTO


def turns_with_a_fitting_tile(name, games):
    """Those of a player who has opened and holds a tile that a meld would take as it is."""
    for game in simulate([BOTS[name], BOTS["intermedio"]], games, 0, REGLAMENTO):
        for before, turn in game.turns_of(0):
            fits = any(is_meld((*row, tile)) for row in before.table for tile in before.racks[0])
            if before.opened[0] and fits:
                yield turn


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    for name in BOTS:
        turns = list(turns_with_a_fitting_tile(name, games))
        draws = sum(isinstance(turn, NoPlay) for turn in turns)
        print(f"{name} drew with a fitting tile in {draws} of {len(turns)} turns")
