"""A hint's CPU time, beside a tidy best play's, in the same positions.

python -m benchmarks.hints
"""

from statistics import median, quantiles

from benchmarks.exercises import milliseconds
from tests.support.tiles import cases, position_of
from tutor.coach import hints
from tutor.coach.counsel import counsel
from tutor.judge.model import networks
from tutor.judge.sight import LEVELS
from tutor.moves.telling import moves_of
from tutor.rules.game import PlayerView
from tutor.rules.tiles import BOX, flatten
from tutor.solver.best import best_play

_RIVALS_RACK = 10


def hint(position, sight):
    """All that is done for a first tap, from the judge's choices to the words. True for a play."""
    hidden = len(BOX) - len(flatten(position.table) + position.rack)
    sizes = len(position.rack), _RIVALS_RACK
    view = PlayerView(0, position, sizes, (position.opened, True), max(0, hidden - _RIVALS_RACK))
    if target := counsel(view, sight, position.table).target:
        moves = moves_of(position, target, position.table)
        hints.which_tile(moves, position.table)
        hints.the_idea(moves, position.table, position.rules)
    return target is not None


if __name__ == "__main__":
    positions = [position_of(case) for case in cases("positions.jsonl")]
    reading = milliseconds(networks)
    for position in positions:  # so that neither side pays for the solver's tables
        best_play(position)
    floors = [milliseconds(best_play, position) for position in positions]
    print(f"floor: a tidy best play, median {median(floors):.1f} ms")
    print(f"reading the model, once: {reading / median(floors):.1f}x")
    for name, sight in zip(("beginner", "single techniques", "everything"), LEVELS, strict=True):
        times = [milliseconds(hint, position, sight) for position in positions]
        slow = quantiles(times, n=20)[-1] / quantiles(floors, n=20)[-1]
        print(f"{name}: {median(times) / median(floors):.1f}x at the median, {slow:.1f}x at 95%")
        shown = [index for index, position in enumerate(positions) if hint(position, sight)]
        ratio = median(times[index] for index in shown) / median(floors[index] for index in shown)
        print(f"  in the {len(shown)} of {len(positions)} where it shows a play: {ratio:.1f}x")
