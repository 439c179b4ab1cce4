"""Fits the judge to bots' games, and writes assets/judge.json.

scripts/python judge -m scripts.fit_judge [--seed 0] [--scale 1] [--levels 0 1 2] [--out FILE]

Each round plays with the last round's model, and fits again: one round alone would learn the value
of the first bots' habits. docs/coach.md has the method.
"""

import argparse
import json
from dataclasses import replace
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from scipy.optimize import lsq_linear
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from tutor.bots.roster import BOTS, EVEN_BOTS
from tutor.judge.choices import choices, table_of
from tutor.judge.model import FILE, Network, networks
from tutor.judge.sight import LEVELS, Skill
from tutor.judge.weighing import Weighing, priced, weigh
from tutor.rules.dealing import deal
from tutor.rules.game import Game
from tutor.rules.rulesets import INTERNACIONAL, REGLAMENTO
from tutor.solver.task import carry_on

GAMES = (200, 300, 400, 500, 700, 900, 1000, 1200)  # of each round, for each level of sight
ROUNDS_REMEMBERED = 4
AMONG_EQUALS = 0.7  # the share of games; the others teach it the rivals' skill
WITH_AN_EXPLORER = 0.5  # the share of games in which the first seat strays from the advice
EXPLORING = 0.25  # the share of its turns in which it takes any choice
SLIGHT = 0.01  # it holds tiles for less gain than a learner is told to, to learn from it
TRUST = 0.9  # the λ of TD(λ): how far a turn's target follows what really came next
UNITS = 32
PASSES = 12  # over the remembered games in each round, each with fresh targets
PASSES_AVERAGED = 6
# Games of the finished network, by the number of players. Among four, a high chance is rare.
TRIALS = {2: 2000, 3: 1000, 4: 8000}
STEPS = 10  # of the curve that corrects it
SLOPES = (0.5, 1.5)  # of a step: no two choices change places, and no gap changes much
DOUBT = 1  # keeps a step with few turns from being corrected by their luck
UNFITTED = Network(hidden=[], output=[0])  # everything is an even chance


class Story(NamedTuple):
    """One seat's game. The arrays have a row for each of its turns."""

    chosen: np.ndarray  # the inputs of what it did
    advised: np.ndarray  # and of what it was advised
    has_won: bool
    is_faithful: bool  # it never strayed


def some_rules(rng):
    if rng.random() < 0.8:
        return rng.choice([REGLAMENTO] * 3 + [INTERNACIONAL])
    return replace(
        REGLAMENTO,
        opening_minimum=rng.choice([0, 15, 30, 40, 50, 75, 99]),
        joker_in_opening=rng.choice([None, 0, 25, 50]),
        table_in_opening_turn=rng.random() < 0.5,
        joker_in_rack=rng.choice([0, 25, 30, 50, 99]),
    )


def seating(rng):
    """For each seat, a plain bot, or None for one who follows the judge."""
    players = rng.choice([2, 2, 3, 4])
    if rng.random() < AMONG_EQUALS:
        return [None] * players
    kinds = [bot for bot in BOTS.values() if bot.skill.patience < 1]
    kinds = [*kinds, *kinds, rng.choice([*EVEN_BOTS.values()])]
    return [None, *(rng.choice(kinds) for _seat in range(players - 1))]


def play(seed, level, network):
    """The stories of the seats that follow the judge, against rivals who never stray."""
    rng, sight = Random(seed), LEVELS[level]
    seats = seating(rng)
    skills = [bot.skill if bot else Skill(level, patience=1) for bot in seats]
    game = Game.start(deal(len(seats), rng.randrange(len(seats)), rng), some_rules(rng))
    has_explorer = rng.random() < WITH_AN_EXPLORER
    # Holding pays only when it is kept up, so a stray turn would never discover it.
    hoards = [network == UNFITTED and rng.random() < 0.5 for _seat in seats]
    turns = [[] for _seat in seats]
    while not game.outcome:
        seat = game.seat_to_play
        view = game.view(seat)
        if bot := seats[seat]:
            game = game.after(bot.choose(view, carry_on))
            continue
        rivals = skills[:seat] + skills[seat + 1 :]
        options = priced(choices(view, sight), view, sight, rivals, network)
        weighing = Weighing(view, sight, options, SLIGHT)
        option = advised = weighing.advised
        if option.facts.tiles:  # it always goes out
            if hoards[seat] and weighing.may_be_advised(options[0]):
                option = advised = options[0]
            if has_explorer and seat == 0 and rng.random() < EXPLORING:
                option = rng.choice(options)
            turns[seat].append((option.facts.inputs, advised.facts.inputs))
        game = game.after(table_of(option.choice, view.position))
    stories = []
    for seat, own in enumerate(turns[:1] if has_explorer else turns):
        if own:
            chosen, advised = np.array(own, dtype=np.float32).swapaxes(0, 1)
            stories.append(Story(chosen, advised, seat in game.outcome.winners, not has_explorer))
    return stories


def targets_of(story, chances):
    """What each choice turned out to be worth. What follows a stray turn is no guide."""
    followed = (story.chosen == story.advised).all(axis=1)
    targets = [float(story.has_won)]
    for chance, is_followed in zip(chances[:0:-1].tolist(), followed[:0:-1].tolist(), strict=True):
        trust = TRUST * is_followed
        targets.append(trust * targets[-1] + (1 - trust) * chance)
    return targets[::-1]


def outcomes_of(stories):
    return np.concatenate([[story.has_won] * len(story.chosen) for story in stories])


def emboldened(network, stories):
    """Targets that lean on the model's own guesses make it timid, so its odds are scaled."""
    faithful = [story for story in stories if story.is_faithful]
    inputs = np.concatenate([story.chosen for story in faithful])
    hidden, output = np.array(network.hidden), np.array(network.output)
    log_odds = output[0] + np.tanh(hidden[:, 0] + inputs @ hidden[:, 1:].T) @ output[1:]
    line = LogisticRegression().fit(log_odds[:, None], outcomes_of(faithful))
    output *= line.coef_[0, 0]
    output[0] += line.intercept_[0]
    return network._replace(output=output.round(5).tolist())


def trial(seed, level, players, network):
    """Among equals who are advised as in the app: each turn's guess, and whether it came true."""
    rng, sight = Random(seed), LEVELS[level]
    game, guesses = Game.start(deal(players, rng.randrange(players), rng), REGLAMENTO), []
    while not game.outcome:
        view = game.view(game.seat_to_play)
        option = weigh(view, sight, network=network).advised
        guesses.append((view.seat, option.chance))
        game = game.after(table_of(option.choice, view.position))
    return [(guess, seat in game.outcome.winners) for seat, guess in guesses]


def curve_of(games):
    """From a guess to what comes true, as the slope of each step."""
    guesses, outcomes = np.concatenate(games).T
    climbed = np.clip(guesses[:, None] - np.arange(STEPS) / STEPS, 0, 1 / STEPS)
    # Two more aims: each slope is near 1, and a certain win stays certain.
    rows = np.vstack([climbed, DOUBT * np.eye(STEPS), np.full(STEPS, len(guesses) / STEPS)])
    aims = np.concatenate([outcomes, np.full(STEPS, DOUBT), [len(guesses)]])
    slopes = lsq_linear(rows, aims, bounds=SLOPES, method="bvls").x
    return [0, *(slopes.cumsum() / slopes.sum()).round(4).tolist()]


def calibrated(network, level, pool, seed, scale):
    rng, curves = Random(f"{seed} {level} trials"), []
    for players, count in TRIALS.items():
        games = [
            (rng.getrandbits(64), level, players, network) for _n in range(round(count * scale))
        ]
        curves.append(curve_of(pool.starmap(trial, games, 10)))
    return network._replace(curves=curves)


class Fitter:
    def __init__(self, seed):
        self._scaler = None
        self._model = MLPClassifier((UNITS,), "tanh", alpha=0.01, batch_size=512, random_state=seed)

    def fit(self, stories):
        """Goes on from the last round. The weights of its last passes are averaged."""
        chosen = np.concatenate([story.chosen for story in stories])
        self._scaler = self._scaler or StandardScaler().fit(chosen)
        chosen = self._scaler.transform(chosen)
        advised = self._scaler.transform(np.concatenate([story.advised for story in stories]))
        ends = np.cumsum([len(story.chosen) for story in stories])
        # A chance is fitted as a win and a loss, each weighed by its share.
        twice, labels = np.vstack([chosen, chosen]), np.repeat([1, 0], len(chosen))
        passes = []
        for _pass in range(PASSES):
            if hasattr(self._model, "coefs_"):
                chances = np.split(self._model.predict_proba(advised)[:, 1], ends[:-1])
                targets = np.concatenate([*map(targets_of, stories, chances)])
            else:
                targets = outcomes_of(stories)
            weights = np.concatenate([targets, 1.0 - targets])
            self._model.partial_fit(twice, labels, weights, classes=[0, 1])
            passes.append([each.copy() for each in (*self._model.coefs_, *self._model.intercepts_)])
        last = zip(*passes[-PASSES_AVERAGED:], strict=True)
        return self._network(*(np.mean(each, axis=0, dtype=float) for each in last))

    def _network(self, hidden, output, hidden_bias, output_bias):
        """With the scaling folded into its weights."""
        hidden = hidden / self._scaler.scale_[:, None]
        hidden = np.vstack([hidden_bias - self._scaler.mean_ @ hidden, hidden])
        output = np.concatenate([output_bias, output[:, 0]])
        return Network(hidden.T.round(5).tolist(), output.round(5).tolist())


def fitted(level, pool, seed, scale):
    rng, fitter = Random(f"{seed} {level}"), Fitter(seed)
    network, rounds = UNFITTED, []
    for number, count in enumerate(GAMES, start=1):
        games = [(rng.getrandbits(64), level, network) for _game in range(round(count * scale))]
        rounds.append([story for game in pool.starmap(play, games, 10) for story in game])
        stories = [story for each in rounds[-ROUNDS_REMEMBERED:] for story in each]
        network = fitter.fit(stories)
        print(f"level {level}, round {number} of {len(GAMES)}", flush=True)
    return calibrated(emboldened(network, stories), level, pool, seed, scale)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scale", type=float, default=1, help="of the number of games")
    parser.add_argument("--levels", type=int, nargs="+", default=range(len(LEVELS)))
    parser.add_argument("--out", type=Path, default=FILE)
    options = parser.parse_args()
    model = list(networks())  # the levels that are not asked for stay as they are
    # With one thread, every machine adds in the same order.
    with Pool() as pool, threadpool_limits(1):
        for level in options.levels:
            model[level] = fitted(level, pool, options.seed, options.scale)
            options.out.write_text(json.dumps([each._asdict() for each in model]) + "\n")


if __name__ == "__main__":
    main()
