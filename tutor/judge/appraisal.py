"""A turn that was taken, beside the one that the judge would have advised."""

from typing import NamedTuple

from tutor.judge.choices import choices
from tutor.judge.sight import Sight
from tutor.judge.weighing import Prospect, priced, weigh
from tutor.rules.game import PlayerView
from tutor.rules.tiles import Table, numbered
from tutor.solver.task import Checkpoint, carry_on

# Well beyond the model's own error in a gap, which docs/coach.md measures.
MISTAKE = 0.05


class Appraisal(NamedTuple):
    view: PlayerView
    taken: Prospect
    advised: Prospect
    best_chance: float

    @property
    def cost(self) -> float:
        return self.advised.chance - self.taken.chance

    @property
    def is_mistake(self) -> bool:
        return self.cost >= MISTAKE

    @property
    def overlooks_a_play(self) -> bool:
        """Once, that seldom costs much: it can be laid next turn. A joker is kept on purpose."""
        return len(numbered(self.taken.choice.laid)) < len(numbered(self.advised.choice.laid))

    @property
    def wastes_a_joker(self) -> bool:
        return self.taken.jokers_laid > self.advised.jokers_laid and self.cost > 0


def appraise(
    view: PlayerView, sight: Sight, after: Table | None, checkpoint: Checkpoint = carry_on
) -> Appraisal:
    """Of the turn that left that table; None is to draw, whatever was drawn."""
    weighing = weigh(view, sight, checkpoint=checkpoint)
    laid = [] if after is None else sorted(view.position.laid(after))
    taken = next((each for each in weighing.options if sorted(each.choice.laid) == laid), None)
    if taken is None:  # as one more choice: whoever is never told to hold is not blamed for laying
        (taken,) = priced(choices(view, sight, after, checkpoint)[:1], view, sight)
        weighing = weighing._replace(options=[*weighing.options, taken])
    return Appraisal(view, taken, weighing.advised, max(taken.chance, weighing.best.chance))
