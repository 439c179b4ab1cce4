"""Fits the weights in tutor/training/rating.py to learners that solve, and lets those practise.

python -m benchmarks.difficulty [--each 8] [--practice 300]
"""

import argparse
from collections import defaultdict
from math import exp
from random import Random
from statistics import mean

from tests.support.solvers import SOLVERS, practise
from tutor.training import asks
from tutor.training.making import Clutter, make_exercise
from tutor.training.rating import ORDERS, order_of

ORIGINS = (("ask", asks.EMPTY_RACK), ("level", 2), ("clutter", Clutter.SLIGHT))


def fit(each):
    """A logistic regression, with a light pull toward zero."""
    rng, results = Random(0), []
    for exercise in (make_exercise(order, rng) for order in ORDERS for _n in range(each)):
        order = order_of(exercise)
        traits = [(name, getattr(order, name)) for name, _origin in ORIGINS]
        results += [
            (name, traits, solver.solves(exercise, rng)) for name, solver in SOLVERS.items()
        ]
    weights = defaultdict(float)
    for _round in range(1500):
        slopes = defaultdict(float)
        for name, traits, is_solved in results:
            odds = weights[name] - sum(weights[trait] for trait in traits)
            surprise = is_solved - 1 / (1 + exp(-odds))
            slopes[name] += surprise
            for trait in set(traits) - set(ORIGINS):
                slopes[trait] -= surprise
        for key, slope in slopes.items():
            weights[key] += 4 * (slope - 0.3 * weights[key]) / len(results)
    for key in sorted(weights, key=str):
        print(key, round(weights[key], 1))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=8)
    parser.add_argument("--practice", type=int, default=300)
    options = parser.parse_args()
    if options.each:
        fit(options.each)
    for name, solver in SOLVERS.items() if options.practice else ():
        settled = practise(solver, options.practice, Random(1))[options.practice // 4 :]
        print(
            f"{name}: {100 * mean(solved for _order, solved in settled):.0f}% solved, at level "
            f"{mean(order.level for order, _solved in settled):.1f} and clutter "
            f"{mean(order.clutter for order, _solved in settled):.1f}",
            flush=True,
        )
