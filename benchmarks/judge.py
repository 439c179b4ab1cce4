"""Whether the judge wins, and whether its chances come true.

python -m benchmarks.judge {wins,chances,gaps} [--games 1000] [--players 2 3 4]
    [--bots principiante intermedio experto] [--reglas R]

`gaps` needs `--other FILE`: a second model, fitted with another seed.
"""

import argparse
import json
from collections import defaultdict
from functools import partial
from math import hypot, log
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import fmean, median

from tutor.bots.roster import ADVISED, ADVISED_BOTS, BOTS, sight_of
from tutor.bots.simulation import play_out
from tutor.judge.appraisal import MISTAKE
from tutor.judge.choices import table_of
from tutor.judge.model import Network
from tutor.judge.sight import level_of
from tutor.judge.weighing import priced, weigh
from tutor.rules.dealing import PLAYER_COUNTS, deal
from tutor.rules.game import Game
from tutor.rules.house import parse_rules

NAMES = ("principiante", "intermedio", "experto")


def dealt(players, options, index):
    rng = Random(f"{options.seed} {index}")
    return Game.start(deal(players, index % players, rng), parse_rules(options.reglas))


def has_won(name, players, options, index):
    bots = [ADVISED_BOTS[name + ADVISED], *[BOTS[name]] * (players - 1)]
    return 0 in play_out(dealt(players, options, index), bots).outcome.winners


def wins(pool, options):
    for players in options.players:
        for name in options.bots:
            share = fmean(pool.map(partial(has_won, name, players, options), range(options.games)))
            print(f"{name}{ADVISED} against {players - 1} plain: {share:.1%}", flush=True)


def forecasts(name, players, options, index):
    """Of each turn: the judge's chance, the racks' sizes, and whether its player won."""
    game, said = dealt(players, options, index), []
    while not game.outcome:
        view = game.view(game.seat_to_play)
        option = weigh(view, sight_of(BOTS[name])).advised
        sizes = option.facts.tiles + option.facts.draws, option.facts.least_rack
        said.append((view.seat, option.chance, sizes))
        game = game.after(table_of(option.choice, view.position))
    return [(chance, sizes, seat in game.outcome.winners) for seat, chance, sizes in said]


def by_sizes_alone(games):
    """The Brier score of a model of the two sizes, on games that it was not fitted to."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import PolynomialFeatures, StandardScaler

    def columns(half):
        turns = [turn for game in half for turn in game]
        inputs = [[f(size) for size in sizes for f in (float, _log)] for _c, sizes, _w in turns]
        return inputs, [won for *_rest, won in turns]

    errors, halves = [], (games[: len(games) // 2], games[len(games) // 2 :])
    for fitted, tried in (halves, halves[::-1]):
        model = make_pipeline(PolynomialFeatures(), StandardScaler(), LogisticRegression(C=0.1))
        inputs, won = columns(tried)
        errors += [*(model.fit(*columns(fitted)).predict_proba(inputs)[:, 1] - won) ** 2]
    return fmean(errors)


def _log(size):
    return log(size + 0.1)


def miss_in(turns):
    """In points, with its standard error. The turns of one game share their luck."""
    mean, by_game = fmean(miss for _game, miss in turns), defaultdict(float)
    for game, miss in turns:
        by_game[game] += miss - mean
    return f"{100 * mean:+.1f}±{100 * hypot(*by_game.values()) / len(turns):.1f}"


def chances(pool, options):
    for players in options.players:
        for name in options.bots:
            games = pool.map(partial(forecasts, name, players, options), range(options.games))
            bands = defaultdict(list)
            for number, game in enumerate(games):
                for chance, _sizes, won in game:
                    bands[min(9, int(chance * 10))].append((number, won - chance))
            misses = {band: miss_in(turns) for band, turns in bands.items()}
            brier = fmean((chance - won) ** 2 for game in games for chance, _sizes, won in game)
            print(f"{name}, {players}: Brier {brier:.4f}, by sizes {by_sizes_alone(games):.4f}")
            print("  won less foretold:", *(misses.get(b, "-") for b in range(10)), flush=True)


def gaps_of(name, options, index):
    """What each choice costs beside the advised one, by this model and by the other."""
    sight = sight_of(BOTS[name])
    other = Network(**json.loads(options.other.read_bytes())[level_of(sight)])
    game, found = dealt(options.players[index % len(options.players)], options, index), []
    while not game.outcome:
        view = game.view(game.seat_to_play)
        weighing = weigh(view, sight)
        advised = weighing.advised
        for option in (each for each in weighing.options if each is not advised):
            better, worse = priced([advised.choice, option.choice], view, sight, network=other)
            found.append((advised.chance - option.chance, better.chance - worse.chance))
        game = game.after(table_of(advised.choice, view.position))
    return found


def gaps(pool, options):
    for name in options.bots:
        games = pool.map(partial(gaps_of, name, options), range(options.games))
        pairs = [pair for game in games for pair in game]
        close = median(abs(own - other) for own, other in pairs if own < 2 * MISTAKE)
        agreed = fmean(other > 0 for own, other in pairs if own >= MISTAKE)
        print(
            f"{name}: gaps under {2 * MISTAKE} differ by {close:.3f}; mistakes agreed {agreed:.1%}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["wins", "chances", "gaps"])
    parser.add_argument("--other", type=Path)
    parser.add_argument("--bots", nargs="+", choices=NAMES, default=NAMES)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--players", type=int, nargs="+", default=PLAYER_COUNTS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--reglas", default="reglamento")
    options = parser.parse_args()
    with Pool() as pool:
        {"wins": wins, "chances": chances, "gaps": gaps}[options.what](pool, options)
