"""CPU time to make and prove an exercise of each kind, beside solving a known position.

python -m benchmarks.exercises
"""

import time
from itertools import groupby
from random import Random
from statistics import mean, median

from tests.support.tiles import cases, position_of
from tutor.judge.sight import BEGINNER, SINGLE_TECHNIQUES
from tutor.rules.rulesets import REGLAMENTO
from tutor.solver.best import best_play
from tutor.training.dilemmas import dilemma
from tutor.training.endings import ending
from tutor.training.making import make_exercise
from tutor.training.rating import ORDERS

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
    sights = [BEGINNER, SINGLE_TECHNIQUES] * 10
    endings = [milliseconds(ending, seed, REGLAMENTO, each) for seed, each in enumerate(sights)]
    dilemmas = [milliseconds(dilemma, rng, REGLAMENTO, each) for each in sights]
    for name, times in (("an ending", endings), ("lay or hold", dilemmas)):
        print(
            f"{name}: median {median(times):.0f} ms ({median(times) / floor:.1f}x), "
            f"worst {max(times):.0f} ms"
        )
