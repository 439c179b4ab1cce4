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
from tutor.coach.ideas import play_in_a_line
from tutor.coach.plays import instruction
from tutor.course.goals import Goal, find_solution
from tutor.moves.telling import moves_of
from tutor.rules.melds import Kind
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
    solution = rules.solve(state)
    return len(solution.tiles) if solution else 0


def best(position):
    play = best_play(position, tidy=False)
    return len(play.laid) if play else 0


def explained(position):
    play = best_play(position)
    steps = moves_of(position, play.table) if play else []
    told = [instruction(step, position.rules) for step in steps]
    told += [play_in_a_line(position, play.table)] if play else []
    return len(play.laid) if told else 0


def timed(solve, position):
    start = time.process_time()
    answer = solve(position)
    return 1000 * (time.process_time() - start), answer


def compare(title, positions, solvers):
    gc.freeze()  # or a solver would be charged for sweeping the positions and the peer's libraries
    # Each takes its turn at every 20 positions, so that the machine's moods fall on all alike.
    results = {solve: [] for solve in solvers}
    for start in range(0, len(positions), 20):
        for solve in solvers:
            results[solve] += [timed(solve, each) for each in positions[start:][:20]]
    times = {solve: [took for took, _answer in own] for solve, own in results.items()}
    answers = {solve: [answer for _took, answer in own] for solve, own in results.items()}
    print(f"\n{title}: {len(positions)} positions; total, then median, 95th percentile and worst")
    for solve, own in times.items():
        high = quantiles(own, n=20, method="inclusive")[-1]
        figures = f"{median(own):7.2f} {high:7.1f} {max(own):7.1f} ms"
        ratio = f"{sum(times[peer]) / sum(own):6.1f}x" if peer in times else ""
        print(f"{solve.__name__:10} {sum(own) / 1000:7.2f} s {figures} {ratio}", flush=True)
    assert answers[best] == answers[explained]
    if peer in answers:
        pairs = list(zip(answers[peer], answers[best], strict=True))
        fewer, more = sum(theirs < ours for theirs, ours in pairs), sum(a > b for a, b in pairs)
        print(f"the peer lays fewer tiles in {fewer} and more in {more}, of {len(pairs)}")
        # Its opening turns follow other rules, so only the rest must agree.
        opened = (pair for pair, each in zip(pairs, positions, strict=True) if each.opened)
        assert all(theirs <= ours for theirs, ours in opened), "the peer found a better play"
    return max(times.get(peer, [0]))


def one_more_meld(peers_worst):
    def decide(case):
        goal = Goal(new_kind=Kind.GROUP if case["juego"] == "tercia" else Kind.RUN)
        return (
            find_solution(goal, position_of({"bajado": True, "reglas": "reglamento", **case}))
            is not None
        )

    known = cases("goals.jsonl")
    times, answers = zip(*(timed(decide, case) for case in known), strict=True)
    assert list(answers) == [case["se_puede"] for case in known]
    print(f"\nOne more group or run: {len(known)} positions, median {median(times):.1f} ms")
    print(f"worst {max(times):.1f} ms, {max(times) / peers_worst:.2f}x the peer's worst position")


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
    peers_worst = max(
        compare("Opened", [each for each in known if each.opened], everyone),
        compare("Opening turns", [each for each in known if not each.opened], everyone),
        compare("Tricky", tricky, everyone),
    )
    one_more_meld(peers_worst)
    if options.generated:
        compare("Generated, crowded", crowded(options.generated), (best, explained))


if __name__ == "__main__":
    main()
