"""CPU time to make and prove an exercise of each level, beside solving a known position.

python -m benchmarks.exercises
"""

import time
from random import Random
from statistics import mean, median

from tests.support.tiles import cases, position_of
from tutor.moves.move import Technique
from tutor.solver.best import best_play
from tutor.training.exercise import LEVELS
from tutor.training.making import levels_of, make_exercise

_EACH = 20


def milliseconds(job, *arguments):
    start = time.process_time()
    job(*arguments)
    return 1000 * (time.process_time() - start)


if __name__ == "__main__":
    floor = mean(milliseconds(best_play, position_of(case)) for case in cases("positions.jsonl"))
    print(f"floor: one tidy best play, {floor:.1f} ms")
    rng = Random(1)
    for level in LEVELS:
        times = {
            technique: [milliseconds(make_exercise, technique, level, rng) for _n in range(_EACH)]
            for technique in Technique
            if level in levels_of(technique)
        }
        every = [each for own in times.values() for each in own]
        print(
            f"level {level}: median {median(every):.0f} ms ({median(every) / floor:.1f}x), "
            f"worst {max(every):.0f} ms;",
            *(f"{technique.value} {median(own):.0f}" for technique, own in times.items()),
            flush=True,
        )
