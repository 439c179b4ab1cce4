"""The bots, by the names that the command line uses."""

from collections.abc import Callable

from tutor.rules.game import PlayerView
from tutor.rules.tiles import Table
from tutor.solver.best import best_play
from tutor.solver.task import Checkpoint

# Answers with the table after its play, or None to draw.
Bot = Callable[[PlayerView, Checkpoint], Table | None]


def lay_the_most(view: PlayerView, checkpoint: Checkpoint) -> Table | None:
    play = best_play(view.position, checkpoint=checkpoint)
    return play.table if play else None


BOTS: dict[str, Bot] = {"avanzado": lay_the_most}
