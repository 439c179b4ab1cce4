"""Finds positions for lessons in seeded games between bots, and prints each as a line of JSON.

python -m scripts.find_tables plays 400
python -m scripts.find_tables choices 400
"""

import argparse
import json
from collections.abc import Iterator
from random import Random

from tutor.coach.reasons import reason_for
from tutor.judge.appraisal import MISTAKE
from tutor.judge.choices import table_of
from tutor.judge.sight import SINGLE_TECHNIQUES
from tutor.judge.weighing import weigh
from tutor.moves.finding import simplest_play
from tutor.moves.ideas import idea_of
from tutor.moves.parts import parts_of
from tutor.moves.plainest import plainest
from tutor.rules.game import PlayerView
from tutor.rules.notation import format_table, format_tiles
from tutor.rules.tiles import run_order
from tutor.rules.turn import rows_not_in
from tutor.solver.best import best_play
from tutor.solver.task import carry_on
from tutor.training.real_games import turns_of_a_game

LONGEST_RACK = 7
SETS = range(9, 14)


def turns(bots: tuple[str, ...], seed: int) -> Iterator[PlayerView]:
    for game in turns_of_a_game(bots, Random(seed), carry_on):
        view = game.view(game.seat_to_play)
        if not game.outcome and view.position.opened and len(view.position.rack) <= LONGEST_RACK:
            yield view


def plays(seed: int) -> Iterator[dict[str, object]]:
    """A full table's best play, with its pattern. Bots that overlook plays leave some to find."""
    for view in turns(("principiante", "intermedio", "intermedio"), seed):
        position, table = view.position, view.position.table
        play = best_play(position) if len(table) in SETS else None
        if play is None:
            continue
        after = plainest(position, play.table)
        idea, parts = idea_of(table, after), parts_of(table, after)
        yield shown(view) | {
            "pattern": idea.pattern.name,
            "simplest": idea_of(table, simplest_play(position) or after).pattern.name,
            "parts": len(parts),
            "broken": sum(len(part.broken) for part in parts),
            "laid": format_tiles(play.laid),
            "old": format_table(rows_not_in(table, after)),
            "new": format_table(rows_not_in(after, table)),
        }


def choices(seed: int) -> Iterator[dict[str, object]]:
    """A turn in which the judge would mark some choice as a mistake."""
    for view in turns(("intermedio+consejo", "intermedio"), seed):
        weighing = weigh(view, SINGLE_TECHNIQUES)
        advised, fullest = weighing.advised, weighing.fullest
        other = fullest if fullest is not advised else min(weighing.options, key=lambda o: o.chance)
        if advised.chance - other.chance >= MISTAKE / 2:
            after = table_of(advised.choice, view.position, carry_on) or view.position.table
            yield shown(view) | {
                "reason": reason_for(advised, other).name,
                "options": {format_tiles(o.choice.laid): o.chance for o in weighing.options},
                "laid": format_tiles(advised.choice.laid),
                "new": format_table(rows_not_in(after, view.position.table)),
            }


def shown(view: PlayerView) -> dict[str, object]:
    return {
        "table": format_table(view.position.table),
        "rack": format_tiles(sorted(view.position.rack, key=run_order)),
        "rivals": [size for seat, size in enumerate(view.rack_sizes) if seat != view.seat],
        "pool": view.pool_size,
    }


def main() -> None:
    finders = {"plays": plays, "choices": choices}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=finders)
    parser.add_argument("games", type=int)
    options = parser.parse_args()
    for seed in range(options.games):
        for found in finders[options.what](seed):
            print(json.dumps({"seed": seed, **found}), flush=True)


if __name__ == "__main__":
    main()
