"""CPU time of our solver beside `rummikub-solver` with HiGHS, on the same positions.

python -m benchmarks.solver [--generated 20000]
"""

import argparse
import gc
import time
from random import Random
from statistics import median, quantiles

from rummikub_solver import MILPSolver, RuleSet

from tests.support.positions import random_position
from tests.support.tiles import cases, position_of
from tutor.coach.plays import instruction
from tutor.moves.telling import steps_of
from tutor.rules.rulesets import RULE_SETS
from tutor.rules.tiles import HIGHEST, flatten
from tutor.solver.best import best_play

PEERS = {
    rules: RuleSet(min_initial_value=rules.opening_minimum, solver_backend=MILPSolver.HIGHS)
    for rules in RULE_SETS.values()
}


def peer(position):
    rules = PEERS[position.rules]

    def theirs(tiles):
        return [rules.tiles[-1 if t.is_joker else t.color * HIGHEST + t.number - 1] for t in tiles]

    state = rules.new_game()
    state.add_table(*theirs(flatten(position.table)))
    state.add_rack(*theirs(position.rack))
    state.initial = not position.opened
    return rules.solve(state)


def best(position):
    return best_play(position, tidy=False)


def explained(position):
    play = best_play(position)
    steps = steps_of(position, play.table) if play else []
    return [instruction(step, position.rules) for step in steps]


def milliseconds(solve, position):
    start = time.process_time()
    solve(position)
    return 1000 * (time.process_time() - start)


def compare(title, positions, solvers):
    gc.freeze()  # or a solver would be charged for sweeping the positions and the peer's libraries
    # Each takes its turn at every 20 positions, so that the machine's moods fall on all alike.
    times = {solve: [] for solve in solvers}
    for start in range(0, len(positions), 20):
        for solve in solvers:
            times[solve] += [milliseconds(solve, each) for each in positions[start:][:20]]
    print(f"\n{title}: {len(positions)} positions; total, then median, 95th percentile and worst")
    for solve, own in times.items():
        high = quantiles(own, n=20, method="inclusive")[-1]
        figures = f"{median(own):7.2f} {high:7.1f} {max(own):7.1f} ms"
        ratio = f"{sum(times[peer]) / sum(own):6.1f}x" if peer in times else ""
        print(f"{solve.__name__:10} {sum(own) / 1000:7.2f} s {figures} {ratio}", flush=True)


def crowded(count):
    """50 to 85 tiles on the table and 10 to 30 in the rack; one in five has not opened."""
    rng, rule_sets = Random(20), list(RULE_SETS.values())
    return [
        random_position(
            rng, rng.randint(50, 85), rng.randint(10, 30), rng.random() < 0.8, rng.choice(rule_sets)
        )
        for _position in range(count)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generated", type=int, default=20_000)
    options = parser.parse_args()
    known = [position_of(case) for case in cases("positions.jsonl")]
    tricky = [position_of(case) for case in cases("tricky-positions.jsonl")]
    everyone = peer, best, explained
    for solve in everyone:
        solve(tricky[0])  # imports, and tables that no position affects
    compare("Opened", [each for each in known if each.opened], everyone)
    compare("Opening turns", [each for each in known if not each.opened], everyone)
    compare("Tricky", tricky, everyone)
    if options.generated:
        compare("Generated, crowded", crowded(options.generated), (best, explained))


if __name__ == "__main__":
    main()
