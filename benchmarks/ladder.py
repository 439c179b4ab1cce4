"""How the bots do against each other: games won, points a game, and matches of ten games.

python -m benchmarks.ladder [--games 1000] [--rules reglamento] [--part named|even|settling]
"""

import argparse
from dataclasses import replace
from functools import partial
from itertools import pairwise
from multiprocessing import Pool
from random import Random

from tutor.bots.even import next_strength
from tutor.bots.players import lay_the_most
from tutor.bots.roster import ALL_BOTS, EVEN, EVEN_BOTS, Bot
from tutor.bots.simulation import play_out, simulate
from tutor.judge.sight import Skill
from tutor.rules.dealing import deal
from tutor.rules.game import Game
from tutor.rules.rulesets import RULE_SETS
from tutor.rules.tiles import numbered

MATCH = 10  # games


def save_the_joker(view, checkpoint):
    """A second yardstick: it lays the most, but a joker only to go out or to open."""
    position, most = view.position, lay_the_most(view, checkpoint)
    if most is None or len(position.laid(most)) == len(position.rack):
        return most
    thrifty = view._replace(position=replace(position, rack=numbered(position.rack)))
    return lay_the_most(thrifty, checkpoint) or (None if position.opened else most)


PLAYERS = ALL_BOTS | {"saver": Bot("", "", "", save_the_joker, Skill(1))}
TABLES = {
    "named": [
        ("intermedio", "principiante"),
        ("avanzado", "intermedio"),
        ("experto", "avanzado"),
        ("maestro", "experto"),
        ("saver", "avanzado"),
        ("experto", "saver"),
        ("avanzado", "intermedio", "principiante"),
        ("experto", "avanzado", "intermedio"),
        ("experto", "avanzado", "intermedio", "principiante"),
    ],
    "even": [("principiante", f"{EVEN}-1"), *((up, down) for down, up in pairwise(EVEN_BOTS))],
    "settling": ["principiante", "intermedio", "avanzado", "saver"],
}


def results(games, rules, names):
    outcomes = [game.outcome for game in simulate([PLAYERS[n] for n in names], games, 0, rules)]
    matches = [
        [sum(each.scores[seat] for each in outcomes[start:][:MATCH]) for seat in range(len(names))]
        for start in range(0, games - MATCH + 1, MATCH)
    ]
    return "; ".join(
        f"{name} {100 * sum(seat in each.winners for each in outcomes) / games:.1f}% of games, "
        f"{100 * sum(m[seat] == max(m) for m in matches) / len(matches):.0f}% of matches, "
        f"{sum(m[seat] for m in matches) / len(matches):.0f} a match"
        for seat, name in enumerate(names)
    )


def settling(games, rules, learner):
    """A learner against the strength that the app would offer. The first 20 games do not count."""
    rng, strength, results = Random(0), 1, []
    for index in range(20 + games):
        bots = [PLAYERS[learner], EVEN_BOTS[f"{EVEN}-{strength}"]]
        game = play_out(Game.start(deal(2, index % 2, rng), rules), bots)
        results.append((0 in game.outcome.winners, strength))
        strength = next_strength(strength, game, learner=0, rival=1)
    wins, strengths = map(sum, zip(*results[20:], strict=True))
    return f"{learner} wins {100 * wins / games:.1f}%, at strength {strengths / games:.1f}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--rules", choices=RULE_SETS, default="reglamento")
    parser.add_argument("--part", choices=TABLES, action="append")
    options = parser.parse_args()
    with Pool() as pool:
        for part in options.part or TABLES:
            measure = settling if part == "settling" else results
            for line in pool.imap(
                partial(measure, options.games, RULE_SETS[options.rules]), TABLES[part]
            ):
                print(line, flush=True)
