"""How the bots do against each other: share of games won, and points a game.

python -m benchmarks.ladder [--games 1000] [--rules reglamento]
"""

import argparse
from functools import partial
from multiprocessing import Pool

from tutor.bots.roster import BOTS
from tutor.bots.simulation import simulate
from tutor.rules.rulesets import RULE_SETS

TABLES = [
    ("intermedio", "principiante"),
    ("avanzado", "intermedio"),
    ("experto", "avanzado"),
    ("avanzado", "intermedio", "principiante"),
    ("experto", "avanzado", "intermedio"),
    ("experto", "avanzado", "intermedio", "principiante"),
]


def results(games, rules, names):
    bots = [BOTS[name] for name in names]
    outcomes = [game.outcome for game in simulate(bots, games, 0, RULE_SETS[rules])]
    return ", ".join(
        f"{name} {100 * sum(seat in each.winners for each in outcomes) / games:.1f}% "
        f"({sum(each.scores[seat] for each in outcomes) / games:.1f})"
        for seat, name in enumerate(names)
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--rules", choices=RULE_SETS, default="reglamento")
    options = parser.parse_args()
    with Pool() as pool:
        for line in pool.imap(partial(results, options.games, options.rules), TABLES):
            print(line, flush=True)
