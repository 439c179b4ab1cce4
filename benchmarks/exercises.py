"""CPU time to make and prove an exercise of each kind, beside solving a known position.

python -m benchmarks.exercises
"""

import time
from itertools import groupby
from random import Random
from statistics import mean, median

from tests.support.tiles import cases, position_of
from tutor.rules.rulesets import REGLAMENTO
from tutor.solver.best import best_play
from tutor.training.making import make_exercise
from tutor.training.rating import ORDERS
from tutor.training.real_games import ending

_EACH = 6


def milliseconds(job, *arguments):
    start = time.process_time()
    job(*arguments)
    return 1000 * (time.process_time() - start)


if __name__ == "__main__":
    floor = mean(milliseconds(best_play, position_of(case)) for case in cases("positions.jsonl"))
    print(f"floor: one tidy best play, {floor:.1f} ms")
    rng = Random(1)
    for (ask, is_real), alike in groupby(ORDERS, lambda order: (order.ask, order.clutter > 0)):
        times = [milliseconds(make_exercise, order, rng) for order in alike for _n in range(_EACH)]
        print(
            f"{ask.name}, {'real' if is_real else 'made up'}: median {median(times):.0f} ms "
            f"({median(times) / floor:.1f}x), worst {max(times):.0f} ms",
            flush=True,
        )
    times = [milliseconds(ending, seed, REGLAMENTO) for seed in range(20)]
    print(f"an ending: median {median(times):.0f} ms ({median(times) / floor:.1f}x)")
